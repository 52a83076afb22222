export { OwnData } from "./OwnData";
