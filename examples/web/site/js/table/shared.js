// The table when everybody plays around one device. Words are said aloud, and the players decide who was first.

/** @import { Lexicon } from '../../batamo/manual.js' */
/** @import { MatchView } from '../../batamo/types.js' */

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
import { byId, onPress, setEnabled } from '../dom.js';
import { WordCheck } from '../word-check.js';

const form = byId('check-form', HTMLFormElement);

/** @type {{ powers: Powers, view: MatchView } | undefined} */
let current;
/** @type {WordCheck} */
let wordCheck;

/** @param {MatchView} view */
const isRacing = ({ phase, paused }) => phase === 'race' && !paused;
/**
 * A word is often doubted only after its corner has been tapped.
 * @param {MatchView} view
 */
const challengeOf = ({ challenge, result }) => challenge ?? result?.challenge;

function question() {
  const challenge = current && challengeOf(current.view);
  if (!current || !challenge) throw new Error('there are no cards to check a word against');
  return { cards: cardsOf(challenge), startsWith: challenge.starts_with ?? false, lexicon: current.powers.lexicon };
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

function openCheck() {
  const challenge = current && challengeOf(current.view);
  if (!challenge) return;
  form.reset();
  wordCheck.clear();
  byId('check-request').textContent = `Serve ${describe(challenge)}.`;
  byId('check', HTMLDialogElement).showModal();
}

export function startSharedControls() {
  wordCheck = new WordCheck(form, question, byId('check-request'));
  onPress('check-word', openCheck);
  onPress('check-close', () => byId('check', HTMLDialogElement).close());
  onPress('skip', () => current?.powers.skip());
  onPress('undo-round', () => current?.powers.undo());
}
