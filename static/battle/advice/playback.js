// Which half-turns stay drawn on the board, and playing them again order by order.

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { nothing } from "../../vendor/lit-html/lit-html.js";
import { select } from "../context.js";
import { unread } from "../panels/news.js";
import { viewOf } from "../plans.js";
import { sideOf } from "../terms.js";
import { deedsOf } from "./past.js";

/** @import { Seated } from "../context.js" */
/** @import { Entry, View } from "../types.js" */

/** A counter's glide and a blow's flash both fit in it. */
const STEP_MS = 900;

let runs = 0;

/** The last two, the older first. @param {View} view */
export const lastReports = ({ log }) =>
  Object.values(log)
    .filter((entry) => entry.type === "report")
    .slice(-2);

/** @param {View} view @param {Entry[]} entries */
export const deedsIn = (view, entries) =>
  deedsOf(view).filter(({ entry }) => entries.includes(entry));

/**
 * The last half-turn. A plan that was done beforehand runs straight after the enemy's, so his
 * stays too until it has been read. A board that is planned ahead shows none.
 * @param {Seated} context
 */
export function shownDeeds({ game, board, side }) {
  const view = viewOf(game);
  if (board.halfTurn !== view.moment.turn) return [];
  const reports = lastReports(view);
  const shown = reports.filter(
    (one) =>
      one === reports.at(-1) || (sideOf(one.half_turn) !== side && unread(game).includes(one)),
  );
  return deedsIn(view, shown).filter(({ line }) => line.sights.length > 0);
}

/** The deeds being played, and how many are done. A new entry in the log ends it. @param {Seated} context */
export function playing(context) {
  const { playback } = context.ui;
  if (!playback || playback.log !== viewOf(context.game).log) return undefined;
  const deeds = shownDeeds(context);
  return deeds.length && playback.done <= deeds.length ? { ...playback, deeds } : undefined;
}

/** @param {Seated} context */
function play(context) {
  const { ui, game } = context;
  const steps = shownDeeds(context).length;
  const playback = { run: ++runs, done: 0, log: viewOf(game).log };
  select(ui, null);
  ui.playback = playback;
  const timer = setInterval(() => {
    playback.done += 1;
    const isOver = playback.done > steps || playback.log !== viewOf(game).log;
    if (ui.playback === playback && isOver) ui.playback = undefined;
    if (ui.playback !== playback) clearInterval(timer);
    redraw();
  }, STEP_MS);
}

/** @param {Seated} context */
export const playButton = (context) =>
  shownDeeds(context).length
    ? iconButton("play", t("advice.play"), () => play(context), { look: "bare" })
    : nothing;

/** For when there is no news to carry the button. @param {Seated} context */
export const playRow = (context) =>
  shownDeeds(context).length && unread(context.game).length === 0
    ? button(t("advice.play"), () => play(context), { icon: "play" })
    : nothing;
