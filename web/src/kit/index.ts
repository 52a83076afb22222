/** The hooks and helpers that every area shares. */

export { newKey, reasonOf } from "@/connection";
export * from "./areas";
export * from "./download";
export * from "./failures";
export * from "./language";
export * from "./load";
export * from "./seat";
export * from "./server";
export * from "./session";
export * from "./social";
export * from "./store";
export * from "./stream";
export * from "./toasts";
