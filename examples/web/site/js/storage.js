// What the page keeps in the browser. Storage may be full or switched off, and may hold anything.

/**
 * @typedef {'match' | 'theme' | 'referee' | 'name' | 'seat' | 'seats' | 'voice' | 'draft' | 'choices' | 'ending'} Key
 * @typedef {'localStorage' | 'sessionStorage'} Shelf The second is one tab's, until it is closed.
 */

const PREFIX = 'batamo.';

/**
 * @param {Key} key
 * @param {Shelf} [shelf]
 */
export function storedText(key, shelf = 'localStorage') {
  try {
    return window[shelf].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {Key} key
 * @param {Shelf} [shelf]
 * @returns {any} Null if there is no JSON. The caller checks the shape.
 */
export function stored(key, shelf) {
  try {
    return JSON.parse(storedText(key, shelf) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {Key} key
 * @param {unknown} value Null removes it.
 * @param {Shelf} [shelf]
 * @returns {boolean} Whether the browser took it.
 */
export function store(key, value, shelf = 'localStorage') {
  try {
    if (value === null) window[shelf].removeItem(PREFIX + key);
    else window[shelf].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Key} key
 * @param {() => void} handle Called when another tab has changed it.
 */
export function onStoredElsewhere(key, handle) {
  addEventListener('storage', (change) => change.key === PREFIX + key && handle());
}

/** Asks the browser not to clear the storage when it is short of space. Firefox asks the user, so call it sparingly. */
export function askToKeepStorage() {
  // There is no such thing on plain HTTP.
  navigator.storage?.persist?.().catch(() => {});
}
