// A tap means what was seen. Controls take each other's places, by a tap or by the game's clock, so a finger can land on
// one that its owner has not seen yet. A control takes a tap only where it has been for the last half second.

/** @typedef {Map<Element, DOMRect>} Layout Where each control that can be reached is on the screen. */

/** About what a child needs to notice a change, and the longest gap in a double tap. */
const NOTICE_MS = 500;
/** A slow phone may get to a tap this long after it was made. */
const LATEST_TAP_MS = 5000;
/** A control that shifts by less than this has not moved. */
const SHIFT_PX = 8;

const CONTROLS = 'button, a, summary, label';
const OUT_OF_REACH = '[hidden], [inert], details:not([open]) > :not(summary)';

/** @type {Layout} */
let layout = new Map();
/** @type {{ layout: Layout, until: number }[]} */
let earlier = [];

function measure() {
  const onTop = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const controls = [...onTop.querySelectorAll(CONTROLS)];
  const reachable = controls.filter((control) => !control.closest(OUT_OF_REACH));
  layout = new Map(reachable.map((control) => [control, control.getBoundingClientRect()]));
}

function noteChange() {
  const now = performance.now();
  earlier = [...earlier.filter(({ until }) => now - until < LATEST_TAP_MS), { layout, until: now }];
  measure();
}

/**
 * @param {DOMRect | undefined} box
 * @param {MouseEvent} tap
 */
function isUnder(box, { clientX: x, clientY: y }) {
  return box !== undefined && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < SHIFT_PX;
}

/** @param {MouseEvent} tap */
function screenTap(tap) {
  const control = tap.target instanceof Element && tap.target.closest(CONTROLS);
  const isByKeyboard = tap.detail === 0;
  if (!control || isByKeyboard) return;

  const recent = earlier.filter(({ until }) => tap.timeStamp - until < NOTICE_MS);
  if (!recent.every((past) => isUnder(past.layout.get(control), tap))) {
    tap.stopPropagation();
    tap.preventDefault();
  } else if (control instanceof HTMLButtonElement) {
    // A button that has been pressed counts as new: what it does next, such as a second hint, is another thing.
    layout.delete(control);
    noteChange();
  }
}

export function guardTaps() {
  measure();
  new MutationObserver(noteChange).observe(document.body, { subtree: true, childList: true, attributes: true });
  // Whoever scrolls knows that things move. The page's own scrolling comes with a change, and is noted with it.
  for (const type of ['scroll', 'resize']) addEventListener(type, measure, { capture: true, passive: true });
  document.addEventListener('click', screenTap, { capture: true });
}
