// Drives Debian's Firefox and WebKit, which Playwright cannot. Both take WebDriver's commands, each in its own envelope.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { scratch } from "./sites.js";

/** Each command's name for Firefox, and its path for WebKit. */
const COMMANDS = {
  open: ["WebDriver:Navigate", "url"],
  run: ["WebDriver:ExecuteScript", "execute/sync"],
  act: ["WebDriver:PerformActions", "actions"],
  resize: ["WebDriver:SetWindowRect", "window/rect"],
};

/** Tries until there is a result, and then fails with the last fault. @param {() => unknown} attempt */
export async function eventually(attempt) {
  for (const end = Date.now() + 60_000; ; await setTimeout(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** In a home and a process group of its own. Returns what ends it. @param {string} home @param {string[]} words */
function launch(home, program, ...words) {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home, LANG: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const child = spawn(program, words, { env, detached: true, stdio: "ignore" });
  const ended = once(child, "exit");
  return () => process.kill(-child.pid) && ended;
}

async function startFirefox() {
  const home = scratch("firefox");
  mkdirSync(home);
  writeFileSync(`${home}/user.js`, 'user_pref("marionette.port", 0);');
  const close = launch(home, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home);
  const socket = connect(await eventually(() => Number(/\d+/.exec(readFileSync(`${home}/MarionetteActivePort`, "utf8"))[0])), "127.0.0.1");
  const chunks = socket[Symbol.asyncIterator]();
  // A packet is its length, a colon and JSON. There is only ever one on its way.
  const receive = async () => {
    for (let bytes = Buffer.alloc(0); ; ) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
      const json = bytes.subarray(bytes.indexOf(":") + 1);
      if (json.length === parseInt(bytes)) return JSON.parse(json);
    }
  };
  const send = async ([name], body) => {
    const json = JSON.stringify([0, 1, name, body]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  };
  await receive();
  await send(["WebDriver:NewSession"], {});
  return { send, close: () => socket.destroy() && close() };
}

async function startWebKit() {
  const home = scratch("webkit");
  mkdirSync(home);
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const close = launch(home, "xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`);
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  const { sessionId } = await eventually(() => post("session", { capabilities: {} }));
  return { send: ([, path], body) => post(`session/${sessionId}/${path}`, body), close };
}

const KEYS = { Enter: "\ue007", Escape: "\ue00c", Home: "\ue011", left: "\ue012", up: "\ue013", right: "\ue014", down: "\ue015" };

/** @param {"Firefox" | "WebKit"} name */
export async function startBrowser(name) {
  const { send, close } = await { Firefox: startFirefox, WebKit: startWebKit }[name]();
  await send(COMMANDS.resize, { width: 1280, height: 900 });
  const run = (action, ...args) => send(COMMANDS.run, { script: `return (${action})(...arguments)`, args });
  const act = (type, actions) => send(COMMANDS.act, { actions: [{ type, id: type, actions }] });
  return {
    close,
    run,
    open: (url) => send(COMMANDS.open, { url }),
    press: (...keys) => act("key", keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })))),
    /** Presses the mouse at the first point, and lets go at the last. */
    drag(...points) {
      const [first, ...rest] = points.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
      return act("pointer", [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }]);
    },
  };
}
