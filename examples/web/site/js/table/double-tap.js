// The controls under the table take each other's places, so the second half of a double tap can land on a button that
// was not there for the first. Those that cannot be undone, marked `data-final`, ignore it.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 40;

/** @param {HTMLElement} area */
export function ignoreDoubleTaps(area) {
  /** @type {{ x: number, y: number, time: number } | undefined} */
  let last;

  /** @param {MouseEvent} click */
  function screenClick(click) {
    const isByKeyboard = click.detail === 0;
    if (isByKeyboard || !(click.target instanceof Element)) return;
    const { clientX: x, clientY: y } = click;
    const time = performance.now();
    const isSecond = last && time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    if (isSecond && click.target.closest('[data-final]')) click.stopPropagation();
    else last = { x, y, time };
  }

  area.addEventListener('click', screenClick, { capture: true });
}
