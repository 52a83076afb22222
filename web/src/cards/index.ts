/** Vanguard's cards, drawn from the catalogue's data. */

export * from "./Card";
export * from "./catalogue";
export * from "./clans";
export * from "./messages";
