// The dialog where a list of words becomes a theme. It shows every word that the library reads, to keep or strike out.

/** @import { Lexicon } from '../batamo/manual.js' */
/** @import { ReadWord } from './pasted-list.js' */
/** @import { OwnTheme } from './themes.js' */

import { BatamoError } from '../batamo/manual.js';
import { byId, counted, element, onPress, onSubmit, showMessage } from './dom.js';
import { readPastedList } from './pasted-list.js';
import { askToKeepStorage, store, stored } from './storage.js';
import { isRudeTitle } from './theme-rules.js';
import { faultInARoom, isOwnTheme, lexiconWith, ownTheme, setOwnTheme } from './themes.js';

const NOT_STORED = 'Il browser non mi lascia salvare il tema. Puoi usarlo adesso, ma se chiudi la pagina si perde.';

const dialog = byId('theme-editor', HTMLDialogElement);
const nameField = byId('theme-name', HTMLInputElement);
const listField = byId('theme-words', HTMLTextAreaElement);

/** @type {(() => void) | undefined} */
let onSaved;
/** @type {ReadWord[]} */
let wordsRead = [];
/** @type {Map<string, boolean>} Whether to keep a word, where the author has said. */
let decisions = new Map();

/** @param {ReadWord} read */
const isKept = ({ word, isHeading }) => decisions.get(word) ?? !isHeading;

/** @returns {OwnTheme} */
const editedTheme = () => ({ name: nameField.value.trim(), words: wordsRead.filter(isKept).map(({ word }) => word) });

/** Back, Escape and a reload all close the dialog, and none of them means that the work is to be thrown away. */
function keepDraft() {
  store('draft', { name: nameField.value, text: listField.value, decisions: [...decisions] }, 'sessionStorage');
}

function close() {
  store('draft', null, 'sessionStorage');
  dialog.close();
}

function showCount() {
  const { words } = editedTheme();
  const count = counted(words.length, 'parola', 'parole');
  const misfit = faultInARoom(words);
  showMessage('theme-count', wordsRead.length > 0 ? `${count}. Tocca quelle che vuoi togliere.` : '');
  showMessage('theme-misfit', misfit ? `${misfit} Così vale solo su questo dispositivo.` : '');
  showMessage('theme-error', '');
}

/** @param {ReadWord} read */
function drawChoice(read) {
  const { word, doubt } = read;
  const box = Object.assign(element('input', ''), { type: 'checkbox', checked: isKept(read) });
  box.addEventListener('change', () => {
    decisions.set(word, box.checked);
    keepDraft();
    showCount();
  });
  const label = element('label', doubt ? 'doubtful' : '', box, element('span', '', word));
  if (doubt) label.append(' ', element('small', '', doubt));
  return label;
}

function showReading() {
  const { words, remarks } = readPastedList(listField.value);
  wordsRead = words;
  const doubtfulFirst = [...words.filter(({ doubt }) => doubt), ...words.filter(({ doubt }) => !doubt)];
  byId('theme-reading').replaceChildren(...doubtfulFirst.map(drawChoice));
  byId('theme-remarks').replaceChildren(...remarks.map((remark) => element('li', '', remark)));
  showCount();
}

/**
 * @param {OwnTheme} theme
 * @returns {string | undefined} Why it cannot be a theme.
 */
function faultOf(theme) {
  if (theme.name === '') return 'Dai un nome al tema.';
  if (isRudeTitle(theme.name)) return 'Scegli un altro nome: niente parolacce.';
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
  const theme = editedTheme();
  const fault = faultOf(theme);
  if (fault) return showMessage('theme-error', fault);
  askToKeepStorage();
  if (setOwnTheme(theme)) close();
  else {
    showMessage('theme-error', NOT_STORED);
    byId('theme-cancel').textContent = 'Chiudi';
  }
  onSaved?.();
}

/** @param {() => void} [whenSaved] */
export function editOwnTheme(whenSaved) {
  const theme = ownTheme();
  const draft = stored('draft', 'sessionStorage');
  onSaved = whenSaved;
  nameField.value = draft?.name ?? theme?.name ?? '';
  listField.value = draft?.text ?? theme?.words.join('\n') ?? '';
  decisions = new Map(draft?.decisions ?? theme?.words.map((word) => [word, true]));
  byId('theme-delete').hidden = !theme;
  byId('theme-cancel').textContent = 'Annulla';
  showReading();
  dialog.showModal();
}

export function startThemeEditor() {
  for (const field of [nameField, listField]) field.addEventListener('input', keepDraft);
  listField.addEventListener('input', showReading);
  onSubmit(byId('theme-form', HTMLFormElement), save);
  onPress('theme-cancel', close);
  onPress('theme-delete', () => {
    if (!confirm('Elimino il tuo tema e le sue parole?')) return;
    close();
    setOwnTheme(null);
  });
}
