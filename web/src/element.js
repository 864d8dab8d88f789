import { loadAtlas } from "./atlas.js";
import { Board } from "./board.js";
import { readBoard } from "./board_text.js";
import { Captions } from "./captions.js";
import { make, setUsable } from "./dom.js";
import { Game } from "./game.js";
import { handleKey, playingKeys } from "./keys.js";
import { allReasons, chooseLanguage, reasonOf, tr } from "./language.js";
import { plainAtlas } from "./plain_atlas.js";
import { Player } from "./player.js";
import { PointerInput } from "./pointer.js";
/** @import { Wording } from "./language.js" */

// Until the board has the focus, a finger on it scrolls the page.
const ELEMENT_STYLE = `
:host { display: block; max-width: 40rem; margin-block: 1em; white-space: normal; }
:host([hidden]), [hidden], p:empty { display: none; }
canvas { display: block; width: 100%; max-height: 80vh; border-radius: 8px; touch-action: pan-y; outline-offset: 2px; }
canvas:focus { outline: 2px solid; }
:host(:focus-within) canvas { touch-action: none; }
div:not([hidden]) { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; margin-top: 8px; }
[role=status] { flex: 1 1 10em; font-variant-numeric: tabular-nums; }
button { min-width: 44px; min-height: 44px; padding: 0 12px; font: inherit; color: inherit; background: none;
  border: 1px solid #8888; border-radius: 8px; cursor: pointer; touch-action: manipulation; }
[aria-disabled=true] { opacity: .45; cursor: default; }
p { margin: 8px 0 0; padding: 8px 12px; border-left: 4px solid #d33; background: #d332; overflow-wrap: anywhere; }
small { display: block; margin-top: 4px; }`;

/** Blogs turn the line ends of a post into <br>, and often keep them too. @param {Node} node @returns {string} */
function textWithLineEnds(node) {
  if (node instanceof Text) return node.previousSibling?.nodeName === "BR" ? node.data.replace(/^\n/, "") : node.data;
  return node.nodeName === "BR" ? "\n" : [...node.childNodes].map(textWithLineEnds).join("");
}

/** The element and all around it, nearest first, also beyond shadow roots. @param {Element} element @returns {Element[]} */
function lineageOf(element) {
  const parent = element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
  return parent ? [element, ...lineageOf(parent)] : [element];
}

/** <sknkit-board skin="atlas.json">: its text is a board, which it makes playable. */
export class BoardElement extends HTMLElement {
  static observedAttributes = ["skin"];

  #root = this.attachShadow({ mode: "open" });
  #captions = new Captions(this.#root);
  #canvas = make("canvas", { tabIndex: 0, role: "application" });
  #player = new Player(this.#canvas);
  #status = make("span", { role: "status" });
  #undo = this.#captions.show(make("button", { onclick: () => this.#player.undo() }), tr("Undo"));
  #redo = this.#captions.show(make("button", { onclick: () => this.#player.redo() }), tr("Redo"));
  #restart = this.#captions.show(make("button", { onclick: () => this.#player.seek(0) }), tr("Restart"));
  #bar = make("div", {}, this.#status, this.#undo, this.#redo, this.#restart);
  #boardFault = make("p", { role: "alert" });
  #skinFault = make("p", { role: "alert" });
  #credit = make("small");
  /** @type {string | undefined} */
  #text;
  #followLanguage = () => {
    const declared = lineageOf(this).find((element) => element.hasAttribute("lang"))?.getAttribute("lang");
    this.#captions.setLanguage(chooseLanguage([declared ?? "", ...navigator.languages]));
  };
  #langObserver = new MutationObserver(this.#followLanguage);

  constructor() {
    super();
    const style = new CSSStyleSheet();
    style.replaceSync(ELEMENT_STYLE);
    this.#root.adoptedStyleSheets = [style];
    this.#root.append(this.#canvas, this.#bar, this.#boardFault, this.#skinFault, this.#credit);
    this.#captions.show(this.#canvas, tr("Sokoban board. Move with the arrow keys."), "aria-label");
    const keys = playingKeys(this.#player);
    for (const part of [this.#canvas, /** @type {HTMLElement} */ (this.#bar)]) part.onkeydown = (event) => handleKey(event, keys);
    new PointerInput(this.#player).listen();
    this.#player.onChange = () => this.#refresh();
    this.#player.onPlayed = () => this.#announceWin();
    new MutationObserver(() => this.#readText()).observe(this, { childList: true, characterData: true, subtree: true });
  }

  connectedCallback() {
    for (const element of lineageOf(this)) this.#langObserver.observe(element, { attributeFilter: ["lang"] });
    addEventListener("languagechange", this.#followLanguage);
    this.#followLanguage();
    // While the page is being parsed, the text may not all be there.
    document.addEventListener("DOMContentLoaded", () => this.#readText(), { once: true });
    this.#readText();
    if (!this.hasAttribute("skin")) this.attributeChangedCallback();
  }

  disconnectedCallback() {
    this.#langObserver.disconnect();
    removeEventListener("languagechange", this.#followLanguage);
  }

  async attributeChangedCallback() {
    const path = this.getAttribute("skin");
    /** @type {Wording} */
    let fault = "";
    const atlas = await (path ? loadAtlas(path) : Promise.resolve(plainAtlas())).catch((error) => {
      //: %1 is an address, and %2 the reason.
      fault = tr("The skin could not be loaded from %1: %2. Plain shapes stand in.", path ?? "", reasonOf(error));
      return plainAtlas();
    });
    if (path !== this.getAttribute("skin")) return;
    const credit = [atlas.facts.title, atlas.facts.copyright].filter(Boolean).join(", ");
    this.#captions.show(this.#skinFault, fault);
    //: %1 is the skin's title and its credit.
    this.#captions.show(this.#credit, credit && tr("Skin: %1", credit));
    this.#player.view.setAtlas(atlas);
  }

  #readText() {
    const text = textWithLineEnds(this);
    if (document.readyState === "loading" || text === this.#text) return;
    this.#text = text;
    let board = new Board("");
    let fault;
    try {
      board = readBoard(text);
      const problems = board.problems();
      //: %1 is the reason.
      fault = problems.length > 0 ? tr("This board cannot be played: %1.", allReasons(problems)) : "";
    } catch (error) {
      //: %1 is the reason.
      fault = tr("This board cannot be read: %1.", reasonOf(error));
    }
    this.#captions.show(this.#boardFault, fault);
    this.#bar.hidden = fault !== "";
    this.#canvas.hidden = this.#credit.hidden = board.width === 0;
    // Size containment keeps the canvas's pixels, which follow its box, from changing that box in turn.
    Object.assign(this.#canvas.style, { aspectRatio: `${board.width + 1} / ${board.height + 1}`, contain: "size" });
    this.#player.open(new Game(board), fault ? "unplayable" : "play");
  }

  #refresh() {
    const { game, status } = this.#player;
    this.#captions.show(this.#status, status);
    for (const button of [this.#undo, this.#restart]) setUsable(button, game.played > 0);
    setUsable(this.#redo, game.played < game.history.length);
  }

  #announceWin() {
    const { isWon, moves, pushes } = this.#player.game;
    if (isWon) this.dispatchEvent(new CustomEvent("solved", { bubbles: true, composed: true, detail: { moves, pushes } }));
  }
}
