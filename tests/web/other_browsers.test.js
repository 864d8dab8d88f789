// A visitor's main jobs, in the two other engines.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { SMALL_LEVEL, asFile, largestGap, makeSite, scratch, served, skinWithLargeBackground, sknkit } from "./sites.js";
import { eventually, startBrowser } from "./web_drivers.js";

const site = makeSite("engines", `Room\n\n${SMALL_LEVEL}\n\nNook\n\n#####\n#@$.#\n#####\n`, "pixel", "print");
const backdrop = makeSite("backdrop", SMALL_LEVEL, skinWithLargeBackground());
sknkit("render", "engines.sok", "--level", "1", "--skin", "pixel", "--margin", "1", "-o", "render.png");
writeFileSync(scratch("blog.html"), `<!doctype html><script src="my sites/engines/sknkit.js"></script>
<sknkit-board skin="my sites/engines/skins/1/atlas.json">\n${SMALL_LEVEL}\n</sknkit-board>`);

for (const name of ["Firefox", "WebKit"]) {
  test(name, async (t) => {
    const browser = await startBrowser(name);
    t.after(browser.close);
    const { press, drag } = browser;
    /** Runs `action` on the first element that matches, in the page or its embedded board. */
    const on = (selector, action, ...values) =>
      browser.run(`(selector, ...values) => (${action})((document.querySelector("sknkit-board")?.shadowRoot ?? document).querySelector(selector), ...values)`, selector, ...values);
    const says = (selector, pattern) => eventually(async () => assert.match(await on(selector, (element) => element.textContent), pattern));
    const drawn = () => eventually(async () => assert.ok(await on("canvas", (canvas) => canvas.matches("[aria-busy=false]:not(.awaits-skin)"))));
    const boxOf = (selector) => on(selector, (element) => element.getBoundingClientRect().toJSON());
    const click = async (selector) => {
      await eventually(async () => assert.notEqual(await on(selector, (element) => getComputedStyle(element).pointerEvents), "none"));
      const { x, y, width, height } = await boxOf(selector);
      await drag([x + width / 2, y + height / 2]);
    };
    const open = async (url) => {
      await browser.open("about:blank");
      await browser.open(url);
      await drawn();
    };
    const openAfresh = async (url) => {
      await open(url);
      await browser.run(() => localStorage.clear());
      await open(url);
    };

    for (const address of [served, asFile]) {
      await t.test(`keys solve a level, which is kept and replayed: ${address.name}`, async () => {
        await openAfresh(address(site));
        await press("up");
        await click("#undo");
        await press("up", "down", "right", "right");
        await says("#status", /^Solved: 4 moves, 2 pushes$/);
        await press("Enter");
        await says("h1", /Nook/);
        await open(`${address(site)}#level=1`);
        await says("#best", /4\/2/);
        await press("p");
        await says("#status", /^Replay: 4 moves/);
        await says("#messages", /^$/);
      });

      await t.test(`an embedded board gives hints and the way back: ${address.name}`, async () => {
        await open(address("blog.html"));
        await says("small", /Pixel/);
        await click(".buttons button:last-child");
        await says(".advice", /Push the marked box right/);
        await press("down", "right", "up", "h");
        await says(".advice", /lost\. Go back 1 push/);
        await press("h", "h", "h");
        await says("[role=status]", /^Solved.*with hints$/);
      });
    }

    await t.test("the mouse walks and drags a box", async () => {
      await openAfresh(served(site));
      const box = await boxOf("#board");
      const tile = Math.min(box.width / 7.3, box.height / 5.6);
      const at = (x, y) => [box.x + box.width / 2 + (x - 3) * tile, box.y + box.height / 2 + (y - 2) * tile];
      await drag(at(2, 1));
      await drag(at(3, 2), at(4, 2), at(5, 2));
      await says("#status", /^Solved: 4 moves/);
    });

    await t.test("the canvas equals render", async () => {
      await openAfresh(served(site));
      await press("1");
      await drawn();
      assert.equal(await on("#board", largestGap, served("render.png")), 0);
    });

    await t.test("the board stays at any zoom over a large background", async () => {
      await openAfresh(served(backdrop));
      for (const keys of ["0", "++++++++", "----------------"]) {
        await press(...keys);
        await drawn();
        const alphas = await on("#board", (canvas) => [0, 0.5].map((part) => canvas.getContext("2d").getImageData(canvas.width * part, canvas.height * part, 1, 1).data[3]));
        assert.deepEqual(alphas, [255, 255], keys);
      }
    });

    await t.test("the language changes, and the arrows stay the board's", async () => {
      await openAfresh(served(site));
      await on("#language", (choice) => {
        choice.focus();
        Object.assign(choice, { value: "de" }).dispatchEvent(new Event("change", { bubbles: true }));
      });
      await press("down", "right");
      await says("#status", /^2 Züge, 0 Schübe$/);
    });
  });
}
