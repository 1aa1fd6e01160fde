// The choices of a match, as the setup and a room's lobby both offer them.

/** @import { Bot, Card, MatchOptions, Rules } from '../batamo/types.js' */
/** @import { OwnTheme } from './themes.js' */

/**
 * In the shape that the room server takes.
 * @typedef {object} Settings
 * @property {number} seats
 * @property {Bot} level
 * @property {Rules} rules
 * @property {MatchOptions} options
 * @property {OwnTheme | null} own_theme
 */

/** @typedef {Omit<Settings, 'own_theme'>} ShownSettings */

import { displayName, standardDeck } from '../batamo/manual.js';
import { dressAsTheme } from './cards.js';
import { button, byId, element, listed, partOf } from './dom.js';
import { editOwnTheme } from './theme-editor.js';
import { BOX_THEMES, allThemes, isLetter, isOwnTheme, onThemesChanged, ownTheme } from './themes.js';

/** @satisfies {Record<string, Rules>} */
const DURATIONS = {
  flash: { won_cards_aside: true, max_rounds: 5 },
  short: { won_cards_aside: true },
  classic: {},
};
const DURATION_NAMES = { flash: 'lampo', short: 'breve', classic: 'classica' };
const HOUSE_RULE_NAMES = {
  patient: 'senza fretta',
  forgiving: 'perdona gli errori',
  repeats_banned: 'sempre parole nuove',
  starts_with: 'comincia con',
  no_hints: 'senza aiutini',
};

/** @type {ShownSettings} */
export const DEFAULT_SETTINGS = { seats: 3, level: 'child', rules: DURATIONS.short, options: {} };

/**
 * The chosen themes share the box's theme cards, so that more themes bring no more battles. The last get the spare ones.
 * @param {Card[]} themes
 */
function deckWith(themes) {
  const box = standardDeck();
  const letters = box.filter(isLetter);
  const places = box.length - letters.length;
  return [...letters, ...themes.flatMap((theme, at) => Array(Math.floor((places + at) / themes.length)).fill(theme))];
}

/** @param {Rules} rules */
function themesOf({ deck }) {
  return deck ? [...new Set(/** @type {Card[]} */ (deck))].filter((card) => !isLetter(card)) : [...BOX_THEMES];
}

/**
 * The same rules, with the pasted theme as it is now: it may have been renamed or deleted since they were chosen.
 * @param {Rules} rules
 * @returns {Rules}
 */
export function withCurrentTheme(rules) {
  const themes = themesOf(rules).flatMap((theme) => (isOwnTheme(theme) ? allThemes().filter(isOwnTheme) : theme));
  return { ...rules, deck: deckWith(themes) };
}

/** @param {Rules} rules */
function durationOf({ max_rounds, won_cards_aside }) {
  if (max_rounds) return 'flash';
  return won_cards_aside ? 'short' : 'classic';
}

/** @param {ShownSettings} settings */
function houseRulesOf({ rules, options }) {
  /** @type {Record<string, unknown>} */
  const chosen = { ...rules, ...options, no_hints: options.max_hints === 0 };
  return Object.entries(HOUSE_RULE_NAMES).filter(([key]) => chosen[key] === true);
}

/**
 * A house rule's name and meaning, as its switch has them.
 * @param {string} key
 */
function explainHouseRule(key) {
  const label = partOf(byId('choices', HTMLTemplateElement).content, `label:has([name=${key}]) span`);
  return element('p', '', element('b', '', `${label.firstChild?.textContent?.trim()}.`), ` ${label.lastChild?.textContent}.`);
}

/**
 * The choices in words, for those who do not make them.
 * @param {ShownSettings} settings
 */
export function describeSettings(settings) {
  const themes = themesOf(settings.rules).map((theme) => displayName(theme));
  const cards = themes.length > 0 ? `Temi: ${listed(themes)}.` : 'Solo lettere.';
  return [
    element('p', '', `Partita ${DURATION_NAMES[durationOf(settings.rules)]}. ${cards}`),
    ...houseRulesOf(settings).map(([key]) => explainHouseRule(key)),
  ];
}

export class Choices {
  #form;
  #themeList;
  /** @type {Card | null} A room's pasted theme that this device lacks, because an earlier host pasted it. */
  #roomTheme = null;
  #ownThemeButton = button('button small', '', () => editOwnTheme(() => this.#chooseOwnTheme()));

