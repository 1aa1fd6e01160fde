// The table when everybody plays around one device. Words are said aloud, and the players decide who was first.

/** @import { Lexicon } from '../../batamo/manual.js' */
/** @import { Challenge, MatchView } from '../../batamo/types.js' */
/** @import { Hold } from './table.js' */

/**
 * What the players do together, in place of a seat's own inputs.
 * @typedef {object} Powers
 * @property {() => readonly string[]} allowed The inputs that the match would take now.
 * @property {(seat: number, word?: string) => void} award
 * @property {() => void} skip
 * @property {() => void} undo Takes back the last award or skip.
 * @property {boolean} canUndo
 * @property {Lexicon} lexicon
 */

import { describe } from '../../batamo/manual.js';
import { cardsOf } from '../cards.js';
import { byId, onPress, setEnabled, untilClosed } from '../dom.js';
import { WordCheck } from '../word-check.js';

const dialog = byId('check', HTMLDialogElement);
const form = byId('check-form', HTMLFormElement);

/** @type {{ powers: Powers, view: MatchView } | undefined} */
let current;
/** @type {WordCheck} */
let wordCheck;
/** @type {Challenge | undefined} What the open dialog asks about. A paused match hides its own. */
let checked;

/** @param {MatchView} view */
const isRacing = ({ phase, paused }) => phase === 'race' && !paused;
/**
 * A word is often doubted only after its corner has been tapped.
 * @param {MatchView} view
 */
const challengeOf = ({ challenge, result }) => challenge ?? result?.challenge;

function question() {
  if (!current || !checked) throw new Error('there are no cards to check a word against');
  return { cards: cardsOf(checked), startsWith: checked.starts_with ?? false, lexicon: current.powers.lexicon };
}

/**
 * @param {Powers | undefined} powers
 * @param {MatchView} view
 */
export function showSharedControls(powers, view) {
  current = powers && { powers, view };
  byId('match').classList.toggle('shared', powers !== undefined);
  if (!powers) return;
  if (view.phase === 'turning') wordCheck.clear();
  for (const corner of byId('seats').querySelectorAll('button')) setEnabled(corner, isRacing(view));
  setEnabled(byId('skip'), isRacing(view));
  setEnabled(byId('check-word'), challengeOf(view) !== undefined);
  setEnabled(byId('undo-round'), powers.canUndo);
}

/**
 * A word that has just been found good goes into the record with the round.
 * @param {number} seat
 */
export function awardTo(seat) {
  if (current && isRacing(current.view)) current.powers.award(seat, wordCheck.acceptedWord);
}

/** @param {Hold} holdDuring */
function openCheck(holdDuring) {
  checked = current && challengeOf(current.view);
  if (!current || !checked) return;
  form.reset();
  wordCheck.clear();
  byId('check-request').textContent = `Serve ${describe(checked)}.`;
  dialog.showModal();
  // The time that it takes to type a word is no part of its player's.
  if (isRacing(current.view)) holdDuring(untilClosed(dialog));
}

/** @param {Hold} holdDuring */
export function startSharedControls(holdDuring) {
  wordCheck = new WordCheck(form, question, byId('check-request'));
  onPress('check-word', () => openCheck(holdDuring));
  onPress('check-close', () => dialog.close());
  onPress('skip', () => current?.powers.skip());
  onPress('undo-round', () => current?.powers.undo());
}
