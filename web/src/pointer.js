/** @import { Player } from "./player.js" */
/** A point in the window. @typedef {[number, number]} Spot */

// In CSS pixels: how far a tap may slip, which is also where a swipe begins, and each further step of a held one.
const TAP_SLIP = { touch: 18, mouse: 5 };
const SWIPE_STRIDE = 36;
/** A swipe makes one step in this many milliseconds, so that a flick of any length never pushes too far. */
const FLICK_TIME = 280;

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
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  listen() {
    const { view } = this.#player;
    const { canvas } = view;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", (event) => {
      this.#down.delete(event.pointerId);
      this.#player.cancel();
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Chromium takes a flick for a fling even where nothing scrolls, and would swallow the next tap to stop it.
    const keepTouch = (/** @type {TouchEvent} */ event) => {
      if (event.cancelable && getComputedStyle(canvas).touchAction === "none") event.preventDefault();
    };
    canvas.addEventListener("touchmove", keepTouch, { passive: false });
    const zoom = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      view.pan(spotOf(event), spotOf(event), 1.25 ** Math.max(-1, Math.min(1, -event.deltaY / 40)));
    };
    canvas.addEventListener("wheel", zoom, { passive: false });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { view } = this.#player;
    view.canvas.setPointerCapture(event.pointerId);
    view.pointed = 0;
    this.#down.set(event.pointerId, spotOf(event));
    this.#anchor = spotOf(event);
    this.#gesture = this.#down.size > 1 || event.button !== 0 ? "pan" : "tap";
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { view } = this.#player;
    const [last, spot] = [this.#down.get(event.pointerId), spotOf(event)];
    if (!last) return;
    const other = [...this.#down.values()].find((each) => each !== last);
    this.#down.set(event.pointerId, spot);
    if (other) {
      const factor = Math.max(1, distanceOf(spot, other)) / Math.max(1, distanceOf(last, other));
      return view.pan(middleOf(last, other), middleOf(spot, other), factor);
    }
    if (this.#gesture === "tap") this.#beginMoving(event);
    if (this.#gesture === "pan") view.pan(last, spot);
    if (this.#gesture === "drag") {
      const cell = view.cellAt(spot);
      view.point(view.stage.marks?.reachable[cell] ? cell : 0);
    }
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
    } else if (byMouse && player.view.overflows) {
      this.#gesture = "pan";
    } else if (!byMouse) {
      this.#gesture = "swipe";
      this.#swipeTo(spotOf(event));
    }
  }

  /** @param {Spot} spot */
  #swipeTo(spot) {
    this.#player.cancel();
    this.#player.step(swipeDirection(this.#anchor, spot));
    this.#anchor = spot;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const player = this.#player;
    if (!this.#down.delete(event.pointerId)) return;
    const cell = player.view.cellAt(spotOf(event));
    if (this.#gesture === "tap") player.click(cell);
    // A box that was let go where it stands stays selected, as after a tap.
    if (this.#gesture !== "drag" || cell === player.selected || player.pushTo(cell)) return;
    player.cancel();
    // A flick that merely began on a box is a swipe.
    if (event.pointerType !== "mouse" && event.timeStamp - this.#movingSince < FLICK_TIME) this.#swipeTo(spotOf(event));
  }
}
