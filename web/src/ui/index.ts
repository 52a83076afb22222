/** The components of the design. Its tokens and plain classes are in the style sheets beside them. */

export * from "./Button";
export * from "./Dialog";
export * from "./FileField";
export * from "./Form";
export * from "./LanguageSwitch";
export * from "./messages";
export * from "./Page";
export * from "./PersonName";
export * from "./QrCode";
export * from "./States";
export * from "./Table";
export * from "./Tabs";
export * from "./Toasts";
