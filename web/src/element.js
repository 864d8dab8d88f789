import { BoardAids } from "./aids.js";
import { Board } from "./board.js";
import { readBoard } from "./board_text.js";
import { Captions } from "./captions.js";
import { make, setUsable } from "./dom.js";
import { Game, MOVER } from "./game.js";
import { returnKeysTo } from "./key_focus.js";
import { handleKey, playingKeys } from "./keys.js";
import { allReasons, chooseLanguage, reasonOf, tr } from "./language.js";
import { Player } from "./player.js";
import { PointerInput } from "./pointer.js";
import { SkinLoader } from "./skin_loader.js";
import { HAS_SOLVER } from "./solver.js";
/** @import { Atlas } from "./atlas.js" */

// A finger scrolls the page, unless the board is awake. A control takes no click in the moment that it appears.
const ELEMENT_STYLE = `
:host { display: block; max-width: 40rem; margin-block: 1em; white-space: normal; }
:host([hidden]), [hidden], [role=alert]:empty { display: none !important; }
.stage { position: relative; }
canvas { display: block; width: 100%; max-height: 80vh; border-radius: 8px; touch-action: manipulation; outline-offset: 2px; }
canvas:focus { outline: 2px solid; }
canvas.awake { touch-action: none; }
.bar, .buttons, .advice, .zoom { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; }
.bar, .advice, .zoom { margin-top: 8px; }
[role=status], .advice p { flex: 1 1 10em; font-variant-numeric: tabular-nums; }
button { min-width: 44px; min-height: 44px; padding: 0 12px; font: inherit; color: inherit; background: none;
  border: 1px solid #8888; border-radius: 8px; cursor: pointer; touch-action: manipulation; }
[aria-disabled=true] { opacity: .45; cursor: default; }
p { margin: 8px 0 0; padding: 8px 12px; border-left: 4px solid #d33; background: #d332; overflow-wrap: anywhere; }
.advice p { margin: 0; border-color: #0086b8; background: #0086b822; }
.silent, .silent p { margin: 0; padding: 0; border: 0; }
.zoom, .invitation { position: absolute; bottom: 8px; pointer-events: none; font-size: .9em; }
.zoom { inset-inline: 8px; top: 0; bottom: auto; flex-wrap: nowrap; justify-content: end; }
.invitation, .zoom > * { padding: 6px 14px; border-radius: 22px; background: #22252b; color: #fff; }
.invitation { display: none; left: 50%; translate: -50%; width: max-content; font-weight: 600; }
@media (pointer: coarse) { .invitation { display: block; } }
.zoom button, .advice button { pointer-events: auto; animation: appear .4s; }
@keyframes appear { from, to { pointer-events: none; } }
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
  //: A button that shows the next push.
  #hint = this.#captions.show(make("button", { onclick: () => this.#player.hint(), hidden: !HAS_SOLVER }), tr("Hint"));
  #bar = make("div", { className: "bar" }, this.#status, make("span", { className: "buttons" }, this.#undo, this.#redo, this.#restart, this.#hint));
  #invitation = this.#captions.show(make("span", { className: "invitation" }), tr("Tap to play"));
  #aids = new BoardAids(this.#player, this.#captions);
  #skins = new SkinLoader(this.#player.view, (atlas) => this.#creditSkin(atlas));
  #isTapped = false;
  #sleepIfElsewhere = (/** @type {Event} */ event) => event.composedPath().includes(this) || this.#setTapped(false);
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
    const stage = make("div", { className: "stage" }, this.#canvas, this.#aids.zoom, this.#invitation);
    this.#root.append(stage, this.#bar, this.#aids.advice, this.#boardFault, this.#skinFault, this.#credit);
    this.#captions.show(this.#canvas, tr("Sokoban board. Move with the arrow keys."), "aria-label");
    const keys = playingKeys(this.#player);
    this.#root.addEventListener("keydown", (event) => handleKey(/** @type {KeyboardEvent} */ (event), keys));
    returnKeysTo(this.#root, this.#canvas);
    this.#listenToPointers();
    this.#player.onChange = () => this.#refresh();
    this.#player.onPlayed = () => this.#announceWin();
    new MutationObserver(() => this.#readText()).observe(this, { childList: true, characterData: true, subtree: true });
  }

  connectedCallback() {
    for (const element of lineageOf(this)) this.#langObserver.observe(element, { attributeFilter: ["lang"] });
    addEventListener("languagechange", this.#followLanguage);
    addEventListener("pointerdown", this.#sleepIfElsewhere, true);
    this.#followLanguage();
    // While the page is being parsed, the text may not all be there.
    document.addEventListener("DOMContentLoaded", () => this.#readText(), { once: true });
    this.#readText();
    if (!this.hasAttribute("skin")) this.attributeChangedCallback();
  }

  disconnectedCallback() {
    this.#langObserver.disconnect();
    removeEventListener("languagechange", this.#followLanguage);
    removeEventListener("pointerdown", this.#sleepIfElsewhere, true);
  }

  attributeChangedCallback() {
    const path = this.getAttribute("skin");
    this.#captions.show(this.#skinFault, "");
    this.#skins.load(path, (error) => {
      //: %1 is an address, and %2 the reason.
      this.#captions.show(this.#skinFault, tr("The skin could not be loaded from %1: %2. Plain shapes stand in.", path ?? "", reasonOf(error)));
    });
  }

  /** @param {Atlas} atlas */
  #creditSkin({ facts }) {
    const credit = [facts.title, facts.copyright].filter(Boolean).join(", ");
    //: %1 is the skin's title and its credit.
    this.#captions.show(this.#credit, credit && tr("Skin: %1", credit));
  }

  /** Only a tap wakes the board, so that a thumb which scrolls the page cannot play it. */
  #listenToPointers() {
    let byFinger = false;
    this.#canvas.addEventListener("pointerdown", (event) => (byFinger = event.pointerType !== "mouse"));
    this.#canvas.addEventListener("click", () => {
      this.#canvas.focus({ preventScroll: true });
      this.#setTapped(byFinger);
    });
    const sleepOutOfSight = (/** @type {IntersectionObserverEntry[]} */ entries) => entries.some((entry) => !entry.isIntersecting) && this.#setTapped(false);
    new IntersectionObserver(sleepOutOfSight).observe(this.#canvas);
    new PointerInput(this.#player, () => this.#isAwake).listen();
  }

  get #isAwake() {
    return this.#isTapped && this.#player.canMove;
  }

  /** @param {boolean} isTapped */
  #setTapped(isTapped) {
    this.#isTapped = isTapped;
    this.#refresh();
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
    const { game, status, canMove } = this.#player;
    this.#captions.show(this.#status, status);
    for (const button of [this.#undo, this.#restart]) setUsable(button, game.played > 0);
    setUsable(this.#redo, game.played < game.history.length);
    setUsable(this.#hint, canMove);
    this.#canvas.classList.toggle("awake", this.#isAwake);
    this.#invitation.hidden = this.#isTapped || !canMove;
    this.#aids.refresh();
  }

  #announceWin() {
    const { game } = this.#player;
    if (!game.isWon) return;
    const detail = { moves: game.moves, pushes: game.pushes, ...(game.mover === MOVER.hint && { hinted: true }) };
    this.dispatchEvent(new CustomEvent("solved", { bubbles: true, composed: true, detail }));
  }
}
