// A language of long, bracketed texts, and the checks that it makes possible.
import { readFileSync, writeFileSync } from "node:fs";
import { playerMessages } from "../../web/tools/messages.js";

/** A language code that is reserved for private use. */
export const PSEUDO = "qaa";

/** Doubling the vowels and adding brackets makes a text about 40% longer, and a short one more. @param {string} source */
function lengthened(source) {
  return `⟦${source.replace(/<\/?kbd>|[aeiou]/gi, (found) => (found.length > 1 ? found : found + found))}⟧`;
}

/** @param {string} script The path of a site's sknkit.js. */
export function addPseudoLanguage(script) {
  const contexts = { page: {}, script: {} };
  for (const { context, source } of playerMessages()) contexts[context][source] = [lengthened(source)];
  const start = "CATALOGS=[";
  writeFileSync(script, readFileSync(script, "utf8").replace(start, () => `${start}${JSON.stringify({ tag: PSEUDO, contexts })},`));
}

/** Runs in the page: the texts, shown or not, that have letters outside brackets and are not marked as an author's. @param {Element} root */
function missedTexts(root) {
  const ourText = (node) => (node instanceof Text ? node.data : node.matches?.('[lang=""], option[lang], noscript') === false ? textIn(node) : "");
  const textIn = (parent) => [...parent.childNodes].map(ourText).join("");
  const outsideBrackets = (text) => (/⟦[^⟦⟧]*⟧/.test(text) ? outsideBrackets(text.replace(/⟦[^⟦⟧]*⟧/g, " ")) : text);
  const top = root.shadowRoot ?? root;
  // A card's tooltip is its level's title.
  const labelled = [...top.querySelectorAll(":not(.card)")];
  const labels = labelled.flatMap((element) => ["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""));
  const texts = [...textIn(top).split("\n"), ...labels].map(outsideBrackets);
  return texts.filter((text) => /\p{L}/u.test(text)).map((text) => `missed: ${text.trim()}`);
}

/** Runs in the page: our visible texts that reach out of an element around them, or out of the window. @param {Element} root */
export function cutTexts(root) {
  const fitsIn = (line, element) => {
    if (!element) return line.left >= 0 && line.right <= document.documentElement.clientWidth;
    const { display, overflowY, position } = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const across = line.left >= box.left - 1 && line.right <= box.right + 1;
    if (overflowY === "auto") return across && fitsIn(line);
    const middle = (line.top + line.bottom) / 2;
    const down = middle - line.height / 4 >= box.top && middle + line.height / 4 <= box.bottom;
    return (display === "inline" || (across && down)) && fitsIn(line, position === "fixed" ? null : element.parentElement);
  };
  const textFits = (node) => {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()].every((line) => fitsIn(line, node.parentElement));
  };
  // The text of a field has no rectangles, so it is measured.
  const fieldFits = (field, text) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const { width } = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font }).measureText(text);
    const arrow = field.matches("select") ? 16 : 0;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    return width <= room && fitsIn(field.getBoundingClientRect(), field.parentElement);
  };
  const cutIn = (element) => {
    const texts = element.matches("select") ? [...element.options].map((option) => option.text) : [element.placeholder ?? ""];
    const nodes = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    // A heading ends in an ellipsis where an author's text is too long, which takes our closing bracket with it.
    const ours = nodes.filter((node) => !(node.data === "⟧" && node.previousSibling?.lang === ""));
    return [...texts.filter((text) => text && !fieldFits(element, text)), ...ours.filter((node) => !textFits(node)).map((node) => node.data)];
  };
  const shown = [...(root.shadowRoot ?? root).querySelectorAll("*")].filter((element) => element.checkVisibility() && !element.closest('[lang=""]'));
  return shown.flatMap(cutIn).map((text) => `cut off: ${text}`);
}

/** @param {import("playwright-core").Locator} root A page's body, or an embedded board. */
export async function textFaults(root) {
  return [...(await root.evaluate(missedTexts)), ...(await root.evaluate(cutTexts))];
}