  /** @param {HTMLFormElement} form It has its own field `seats`, and gets the others in its `.shared-choices`. */
  constructor(form) {
    this.#form = form;
    form.querySelector('.shared-choices')?.replaceWith(byId('choices', HTMLTemplateElement).content.cloneNode(true));
    this.#themeList = /** @type {HTMLElement} */ (form.querySelector('.theme-list'));
    this.#themeList.after(this.#ownThemeButton);
    this.#showThemes(BOX_THEMES);
    form.addEventListener('change', () => {
      this.#replaceRoomTheme();
      this.#summarise();
    });
    onThemesChanged(() => {
      this.#showThemes(this.#chosenThemes());
      this.#reportChange();
    });
  }

  get keepsRoomTheme() {
    return this.#roomTheme !== null;
  }

  /** @returns {Settings} */
  read() {
    const chosen = new FormData(this.#form);
    const themes = this.#chosenThemes();
    return {
      seats: Number(chosen.get('seats')),
      level: /** @type {Bot} */ (chosen.get('level')),
      rules: {
        ...DURATIONS[/** @type {keyof typeof DURATIONS} */ (chosen.get('duration'))],
        deck: deckWith(themes),
        forgiving: chosen.has('forgiving'),
        repeats_banned: chosen.has('repeats_banned'),
        starts_with: chosen.has('starts_with'),
      },
      options: { patient: chosen.has('patient'), ...(chosen.has('no_hints') && { max_hints: 0 }) },
      own_theme: this.#hasChosenOwnTheme() ? ownTheme() : null,
    };
  }

  /**
   * @param {ShownSettings} settings
   * @param {Card | null} [roomTheme]
   */
  fill(settings, roomTheme = null) {
    this.#roomTheme = roomTheme && !allThemes().includes(roomTheme) ? roomTheme : null;
    /** @type {Record<string, string>} */
    const radios = { seats: String(settings.seats), level: settings.level, duration: durationOf(settings.rules) };
    const switches = houseRulesOf(settings).map(([key]) => key);
    for (const input of this.#form.querySelectorAll('input')) {
      if (input.type === 'radio' && !(input.name in radios)) continue;
      input.checked = radios[input.name] === input.value || switches.includes(input.name);
    }
    this.#showThemes(themesOf(settings.rules));
    this.#summarise();
  }

  #chosenThemes() {
    return /** @type {Card[]} */ (new FormData(this.#form).getAll('theme'));
  }

  #hasChosenOwnTheme() {
    return this.#chosenThemes().some((theme) => isOwnTheme(theme) && allThemes().includes(theme));
  }

  /** A room has one pasted theme, so this device's takes the place of an earlier host's. */
  #replaceRoomTheme() {
    if (!this.#roomTheme || !this.#hasChosenOwnTheme()) return;
    this.#roomTheme = null;
    this.#showThemes(this.#chosenThemes());
  }

  /** @param {readonly Card[]} chosen */
  #showThemes(chosen) {
    const offered = new Set([...allThemes(), ...(this.#roomTheme ? [this.#roomTheme] : [])]);
    const labels = [...offered].map((theme) => {
      const box = Object.assign(element('input', ''), { type: 'checkbox', name: 'theme', value: theme });
      box.checked = chosen.includes(theme);
      return dressAsTheme(element('label', '', box), theme);
    });
    this.#themeList.replaceChildren(...labels);
    this.#ownThemeButton.textContent = ownTheme() ? 'Modifica il tuo tema' : 'Crea un tema tuo';
  }

  #chooseOwnTheme() {
    this.#showThemes([...this.#chosenThemes(), ...allThemes().filter(isOwnTheme)]);
    this.#reportChange();
  }

  #reportChange() {
    this.#form.dispatchEvent(new Event('change'));
  }

  /** A closed group still says what is chosen in it. */
  #summarise() {
    const settings = this.read();
    const summaries = {
      '.chosen-themes':
        this.#chosenThemes()
          .map((theme) => displayName(theme))
          .join(', ') || 'solo lettere',
      '.chosen-rules':
        houseRulesOf(settings)
          .map(([, name]) => name)
          .join(', ') || 'nessuna',
    };
    for (const [selector, text] of Object.entries(summaries)) this.#form.querySelector(selector)?.replaceChildren(text);
  }
}
