// Screens, dialogs and controls take each other's places, so the second half of a double tap can land on a button that
// was not there for the first. Those that cannot be undone, marked `data-final`, ignore it.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 40;

export function ignoreDoubleTaps() {
  /** @type {{ x: number, y: number, time: number } | undefined} */
  let last;

  /** @param {MouseEvent} click */
  function screenClick(click) {
    const isByKeyboard = click.detail === 0;
    if (isByKeyboard || !(click.target instanceof Element)) return;
    // The event's own time: a slow phone may get to the second tap long after it was made.
    const { clientX: x, clientY: y, timeStamp: time } = click;
    const isSecond = last && time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    if (isSecond && click.target.closest('[data-final]')) {
      click.stopPropagation();
      click.preventDefault();
    } else last = { x, y, time };
  }

  document.addEventListener('click', screenClick, { capture: true });
}
