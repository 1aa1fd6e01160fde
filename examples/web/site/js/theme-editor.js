// The dialog where a list of words becomes a theme. The library reads the list, and says what it left out.

/** @import { Lexicon } from '../batamo/manual.js' */
/** @import { OwnTheme } from './themes.js' */

import { BatamoError, WordList, check } from '../batamo/manual.js';
import { byId, counted, element, onPress, onSubmit, showMessage } from './dom.js';
import { isOwnTheme, lexiconWith, ownTheme, setOwnTheme } from './themes.js';

const SKIPPED_ROWS_SHOWN = 5;
const WORDS_SHOWN = 6;

const dialog = byId('theme-editor', HTMLDialogElement);
const nameField = byId('theme-name', HTMLInputElement);
const listField = byId('theme-words', HTMLTextAreaElement);

/** @type {(() => void) | undefined} */
let onSaved;

/** @param {string} text */
const isVulgar = (text) => check(text).reason === 'vulgar';

/** @returns {{ words: string[], remarks: string[] }} */
function readList() {
  if (listField.value.trim() === '') return { words: [], remarks: [] };
  try {
    // Whatever is pasted is words, so a line with commas is not a table with a column to choose.
    const list = WordList.fromText(listField.value, { column: '*', language: 'it' });
    const { words: read, skipped, notes } = list;
    list.free();
    const words = [...new Set(read)].filter((word) => !isVulgar(word));
    const remarks = skipped
      .slice(0, SKIPPED_ROWS_SHOWN)
      .map(({ line, text, message }) => `Salto la riga ${line}, «${text}», ${message}.`);
    const unshown = skipped.length - remarks.length;
    if (unshown > 0) remarks.push(`E ancora ${counted(unshown, 'riga saltata', 'righe saltate')}.`);
    if (read.some(isVulgar)) remarks.push('Le parolacce restano fuori.');
    return { words, remarks: [...remarks, ...notes.map(({ message }) => message)] };
  } catch (error) {
    if (!(error instanceof BatamoError)) throw error;
    return { words: [], remarks: [error.explain('it')] };
  }
}

function showReading() {
  const { words, remarks } = readList();
  const sample = words.slice(0, WORDS_SHOWN).join(', ') + (words.length > WORDS_SHOWN ? '…' : '');
  showMessage('theme-count', words.length > 0 ? `${counted(words.length, 'parola', 'parole')}: ${sample}` : '');
  byId('theme-remarks').replaceChildren(...remarks.map((remark) => element('li', '', remark)));
  showMessage('theme-error', '');
}

/**
 * @param {OwnTheme} theme
 * @returns {string | undefined} Why it cannot be a theme.
 */
function faultOf(theme) {
  if (theme.name === '') return 'Dai un nome al tema.';
  if (theme.name.split(/\s+/).some(isVulgar)) return 'Scegli un altro nome: niente parolacce.';
  if (theme.words.length === 0) return 'Scrivi o incolla almeno una parola.';
  /** @type {Lexicon | undefined} */
  let lexicon;
  try {
    lexicon = lexiconWith(theme);
    return lexicon.namedThemes().some(isOwnTheme) ? undefined : 'Questo tema c’è già: scegli un altro nome.';
  } catch (error) {
    if (!(error instanceof BatamoError)) throw error;
    return error.explain('it');
  } finally {
    lexicon?.free();
  }
}

function save() {
  const theme = { name: nameField.value.trim(), words: readList().words };
  const fault = faultOf(theme);
  if (fault) return showMessage('theme-error', fault);
  dialog.close();
  setOwnTheme(theme);
  onSaved?.();
}

/** @param {() => void} [whenSaved] */
export function editOwnTheme(whenSaved) {
  const theme = ownTheme();
  onSaved = whenSaved;
  nameField.value = theme?.name ?? '';
  listField.value = theme?.words.join('\n') ?? '';
  byId('theme-delete').hidden = !theme;
  showReading();
  dialog.showModal();
}

export function startThemeEditor() {
  listField.addEventListener('input', showReading);
  onSubmit(byId('theme-form', HTMLFormElement), save);
  onPress('theme-cancel', () => dialog.close());
  onPress('theme-delete', () => {
    if (!confirm('Elimino il tuo tema e le sue parole?')) return;
    dialog.close();
    setOwnTheme(null);
  });
}
