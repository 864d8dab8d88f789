import { contextOf, make } from "./dom.js";
/** @import { Atlas, AtlasData } from "./atlas.js" */

const PLAIN_SIDE = 96;
/** The frames that each shape stands for, its colour, its inset and its corners' radius. @type {[string[], string, number, number][]} */
const PLAIN_SHAPES = [
  [["Outside"], "#2b303a", 0, 0],
  [["Floor"], "#e9e4d8", 0, 0],
  [[..."0123456789ABCDEF"].map((mask) => `Wall_${mask}`), "#69717f", 0, 0],
  [["Goal"], "#2f8f5b", 32, 4],
  [["Pack", "Pack.cut"], "#c07f2c", 10, 8],
  [["Pack_Goal", "Pack_Goal.cut"], "#2f8f5b", 10, 8],
  [["Man"], "#2563c9", 16, 32],
  [["Man_Marker", "Pack_Marker"], "#2563c9", 40, 8],
];

/** Simple shapes, so that a level can be played when its skin cannot be loaded. @returns {Atlas} */
export function plainAtlas() {
  const image = make("canvas", { width: PLAIN_SHAPES.length * PLAIN_SIDE, height: PLAIN_SIDE });
  const context = contextOf(image);
  /** @type {AtlasData["frames"]} */
  const frames = {};
  PLAIN_SHAPES.forEach(([names, colour, inset, radius], index) => {
    const frame = { x: index * PLAIN_SIDE, y: 0, w: PLAIN_SIDE, h: PLAIN_SIDE };
    for (const name of names) frames[name] = { frame };
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(frame.x + inset, inset, frame.w - 2 * inset, frame.h - 2 * inset, radius);
    context.fill();
  });
  for (const pose of ["Man", ...["Up", "Right", "Down", "Left"].flatMap((side) => [`Man_${side}`, `Push_${side}`])]) {
    for (const ending of ["", ".cut", "_Goal", "_Goal.cut"]) frames[pose + ending] = frames.Man;
  }
  const facts = { tile_width: PLAIN_SIDE, tile_height: PLAIN_SIDE };
  return { data: { frames, meta: { image: "", sknkit: facts } }, facts, image };
}
