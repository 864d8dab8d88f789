// Measures the playable site against its budgets, and prints a Markdown table.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("..", import.meta.url));
const sknkit = process.env.SKNKIT ?? join(root, "build/release/bin/sknkit");
const sven = join(process.env.SKNKIT_SHARED_DIR ?? join(root, "../shared"), "levels/sven-1623.xsb");
const levels = existsSync(sven) ? sven : "starter";

/** @param {string} path */
function bytesIn(path) {
  const entry = statSync(path);
  return entry.isDirectory() ? readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0) : entry.size;
}

/** Runs in the page. The board is busy until it is drawn and takes keys; the frame after that shows it. */
function notePlayable() {
  window.playable = new Promise((done) => {
    new MutationObserver(() => {
      if (document.querySelector("#board:not([aria-busy=true])"))
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  });
}

/** From the start of navigation, in a new profile with a phone's screen. */
async function millisecondsToPlay(browser, path) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(notePlayable);
  await page.goto(pathToFileURL(path).href);
  const milliseconds = await page.evaluate(() => window.playable);
  await page.close();
  return milliseconds;
}

/** @param {number[]} milliseconds */
function medianSeconds(milliseconds) {
  return milliseconds.sort((a, b) => a - b)[milliseconds.length >> 1] / 1e3;
}

function printRow(name, value, budget, unit, digits) {
  console.log(`| ${name} | ${value.toFixed(digits)} ${unit} | ${budget} ${unit} | ${(value / budget).toFixed(2)}× |`);
}

const work = mkdtempSync(join(tmpdir(), "sknkit-site-"));
const site = join(work, "site");
execFileSync(sknkit, ["gallery", levels, "--play", "-o", site], { env: { ...process.env, XDG_DATA_HOME: work }, stdio: "pipe" });
const browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
// The peer is a page that is ready at once: what the browser itself takes. They run in turns.
const bare = join(work, "bare.html");
writeFileSync(bare, '<canvas id="board"></canvas><script>board.ariaBusy = "false"</script>');
const times = [];
const bareTimes = [];
while (times.length < 7) {
  times.push(await millisecondsToPlay(browser, join(site, "index.html")));
  bareTimes.push(await millisecondsToPlay(browser, bare));
}
await browser.close();

const code = ["sknkit.js", "sknkit.css"].reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
console.log("\n| The playable site | SknKit | Budget | Ratio |\n| --- | --- | --- | --- |");
printRow("Script and style, gzipped", code / 1e3, 60, "kB", 1);
printRow(`The whole site of \`${basename(levels)}\` in the default skin`, bytesIn(site) / 1e6, 2, "MB", 2);
printRow("Its first board playable, CPU slowed 4×, median of 7", medianSeconds(times), 1, "s", 2);
printRow("An empty page, measured likewise", medianSeconds(bareTimes), 1, "s", 2);
rmSync(work, { recursive: true });
