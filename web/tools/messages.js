// Finds the player's texts. lupdate cannot: its parser knows neither HTML nor private class members.
import { readFileSync, readdirSync } from "node:fs";

/** @typedef {{context: "page" | "script", source: string, plural: boolean, note: string}} Message */

const WEB = new URL("..", import.meta.url);
const LITERAL = String.raw`"(?:[^"\\]|\\.)*"`;
const CALL = new RegExp(String.raw`\btr\((${LITERAL})[,)]|\btrn\(${LITERAL}, (${LITERAL}),|\btrn?\(`, "g");

/** Each call of tr and trn. A "//:" comment on the line before is a note to translators. @param {string} script @returns {Message[]} */
export function scriptMessages(script) {
  return script.split("\n").flatMap((line, index, lines) =>
    [...line.matchAll(CALL)].map(([, single, plural], place) => {
      if (!single && !plural) throw new Error(`A text must be a literal in double quotes, on the line of its call: ${line.trim()}`);
      const note = place === 0 ? /^\s*\/\/: (.*)/.exec(lines[index - 1] ?? "")?.[1] : "";
      return { context: "script", source: JSON.parse(single ?? plural), plural: Boolean(plural), note: note ?? "" };
    }),
  );
}

/** What web/src/page_language.js translates. The value of data-tr is a note to translators. @param {string} html @returns {Message[]} */
function pageMessages(html) {
  const texts = [
    ...html.matchAll(/<meta [^>]*content="(?<source>[^"]*)" data-tr>/g),
    ...html.matchAll(/<(?!meta)(\w+)[^>]* data-tr(?:="(?<note>[^"]*)")?>(?<source>.*?)<\/\1>/g),
    ...html.matchAll(/ (?:aria-label|title|placeholder)="(?<source>[^"]*)"/g),
  ];
  return texts.map(({ groups: { source, note = "" } }) => ({ context: "page", source, plural: false, note }));
}

/** Every text once. @returns {Message[]} */
export function playerMessages() {
  const read = (/** @type {string} */ name) => readFileSync(new URL(name, WEB), "utf8");
  const scripts = readdirSync(new URL("src", WEB)).filter((name) => name.endsWith(".js")).sort();
  const byKey = new Map();
  for (const message of [...pageMessages(read("index.html")), ...scripts.flatMap((name) => scriptMessages(read(`src/${name}`)))]) {
    const key = `${message.context} ${message.source}`;
    if (!byKey.get(key)?.note) byKey.set(key, message);
  }
  return [...byKey.values()];
}
