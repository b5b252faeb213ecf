// The one place on a phone that knows the realm's rules. It referees nothing: a test holds its
// answers to the server's.

export { judge, leftToSpend, meansFor } from "./judging.js";
export { areFriends, isLocked, noblesIn, sharesOf } from "./land.js";
export { oddsOf } from "./odds.js";
export { ordersForNoble, ordersForSite } from "./offers.js";
export { nextRound, outlookOf, roundToPlan } from "./outlook.js";
export { strandingBy } from "./stranding.js";
