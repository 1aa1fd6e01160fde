/**
 * @param {HTMLElement} toolbar
 * @param {EventTarget | null} [current] The first button by default.
 */
export function resetTabStop(toolbar, current = toolbar.querySelector('button')) {
  for (const button of toolbar.querySelectorAll('button')) button.tabIndex = button === current ? 0 : -1;
}

/**
 * Makes a group of buttons one tab stop. The arrows move in it, and a letter presses the button of that name.
 * @param {HTMLElement} toolbar
 */
export function makeToolbar(toolbar) {
  toolbar.addEventListener('focusin', ({ target }) => resetTabStop(toolbar, target));
  toolbar.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const buttons = [...toolbar.querySelectorAll('button')];
    const at = buttons.findIndex((button) => button === event.target);
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 };
    const move = moves[event.key];
    const named = buttons.find((button) => button.textContent === event.key.toUpperCase());
    const next = move === undefined ? named : buttons.at(move % buttons.length);
    if (!next) return;
    event.preventDefault();
    next.focus();
    named?.click();
  });
}
