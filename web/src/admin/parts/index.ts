/** The shapes that the console's sections repeat. */

export * from "./fields";
export * from "./Listing";
export * from "./Task";
export * from "./values";
