// What all tests of the player share: the program, a scratch folder, and a server for it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

assert.ok(process.env.SKNKIT, "SKNKIT must hold the full path of the sknkit program");

export const SMALL_LEVEL = "#######\n#     #\n# @$ .#\n#     #\n#######";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

const folder = mkdtempSync(join(tmpdir(), "sknkit-web-"));
/** A path in the scratch folder. @param {string} name */
export const scratch = (name) => join(folder, name);

/** How the server behaves. A test that changes this must restore it. */
export const serving = { headers: {}, isDown: false };

const server = createServer((request, response) => {
  if (serving.isDown) return request.socket.destroy();
  const path = scratch(decodeURIComponent(new URL(request.url, "http://localhost").pathname));
  readFile(path).then(
    (bytes) => response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream", ...serving.headers }).end(bytes),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");

after(() => {
  server.close();
  server.closeAllConnections();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

/** @param {string} name */
export const served = (name) => `http://127.0.0.1:${server.address().port}/${encodeURI(name)}`;
/** @param {string} name */
export const asFile = (name) => pathToFileURL(scratch(name)).href;

/** Runs the program in the scratch folder, and returns what it printed. @param {string[]} words */
export function sknkit(...words) {
  const env = { ...process.env, XDG_DATA_HOME: scratch("data"), XDG_CONFIG_HOME: scratch("config") };
  return execFileSync(process.env.SKNKIT, words, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
}

/** Writes a site, and returns its page's path in the scratch folder. @param {string} name @param {string} levels @param {string[]} skins Or options. */
export function makeSite(name, levels, ...skins) {
  writeFileSync(scratch(`${name}.sok`), levels);
  sknkit("gallery", `${name}.sok`, "-o", `my sites/${name}`, "--play", ...skins.flatMap((skin) => (skin.startsWith("--") ? skin : ["--skin", skin])));
  return `my sites/${name}/index.html`;
}

/** The canvas's greatest difference from a picture that is centred on it. Runs in the page. @param {HTMLCanvasElement} canvas @param {string} url */
export async function largestGap(canvas, url) {
  const picture = await createImageBitmap(await (await fetch(url)).blob());
  const { width, height } = picture;
  const other = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  other.drawImage(picture, 0, 0);
  const wanted = other.getImageData(0, 0, width, height).data;
  const shown = canvas.getContext("2d").getImageData((canvas.width - width) >> 1, (canvas.height - height) >> 1, width, height).data;
  return wanted.reduce((gap, value, index) => Math.max(gap, Math.abs(value - shown[index])), 0);
}

/** Writes a skin of small tiles whose background has 2000 by 1500 pixels, and returns its name. */
export function skinWithLargeBackground() {
  writeFileSync(scratch("wide.xsb"), Array(75).fill("#".repeat(100)).join("\n"));
  sknkit("render", "wide.xsb", "--skin", "pixel", "--tile", "20", "-o", "backdrop/back.png");
  sknkit("unpack", "pixel", "-o", "backdrop/backdrop.skn");
  const text = readFileSync(scratch("backdrop/backdrop.skn"), "utf8").replace(/^Background.*$/gm, "");
  writeFileSync(scratch("backdrop/backdrop.skn"), text.replace("[SKIN]", "[SKIN]\nBackground_File=back.png"));
  return "backdrop/backdrop.skn";
}
