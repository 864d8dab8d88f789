// What index.html tells its visitor.
import { byId, make } from "./dom.js";
import { tr } from "./language.js";
import { pageCaptions } from "./page_language.js";
/** @import { Phrase } from "./language.js" */

/** In milliseconds. */
const TOAST_TIME = 3000;

let toastTimer = 0;
/** It is there, or has been closed, for as long as the browser keeps nothing. @type {HTMLElement | undefined} */
let storageWarning;

/**
 * A message that stays until it is closed or answered, or the visitor goes to another level.
 * @param {Phrase} text
 * @param {[Phrase, () => void][]} answers
 */
export function tell(text, answers = []) {
  const messages = byId("messages");
  const same = [...messages.children].find((message) => message.firstChild?.textContent === pageCaptions.say(text));
  if (same instanceof HTMLElement) return same;
  const buttons = answers.map(([caption, onclick]) => pageCaptions.show(make("button", { onclick }), caption));
  if (answers.length === 0) buttons.push(pageCaptions.show(make("button", {}, "×"), tr("Close this message"), "aria-label"));
  const message = messages.appendChild(make("div", { className: answers.length > 0 ? "question" : "" }, pageCaptions.show(make("p"), text), ...buttons));
  for (const button of buttons) {
    button.addEventListener("click", () => {
      message.remove();
      byId("board").focus();
    });
  }
  return message;
}

export function clearMessages() {
  for (const message of [...byId("messages").children]) if (message !== storageWarning) message.remove();
}

/** @param {boolean} isLasting Whether the browser keeps the visitor's progress. */
export function setLasting(isLasting) {
  if (isLasting) storageWarning?.remove();
  const text = tr("This browser's storage is full or turned off, so your progress lasts only until you close the page.");
  storageWarning = isLasting ? undefined : (storageWarning ?? tell(text));
}

/** A message that goes by itself. @param {Phrase} text */
export function toast(text) {
  pageCaptions.show(byId("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => pageCaptions.show(byId("toast"), ""), TOAST_TIME);
}
