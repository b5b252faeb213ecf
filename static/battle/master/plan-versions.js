// Every version of a seat's plans, read from the pages of the war's journal (S9).

import { isLent } from "../../sync/ids.js";
import { DEPLOYMENT, MUSTER, sideOf } from "../terms.js";

/** @import { Plan } from "../types.js" */

/**
 * @typedef {object} Version
 * @property {number} at_ms
 * @property {Plan} plan
 * @property {"link" | "courier" | "tablet" | "master" | "computer"} via
 * @property {string} [cause] Why it was not taken as it came: late, or from a replaced phone.
 * @property {"admitted" | "declined"} [verdict]
 * @property {boolean} [ran] It was the seat's plan at a close that still stands.
 */
/** @typedef {{at_ms: number, turning: "closed" | "reopened" | "dropped"}} Turning */
/** @typedef {{at_ms: number, event: any}} Timed One of a battle's stored events. */

/** @param {any} planned @returns {Version["via"]} */
function viaOf({ by_master, device, carried }) {
  if (by_master) return "master";
  if (device === "computer") return "computer";
  if (isLent(device)) return "tablet";
  return carried ? "courier" : "link";
}

/** @param {any} event @returns {number | undefined} */
function stageClosedBy({ type, half_turn }) {
  if (type === "muster_closed") return MUSTER;
  if (type === "deployed") return DEPLOYMENT;
  return type === "half_turn_closed" ? half_turn : undefined;
}

/** One seat's part of one stage: the muster, the deployment or a half-turn. */
class Stage {
  /** @type {(Version | Turning)[]} */
  rows = [];
  /** @type {Version | undefined} */
  #held;
  /** @type {{id: string, key: string, version: Version}[]} */
  #offers = [];
  #isClosed = false;

  /** @param {string} seat @param {number} halfTurn @param {string} side */
  constructor(seat, halfTurn, side) {
    this.seat = seat;
    this.halfTurn = halfTurn;
    this.side = side;
  }

  /** @param {Timed} timed */
  read({ at_ms, event }) {
    const { type, half_turn } = event;
    if (type === "planned") this.#hold(at_ms, event);
    else if (type === "offered") this.#offer(at_ms, event);
    else if (type === "offer_judged") this.#judge(event.id);
    else if (stageClosedBy(event) === this.halfTurn) this.#turn(at_ms, "closed");
    else if (type === "taken_back" && half_turn <= this.halfTurn && this.#isClosed)
      this.#turn(at_ms, "reopened");
    else if (this.#isDroppedBy(event)) this.#drop(at_ms);
  }

  /** Replacing a phone may drop its plans. Dismissing the computer always drops its own. @param {any} event */
  #isDroppedBy({ type, seat, dropped, side, playing }) {
    if (type === "seat_vacated") return seat === this.seat && dropped.includes(this.halfTurn);
    const hasLeft = type === "computer_seated" && side === this.side && !playing;
    return hasLeft && this.#held?.via === "computer" && !this.#isClosed;
  }

  /** @param {any} planned */
  #isOwn({ seat, half_turn }) {
    return seat === this.seat && half_turn === this.halfTurn;
  }

  /** @param {number} at_ms @param {any} planned @param {string} [cause] */
  #add(at_ms, planned, cause) {
    /** @type {Version} */
    const version = { at_ms, plan: planned.plan, via: viaOf(planned), cause };
    this.rows.push(version);
    return version;
  }

  /** @param {number} at_ms @param {any} planned */
  #hold(at_ms, planned) {
    if (!this.#isOwn(planned)) return;
    const admitted = this.#offers.find(({ key }) => key === keyOf(planned))?.version;
    if (admitted) admitted.verdict = "admitted";
    // A bonus may be changed after the muster has closed, and then counts at once.
    if (this.#held) this.#held.ran = false;
    this.#held = admitted ?? this.#add(at_ms, planned);
    this.#held.ran = this.#isClosed;
  }

  /** @param {number} at_ms @param {any} offered */
  #offer(at_ms, { id, cause, planned }) {
    if (!this.#isOwn(planned)) return;
    const version = this.#add(at_ms, planned, cause);
    this.#offers.push({ id, key: keyOf(planned), version });
  }

  /** If it was admitted, its plan follows. @param {string} id */
  #judge(id) {
    const version = this.#offers.find((one) => one.id === id)?.version;
    if (version) version.verdict = "declined";
  }

  /** @param {number} at_ms @param {"closed" | "reopened"} turning */
  #turn(at_ms, turning) {
    this.#isClosed = turning === "closed";
    if (this.#held) this.#held.ran = this.#isClosed;
    this.rows.push({ at_ms, turning });
  }

  /** @param {number} at_ms */
  #drop(at_ms) {
    this.#held = undefined;
    this.rows.push({ at_ms, turning: "dropped" });
  }
}

/** An admitted plan is stored again, with the phone and the number that it came with. @param {any} planned */
const keyOf = ({ device, seq }) => `${device} ${seq}`;

/**
 * The stages that a seat has planned or that have closed on it, the latest first.
 * @param {Timed[]} events @param {string} seat @param {string} side
 */
export function stagesOf(events, seat, side) {
  const turns = new Set(
    events.map(({ event }) => {
      const planned = event.planned ?? event;
      return planned.plan && planned.seat === seat ? planned.half_turn : stageClosedBy(event);
    }),
  );
  const isOwn = (/** @type {number} */ turn) => turn <= DEPLOYMENT || sideOf(turn) === side;
  return [...turns]
    .filter((turn) => turn !== undefined && isOwn(turn))
    .sort((one, other) => other - one)
    .map((turn) => {
      const stage = new Stage(seat, turn, side);
      for (const timed of events) stage.read(timed);
      return stage;
    });
}
