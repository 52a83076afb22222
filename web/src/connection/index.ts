/** All that a browser needs to stay connected to Croupier. It knows no framework and no game. */

export { Connection } from "./connection";
export { CREDENTIALS_KEY, type Store } from "./credentials";
export { isTransient, reasonOf } from "./failure";
export { follow } from "./follow";
export { newKey, retry, sleep } from "./retry";
export { Seat, type SeatListener, type SeatStatus } from "./seat";
