import { keyName } from "./keys.js";

/**
 * Gives the board the keys back after a control has been used. Whoever came to it by Tab stays there, until they play.
 * @param {Document | ShadowRoot} root
 * @param {HTMLElement} board
 */
export function returnKeysTo(root, board) {
  const giveBack = () => board.focus({ preventScroll: true });
  const isOn = (/** @type {Event} */ { target }, /** @type {string} */ kinds) => target instanceof Element && target.closest(kinds) !== null;
  /** The last that was pressed, unless Tab has been since. @type {EventTarget | null} */
  let pressed = null;
  let isKeyDown = false;
  // All are heard first, so that a control can still send the focus elsewhere.
  const on = (/** @type {string} */ type, /** @type {(event: Event) => unknown} */ action) => root.addEventListener(type, action, true);
  on("pointerdown", ({ target }) => {
    pressed = target;
    isKeyDown = false;
  });
  on("keyup", () => (isKeyDown = false));
  on("click", (event) => event instanceof MouseEvent && event.detail > 0 && isOn(event, "button") && giveBack());
  on("change", (event) => !isKeyDown && isOn(event, "select, [type=range]") && giveBack());
  on("keydown", (event) => {
    const name = keyName(/** @type {KeyboardEvent} */ (event));
    isKeyDown = name.startsWith("Arrow");
    if (name.endsWith("Tab")) pressed = null;
    // A list that was opened and closed without a change says nothing of it.
    if (isKeyDown && (isOn(event, "button") || (event.target === pressed && isOn(event, "select")))) giveBack();
  });
}
