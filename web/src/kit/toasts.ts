import { shared } from "./store";

export interface Toast {
  id: number;
  text: string;
  tone: "info" | "good" | "bad";
}

const LIFETIME_MS = 6000;
const TOASTS_MAX = 4;

export const toasts = shared<Toast[]>([]);
let nextId = 0;

export function toast(text: string, tone: Toast["tone"] = "info"): void {
  const id = nextId++;
  const others = toasts.get().filter((other) => other.text !== text);
  toasts.set([...others, { id, text, tone }].slice(-TOASTS_MAX));
  setTimeout(() => dismissToast(id), LIFETIME_MS);
}

export function dismissToast(id: number): void {
  toasts.set(toasts.get().filter((other) => other.id !== id));
}
