/** @import { Player } from "./player.js" */

const ZOOM_STEP = 1.25;

/**
 * A name such as "Ctrl+Shift+z". W A S D go by their place, and are named as arrows.
 * @param {KeyboardEvent} event
 */
export function keyName(event) {
  const control = event.ctrlKey || event.metaKey;
  if (event.altKey) return "";
  const arrow = { KeyW: "ArrowUp", KeyA: "ArrowLeft", KeyS: "ArrowDown", KeyD: "ArrowRight" }[event.code];
  if (arrow && !control) return arrow;
  // A key that types no ASCII character, as under Russian, counts as the US key in its place.
  const typed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  // Shift is part of a sign such as "+", and arrows ignore it.
  const shift = event.shiftKey && /^(?!Arrow)[a-z]/i.test(typed);
  return (control ? "Ctrl+" : "") + (shift ? "Shift+" : "") + (typed.length === 1 ? typed.toLowerCase() : typed);
}

/** What each key does on a board. @param {Player} player @returns {Record<string, () => void>} */
export function playingKeys(player) {
  const { view } = player;
  return {
    ArrowUp: () => player.step(0),
    ArrowRight: () => player.step(1),
    ArrowDown: () => player.step(2),
    ArrowLeft: () => player.step(3),
    Backspace: () => player.undo(),
    "Ctrl+z": () => player.undo(),
    "Ctrl+y": () => player.redo(),
    "Ctrl+Shift+z": () => player.redo(),
    "Shift+Backspace": () => player.seek(player.game.pushEnd(-1)),
    "Ctrl+Shift+y": () => player.seek(player.game.pushEnd(1)),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
    " ": () => player.clickPointed(),
    h: () => player.hint(),
    Escape: () => player.dismiss(),
    "+": () => view.zoomBy(ZOOM_STEP),
    "=": () => view.zoomBy(ZOOM_STEP),
    "-": () => view.zoomBy(1 / ZOOM_STEP),
    0: () => view.zoomTo(0, true),
    1: () => view.zoomTo(view.atlas?.facts.tile_width ?? 0),
  };
}

/** @param {KeyboardEvent} event @param {Record<string, () => void>} actions */
export function handleKey(event, actions) {
  const name = keyName(event);
  const pressesButton = event.target instanceof Element && event.target.matches("button, a, summary") && [" ", "Enter"].includes(name);
  if (pressesButton || !Object.hasOwn(actions, name)) return;
  event.preventDefault();
  actions[name]();
}
