// Every text reaches the page through these, as text and never as markup.

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function partOf(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no fitting element ${selector}`);
  return /** @type {Kind} */ (found);
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export const byId = (id, kind) => partOf(document, `#${id}`, kind);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {Node | string} content
 * @param {() => void} onClick
 */
export function button(className, content, onClick) {
  const made = Object.assign(element('button', className, content), { type: 'button' });
  made.addEventListener('click', onClick);
  return made;
}

/**
 * A decorative drawing from art/.
 * @param {string} name
 */
export function picture(name) {
  return Object.assign(element('img', ''), { src: `art/${name}.svg`, alt: '', draggable: false });
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} handle
 */
export function onSubmit(form, handle) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    handle();
  });
}

const NARRATION_LINES = 30;

/**
 * Tells a screen reader what the others can see.
 * @param {string} sentence
 */
export function announce(sentence) {
  const log = byId('narration');
  log.append(element('p', '', sentence));
  if (log.childElementCount > NARRATION_LINES) log.firstElementChild?.remove();
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many) {
  return `${count.toLocaleString('it')} ${count === 1 ? one : many}`;
}

/**
 * "Ada, Leo e Mia".
 * @param {string[]} items
 */
export function listed(items) {
  return new Intl.ListFormat('it').format(items);
}

/**
 * A control that is off keeps its place and the focus, which `disabled` would drop.
 * @param {HTMLElement} control
 * @param {boolean} isEnabled
 */
export function setEnabled(control, isEnabled) {
  control.ariaDisabled = String(!isEnabled);
}

/**
 * @param {string} id
 * @param {() => void} handle Not called while the control is off.
 */
export function onPress(id, handle) {
  const control = byId(id);
  control.addEventListener('click', () => control.ariaDisabled !== 'true' && handle());
}

/**
 * Shows a message in an element that is hidden without one.
 * @param {string} id
 * @param {string} message
 */
export function showMessage(id, message) {
  Object.assign(byId(id), { textContent: message, hidden: message === '' });
}

/** @param {HTMLDialogElement} dialog */
export function untilClosed(dialog) {
  return new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
}

/** @param {string} [which] A selector: all by default. */
export function closeDialogs(which = '*') {
  for (const dialog of document.querySelectorAll('dialog')) if (dialog.matches(which)) dialog.close();
}
