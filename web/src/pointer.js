import { clamp } from "./camera.js";
/** @import { Player } from "./player.js" */
/** A point in the window. @typedef {[number, number]} Spot */

// In CSS pixels: how far a tap may slip, which is also where a swipe begins, and each further step of a held one.
const TAP_SLIP = { touch: 18, mouse: 5 };
const SWIPE_STRIDE = 36;
/** A swipe makes one step in this many milliseconds, so that a flick of any length never pushes too far. */
const FLICK_TIME = 280;
/** In CSS pixels a millisecond. A finger that lifts at this speed, with no rest, has flicked however long it took. */
const FLICK_SPEED = 0.5;
const RESTING_TIME = 80;
/** Where a drag scrolls the view, and the milliseconds between its steps. */
const EDGE_WIDTH = 48;
const EDGE_PACE = 16;

/** @param {MouseEvent} event @returns {Spot} */
const spotOf = (event) => [event.clientX, event.clientY];
/** @param {Spot} one @param {Spot} other */
const distanceOf = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
/** @param {Spot} one @param {Spot} other @returns {Spot} */
const middleOf = (one, other) => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];

/** @param {Spot} from @param {Spot} to */
function swipeDirection(from, to) {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 1 : 3;
  return down > 0 ? 2 : 0;
}

/** Turns what the mouse and fingers do on a player's canvas into taps, drags, swipes and pinches. */
export class PointerInput {
  /** Where each pointer that is down was last seen. @type {Map<number, Spot>} */
  #down = new Map();
  /** Every gesture is a tap until it moves. @type {"tap" | "drag" | "swipe" | "pan"} */
  #gesture = "tap";
  /** Where the gesture began, or a swipe made its last step. @type {Spot} */
  #anchor = [0, 0];
  #movingSince = 0;
  /** When the pointer last moved, and how fast. */
  #lastMove = { time: 0, speed: 0 };
  /** Moves the view after the pointers. */
  #pan = () => {};
  #edgeTimer = 0;
  #player;
  #takesTouch;

  /** @param {Player} player @param {() => boolean} takesTouch Otherwise fingers are left to the page. */
  constructor(player, takesTouch = () => true) {
    this.#player = player;
    this.#takesTouch = takesTouch;
  }

  listen() {
    const { view } = this.#player;
    const { canvas } = view;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", (event) => {
      this.#down.delete(event.pointerId);
      this.#takeHold();
      this.#player.cancel();
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Chromium takes a flick for a fling even where nothing scrolls, and would swallow the next tap to stop it.
    // And after a tap, browsers click whatever has appeared in its place.
    const keepTouch = (/** @type {TouchEvent} */ event) => {
      if (event.cancelable && this.#takesTouch()) event.preventDefault();
    };
    canvas.addEventListener("touchmove", keepTouch, { passive: false });
    canvas.addEventListener("touchend", keepTouch);
    const zoom = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      view.grab(spotOf(event))(spotOf(event), 1.25 ** clamp(-event.deltaY / 40, -1, 1));
    };
    canvas.addEventListener("wheel", zoom, { passive: false });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { view } = this.#player;
    if (event.pointerType !== "mouse" && !this.#takesTouch()) return;
    view.canvas.setPointerCapture(event.pointerId);
    view.canvas.focus({ preventScroll: true });
    view.pointed = 0;
    this.#down.set(event.pointerId, spotOf(event));
    this.#anchor = spotOf(event);
    this.#lastMove = { time: event.timeStamp, speed: 0 };
    this.#gesture = this.#down.size > 1 || event.button !== 0 ? "pan" : "tap";
    this.#takeHold();
  }

  /** Call it when a pointer has come or gone. */
  #takeHold() {
    clearInterval(this.#edgeTimer);
    if (this.#down.size === 0) return;
    const span = () => {
      const [one, other = one] = this.#down.values();
      return { middle: middleOf(one, other), width: Math.max(1, distanceOf(one, other)) };
    };
    const first = span();
    const move = this.#player.view.grab(first.middle);
    this.#pan = () => {
      const { middle, width } = span();
      move(middle, width / first.width);
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [last, spot] = [this.#down.get(event.pointerId), spotOf(event)];
    if (!last) return;
    this.#down.set(event.pointerId, spot);
    this.#lastMove = { time: event.timeStamp, speed: distanceOf(last, spot) / Math.max(1, event.timeStamp - this.#lastMove.time) };
    if (this.#gesture === "tap") this.#beginMoving(event);
    if (this.#gesture === "pan") this.#pan();
    if (this.#gesture === "drag") this.#pointAt(spot);
    if (this.#gesture === "swipe") {
      if (event.timeStamp - this.#movingSince < FLICK_TIME) this.#anchor = spot;
      if (distanceOf(this.#anchor, spot) >= SWIPE_STRIDE) this.#swipeTo(spot);
    }
  }

  /** @param {PointerEvent} event */
  #beginMoving(event) {
    const player = this.#player;
    const byMouse = event.pointerType === "mouse";
    if (distanceOf(this.#anchor, spotOf(event)) < (byMouse ? TAP_SLIP.mouse : TAP_SLIP.touch)) return;
    const cell = player.view.cellAt(this.#anchor);
    this.#movingSince = event.timeStamp;
    if (player.canMove && player.game.board.hasBox(cell)) {
      this.#gesture = "drag";
      player.select(cell);
      this.#edgeTimer = setInterval(() => this.#scrollAtEdge(), EDGE_PACE);
    } else if (byMouse && player.view.overflows) {
      this.#gesture = "pan";
    } else if (!byMouse) {
      this.#gesture = "swipe";
      this.#swipeTo(spotOf(event));
    }
  }

  /** @param {Spot} spot */
  #pointAt(spot) {
    const { view } = this.#player;
    const cell = view.cellAt(spot);
    view.point(view.stage.marks?.reachable[cell] ? cell : 0);
  }

  /** The view follows a box that is dragged to its edge, the faster the nearer. */
  #scrollAtEdge() {
    const { view } = this.#player;
    const [[x, y]] = this.#down.values();
    const { left, top, right, bottom } = view.canvas.getBoundingClientRect();
    const [across, down] = [[x, left, right], [y, top, bottom]].map(([at, first, last]) =>
      Math.round(clamp(at - clamp(at, first + EDGE_WIDTH, last - EDGE_WIDTH), -EDGE_WIDTH, EDGE_WIDTH) / 4),
    );
    if (!view.overflows || !(across || down)) return;
    view.grab([x, y])([x - across, y - down]);
    this.#pointAt([x, y]);
  }

  /** @param {Spot} spot */
  #swipeTo(spot) {
    this.#player.cancel();
    this.#player.step(swipeDirection(this.#anchor, spot));
    this.#anchor = spot;
  }

  /** A drag takes its time, and comes to rest before the finger lifts. @param {PointerEvent} release */
  #endsFlick({ pointerType, timeStamp }) {
    const isUnderWay = this.#lastMove.speed > FLICK_SPEED && timeStamp - this.#lastMove.time < RESTING_TIME;
    return pointerType !== "mouse" && (timeStamp - this.#movingSince < FLICK_TIME || isUnderWay);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const player = this.#player;
    if (!this.#down.delete(event.pointerId)) return;
    this.#takeHold();
    const cell = player.view.cellAt(spotOf(event));
    if (this.#gesture === "tap") player.click(cell);
    if (this.#gesture !== "drag") return;
    if (this.#endsFlick(event)) this.#swipeTo(spotOf(event));
    // A box that was let go where it stands stays selected, as after a tap.
    else if (cell !== player.selected && !player.pushTo(cell)) player.cancel();
  }
}
