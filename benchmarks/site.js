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
/** @param {string} name @param {string} ours Stands in where that file is absent. */
function sharedLevels(name, ours) {
  const path = join(process.env.SKNKIT_SHARED_DIR ?? join(root, "../shared"), "levels", name);
  return existsSync(path) ? path : ours;
}
const levels = sharedLevels("sven-1623.xsb", "starter");

/** @param {string} path */
function bytesIn(path) {
  const entry = statSync(path);
  return entry.isDirectory() ? readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0) : entry.size;
}

/** Runs in the page. The board is busy until it is drawn and takes keys; the frame after that shows it. */
function notePlayable() {
  window.playable = new Promise((done) => {
    new MutationObserver(() => {
      if (document.querySelector("#board:not([aria-busy=true], .awaits-skin)"))
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    }).observe(document, { subtree: true, attributeFilter: ["aria-busy", "class"] });
  });
}

/** Its list of levels is closed, so no thumbnails are drawn meanwhile. */
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };

/** From the start of navigation, in a new profile. */
async function millisecondsToPlay(browser, path) {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(notePlayable);
  await page.goto(pathToFileURL(path).href);
  const milliseconds = await page.evaluate(() => window.playable);
  await page.close();
  return milliseconds;
}

/** Runs in a site's page: how long its solver takes on the first levels, and how many positions it visits. */
async function solveInWorker(count) {
  await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: "solver.js", onload })));
  const worker = new Worker(URL.createObjectURL(new Blob([`(${window.sknkitSolver})()`])));
  const start = performance.now();
  let positions = 0;
  for (const { board, number } of window.sknkitSite.levels.slice(0, count)) {
    worker.postMessage({ number, question: { rows: board, moves: "", seconds: 60 } });
    positions += (await new Promise((done) => (worker.onmessage = done))).data.answer.positions;
  }
  return { seconds: (performance.now() - start) / 1e3, positions };
}

/** Runs in a page that has not loaded its solver: the milliseconds to a hint, and the longest that a key would have waited meanwhile. */
async function timeHint() {
  const start = performance.now();
  let [last, wait] = [start, 0];
  document.querySelector("#hint").click();
  while (!document.querySelector(".advice p").textContent.startsWith("Push") && last - start < 3000) {
    await new Promise((done) => setTimeout(done, 2));
    wait = Math.max(wait, performance.now() - last);
    last = performance.now();
  }
  return { time: last - start, wait };
}

/** @param {number[]} values */
const ninthOfTen = (values) => values.sort((a, b) => a - b)[Math.ceil(0.9 * values.length) - 1];

/** @param {number[]} milliseconds */
function medianSeconds(milliseconds) {
  return milliseconds.sort((a, b) => a - b)[milliseconds.length >> 1] / 1e3;
}

function printRow(name, value, budget, unit, digits) {
  console.log(`| ${name} | ${value.toFixed(digits)} ${unit} | ${budget} ${unit} | ${(value / budget).toFixed(2)}× |`);
}

const work = mkdtempSync(join(tmpdir(), "sknkit-site-"));
const site = join(work, "site");
const run = (...words) => execFileSync(sknkit, words, { env: { ...process.env, XDG_DATA_HOME: work }, stdio: "pipe", encoding: "utf8" });
run("gallery", levels, "--play", "-o", site);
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

const page = await browser.newPage({ ...PHONE, locale: "en-US" });
/** Without solutions, so that every hint is a search. */
function siteOf(source) {
  run("gallery", source, "--play", "--no-solutions", "-o", join(work, "searched"));
  return pathToFileURL(join(work, "searched/index.html")).href;
}
const [classic, classicCount] = [sharedLevels("xsokoban-90.xsb", "eclipse"), 25];
await page.goto(siteOf(classic));
const inBrowser = await page.evaluate(solveInWorker, classicCount);
const nativeStart = performance.now();
run("solve", classic, "--level", `1-${classicCount}`, "--jobs", "1", "--memory", "256");
const nativeSeconds = (performance.now() - nativeStart) / 1e3;

const small = sharedLevels("microban-number-after.xsb", "brooks");
const smallSite = siteOf(small);
const hints = [];
for (let number = 1, count = 1; number <= count; number++) {
  await page.goto("about:blank");
  await page.goto(`${smallSite}#level=${number}`);
  await page.waitForSelector("#board[aria-busy=false]:not(.awaits-skin)");
  count = await page.evaluate(() => window.sknkitSite.levels.length);
  hints.push(await page.evaluate(timeHint));
}
await browser.close();

const code = ["sknkit.js", "sknkit.css"].reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
console.log("\n| The playable site | SknKit | Budget | Ratio |\n| --- | --- | --- | --- |");
printRow("Script and style, gzipped", code / 1e3, 60, "kB", 1);
printRow(`The whole site of \`${basename(levels)}\` in the default skin`, bytesIn(site) / 1e6, 2, "MB", 2);
printRow("Its first board playable, CPU slowed 4×, median of 7", medianSeconds(times), 1, "s", 2);
printRow("An empty page, measured likewise", medianSeconds(bareTimes), 1, "s", 2);
printRow("The solver, gzipped", gzipSync(readFileSync(join(site, "solver.js"))).length / 1e3, 200, "kB", 1);
printRow(`It solves the first ${classicCount} of \`${basename(classic)}\` in ${inBrowser.positions} positions; the budget is 3× \`solve\``, inBrowser.seconds, Number((3 * nativeSeconds).toFixed(1)), "s", 1);
// Chromium's own slowing spares workers.
printRow(`Nine first hints in ten of \`${basename(small)}\`, with loading the solver, times 4`, (4 * ninthOfTen(hints.map(({ time }) => time))) / 1e3, 1, "s", 2);
printRow("The longest that a key would wait during nine of ten, times 4", 4 * ninthOfTen(hints.map(({ wait }) => wait)), 100, "ms", 0);
rmSync(work, { recursive: true });
