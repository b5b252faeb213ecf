// Adds to a scene what has just happened, and for a seat what may happen next.

import { cached } from "../../ui/directives.js";
import { coveredFeatures } from "../board/features.js";
import { tag } from "../board/marks.js";
import { optionsOf } from "../commanding.js";
import { isSeated } from "../context.js";
import { distance } from "../hints.js";
import { unread } from "../panels/news.js";
import { viewOf } from "../plans.js";
import { blowMark, countersOf } from "../scenery.js";
import { DEPLOYMENT } from "../terms.js";
import { causeOf, causeOfLine } from "./causes.js";
import { dangersOf } from "./dangers.js";
import { blow, blowHead, enemyReach, grave, obstacle, threat, toll, trail } from "./drawing.js";
import { scouted } from "./enemy.js";
import { flashes } from "./flashes.js";
import { deedsIn, lastReports, playing, shownDeeds } from "./playback.js";
import { strokesOf, tracesOf } from "./traces.js";

/** @import { Mark, Scene } from "../board/scene.js" */
/** @import { Context, Seated } from "../context.js" */
/** @import { Cell, View } from "../types.js" */
/** @import { Flash } from "./flashes.js" */
/** @import { Deed } from "./past.js" */
/** @import { Stroke, Traces } from "./traces.js" */

/** @param {Scene} scene @param {Context} context @returns {Scene} */
export function annotate(scene, context) {
  const view = viewOf(context.game);
  const latest = deedsIn(view, lastReports(view).slice(-1));
  const fresh = flashesOf(
    latest,
    `${view.moment.takebacks}/${lastReports(view).at(-1)?.half_turn}`,
  );
  if (!isSeated(context)) return withTraces(scene, tracesOf(latest, view.pieces), fresh);
  if (context.halfTurn <= DEPLOYMENT) return scene;
  const playback = playing(context);
  if (playback) return playedBack(scene, context, playback);
  const enemy = scouted(context);
  const traces = tracesOf(enemy ? [] : shownDeeds(context), view.pieces);
  if (!enemy) {
    const threats = dangersOf(context).map(({ piece, dead }) => threat(piece.at, dead));
    return withTraces(scene, traces, fresh, {
      over: [obstaclesOf(context, view).map(obstacle), threats],
      forecasts: optionsOf(context) ? [] : plannedKills(context),
    });
  }
  const marks = enemy.blows.map(({ target, blow: { dead } }) => blowMark(target.at, dead));
  return withTraces({ ...scene, marks }, traces, fresh, {
    under: enemyReach(enemy, enemy.piece.side),
  });
}

/** The dead of all the plan's attacks on each enemy, where his counter is drawn. @param {Seated} context */
function plannedKills({ board, steps }) {
  /** @type {Map<Cell, number>} */
  const dead = new Map();
  for (const { order, outcome } of steps) {
    const cell = board.pieces[order.target ?? ""]?.at;
    if (cell && outcome.blow) dead.set(cell, (dead.get(cell) ?? 0) + outcome.blow.dead);
  }
  return [...dead].map(([cell, count]) => blowMark(cell, count));
}

/** @param {Deed[]} deeds @param {string} key @returns {Flash[]} */
const flashesOf = (deeds, key) =>
  deeds.flatMap(strokesOf).map((stroke, index) => ({ ...stroke, key: `${key}/${index}` }));

/** @param {Scene} scene @param {Seated} context @param {{deeds: Deed[], done: number, run: number}} playback */
function playedBack(scene, { board }, { deeds, done, run }) {
  const played = deeds.slice(0, done);
  const pieces = played.at(-1)?.after ?? deeds[0].before;
  const counters = countersOf({ ...board, pieces });
  const fresh = flashesOf(played.slice(-1), `again/${run}/${done}`);
  return withTraces({ ...scene, counters, arrows: [], marks: [] }, tracesOf(played, pieces), fresh);
}

/**
 * For the selected archers' shots, or else for the plan and for one's last orders while they are news.
 * @param {Seated} context @param {View} view
 */
function obstaclesOf(context, view) {
  const options = optionsOf(context);
  const news = unread(context.game);
  const failed = context.board.halfTurn === view.moment.turn ? lastReports(view) : [];
  const causes = options
    ? options.aims.map(({ order, outcome }) => causeOf(options.board, order, outcome))
    : [
        ...context.steps.map(({ before, order, outcome }) => causeOf(before, order, outcome)),
        ...failed
          .flatMap((report) => (news.includes(report) ? report.lines : []))
          .map((line) => causeOfLine(view, line)),
      ];
  return [...new Set(causes.flatMap((cause) => cause?.cells ?? []))];
}

/**
 * The layers keep one shape, so that a flash is not played again when something else changes.
 * @param {Scene} scene @param {Traces} traces @param {Flash[]} fresh
 * @param {{under?: unknown, over?: unknown, forecasts?: Mark[]}} [more] @returns {Scene}
 */
function withTraces(scene, traces, fresh, { under, over, forecasts = [] } = {}) {
  const { strokes, graves, tolls } = traces;
  const isShared = (/** @type {Traces["graves"][number]} */ { at, kind }) =>
    scene.counters.some((one) => one.at === at) ||
    (kind === "commander" && graves.some((one) => one.at === at && one.kind !== kind));
  // A forecast takes the same edge of the cell as a loss.
  const untagged = tolls.filter(
    ({ cell }) => ![...scene.marks, ...forecasts].some((one) => one.text && one.cell === cell),
  );
  const large = graves.filter((one) => !isShared(one));
  const covered = coveredFeatures({ ...scene, smoke: [] }, new Set(large.map(({ at }) => at)));
  const key = JSON.stringify([strokes, graves, large, untagged]);
  const blows = strokes.filter(({ kind }) => kind !== "move");
  // A long arrow passes under the counters, so that it hides none of their numbers.
  const isLong = (/** @type {Stroke} */ { from, to }) => from && distance(from, to) > 1;
  const below = () => [
    strokes.filter(({ kind }) => kind === "move").map(trail),
    blows.filter(isLong).map(blow),
  ];
  const above = () => [
    large.map((one) => grave(one, false)),
    blows.map((one) => (isLong(one) ? blowHead(one) : blow(one))),
    graves.filter(isShared).map((one) => grave(one, true)),
    untagged.map(toll),
  ];
  return {
    ...scene,
    underfoot: [cached(key, below), under, flashes(fresh, "streaks")],
    traces: [cached(key, above), covered, flashes(fresh, "impacts")],
    overhead: [scene.overhead, over, forecasts.map(tag)],
  };
}
