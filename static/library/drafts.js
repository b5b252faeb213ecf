// The drafts over the server's library, as pure functions. After each change every draft is merged
// with what lies beneath it. One that cannot be is left as it was, and clashes until its author chooses.

import { keepMine, keepTheirs, same } from "./merge.js";
import { SHELVES, unusedName } from "./shelves.js";

/** @import { Content, Draft, Library, Ref, Shelf, State } from "./types.js" */

/** @type {State} */
export const EMPTY = { library: { maps: [], rules: [], realms: [], versions: {} }, drafts: [] };

/** @param {Ref} a @param {Ref} b */
const isSameRef = (a, b) => a.shelf === b.shelf && a.id === b.id && !a.held === !b.held;

/** @param {State} state @param {Ref} ref */
export const draftOf = ({ drafts }, ref) => drafts.find((draft) => isSameRef(draft, ref));

/** What a draft would replace. @param {State} state @param {Ref} ref @returns {Content | undefined} */
export function beneath(state, { shelf, id, held }) {
  if (held) return contentOf(state, { shelf, id });
  const entry = state.library[shelf].find((one) => one.id === id);
  return entry && SHELVES[shelf].contentOf(entry);
}

/** As it was last edited. @param {State} state @param {Ref} ref */
export const contentOf = (state, ref) => draftOf(state, ref)?.content ?? beneath(state, ref);

/** All that is on a shelf, or waits to be. @param {State} state @param {Shelf} shelf @returns {any[]} */
export function entriesOf(state, shelf) {
  const drafts = state.drafts.filter((draft) => draft.shelf === shelf && !draft.held);
  const ids = new Set([...state.library[shelf], ...drafts].map(({ id }) => id));
  return [...ids].map((id) => ({ id, ...contentOf(state, { shelf, id }) }));
}

/** @param {State} state @param {Draft} draft */
export const clashes = (state, draft) => !same(draft.base, beneath(state, draft));

/** The drafts to send as soon as there is a link. @param {State} state */
export const waiting = (state) =>
  state.drafts.filter((draft) => !draft.held && !clashes(state, draft));

/** @param {State} state @param {Ref} ref @param {Draft} [draft] @returns {State} */
const put = (state, ref, draft) => ({
  ...state,
  drafts: state.drafts.filter((one) => !isSameRef(one, ref)).concat(draft ?? []),
});

/** @param {State} state @param {Ref} ref @param {Partial<Draft>} fields */
function amend(state, ref, fields) {
  const draft = draftOf(state, ref);
  return draft ? put(state, ref, { ...draft, ...fields }) : state;
}

/** Held drafts come last, since they lie over the others. @param {State} state */
export const reconciled = (state) =>
  [...state.drafts]
    .sort((a, b) => Number(!!a.held) - Number(!!b.held))
    .reduce((next, draft) => put(next, draft, rebased(next, draft)), state);

/** Undefined if it no longer changes anything. @param {State} state @param {Draft} draft */
function rebased(state, draft) {
  const theirs = beneath(state, draft);
  const content = same(draft.base, theirs) ? draft.content : mergedCleanly(draft, theirs);
  if (!content) return draft;
  if (same(content, theirs) && !draft.sent) return undefined;
  return { ...draft, base: theirs, content: withOwnName(state, draft, content, theirs) };
}

/** @param {Draft} draft @param {Content} [theirs] */
function mergedCleanly({ shelf, base, content }, theirs) {
  if (!base || !theirs) return same(content, theirs) ? content : undefined;
  let isClean = true;
  const merged = SHELVES[shelf].merge(base, content, theirs, (mine) => {
    isClean = false;
    return mine;
  });
  return isClean ? merged : undefined;
}

/** Two devices with no link may choose one name. @param {State} state @param {Ref} ref @param {Content} content @param {Content} [base] */
function withOwnName({ library }, { shelf, id, held }, content, base) {
  const { nameOf, renamed } = SHELVES[shelf];
  if (held || (base && nameOf(base) === nameOf(content))) return content;
  const taken = library[shelf].filter((one) => one.id !== id).map(nameOf);
  return renamed(content, unusedName(nameOf(content), taken));
}

/**
 * Makes only the change from `before` to `after`, since another tab may have made others.
 * @param {State} state @param {Ref} ref @param {Content | undefined} before @param {Content} after
 */
export function edit(state, ref, before, after) {
  const now = contentOf(state, ref);
  const content = before && now ? SHELVES[ref.shelf].merge(before, after, now, keepMine) : after;
  const { shelf, id, held } = ref;
  const draft = draftOf(state, ref) ?? { shelf, id, held, base: now };
  return reconciled(put(state, ref, { ...draft, content }));
}

/** @param {State} state @param {Ref} ref */
export const drop = (state, ref) => reconciled(put(state, ref));

/** Lets a held draft be sent. @param {State} state @param {Ref} ref */
export function release(state, { shelf, id }) {
  const draft = draftOf(state, { shelf, id, held: true });
  if (!draft || clashes(state, draft)) return state;
  const { nameOf, renamed } = SHELVES[shelf];
  const content = renamed(draft.content, nameOf(draft.content).trim());
  return edit(put(state, draft), { shelf, id }, draft.base, content);
}

/** Its answer may be lost, and it must not then be taken for another device's work. @param {State} state @param {Draft} draft */
export const sending = (state, draft) => amend(state, draft, { sent: draft.content });

/** @param {State} state @param {Library} library @param {Draft} [accepted] The draft that this answers. */
export function hear(state, library, accepted) {
  const next = { ...state, library };
  const drafts = state.drafts.map(({ sent, ...draft }) => {
    if (accepted && isSameRef(draft, accepted)) return { ...draft, base: accepted.content };
    return sent && same(sent, beneath(next, draft)) ? { ...draft, base: sent } : draft;
  });
  return reconciled({ library, drafts });
}

/**
 * What would come of each answer to a clash. The changes that do not clash are in both.
 * @param {State} state @param {Draft} draft @returns {{mine: Content, theirs?: Content}}
 */
export function outcomes(state, draft) {
  const { shelf, base, content } = draft;
  const theirs = beneath(state, draft);
  if (!base || !theirs) return { mine: content, theirs };
  const { merge } = SHELVES[shelf];
  return {
    mine: merge(base, content, theirs, keepMine),
    theirs: merge(base, content, theirs, keepTheirs),
  };
}

/** @param {State} state @param {Ref} ref @param {"mine" | "theirs"} whose */
export function choose(state, ref, whose) {
  const draft = draftOf(state, ref);
  if (!draft) return state;
  const content = outcomes(state, draft)[whose];
  return reconciled(put(state, ref, content && { ...draft, base: beneath(state, ref), content }));
}

/** Makes a new entry of a draft, and leaves the old one as it is. @param {State} state @param {Ref} ref @param {string} id */
export function setApart(state, ref, id) {
  const draft = draftOf(state, ref);
  if (!draft) return state;
  const { shelf, held } = ref;
  const { nameOf, renamed } = SHELVES[shelf];
  const rest = put(state, ref);
  const name = unusedName(nameOf(draft.content), entriesOf(rest, shelf).map(nameOf));
  return edit(rest, { shelf, id, held }, undefined, renamed(draft.content, name));
}
