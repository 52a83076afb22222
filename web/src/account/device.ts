// The first that matches wins, since most browsers also claim to be the ones after them.
const BROWSERS = ["Firefox", "Edg", "Chrome", "Safari"];
const SYSTEMS = ["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"];

/** Such as "Firefox, Linux", for the list of sessions. */
export function deviceName(): string {
  const find = (names: string[]): string | undefined =>
    names.find((name) => navigator.userAgent.includes(name));
  const browser = find(BROWSERS)?.replace("Edg", "Edge") ?? "Web";
  return [browser, find(SYSTEMS)].filter(Boolean).join(", ");
}
