/** What the admin console shows just as a player sees it. */

export * from "./Conversation";
export { useText as useSupportText } from "./messages";
export * from "./PollResults";
export * from "./ServiceStatus";
export * from "./words";
