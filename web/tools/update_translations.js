// Brings every translations/web_*.ts up to date with the player's texts. Arguments such as "fr" or "pt_BR" start new files.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { playerMessages } from "./messages.js";

const DEBIAN_LUPDATE = "/usr/lib/qt6/bin/lupdate";
const lupdate = process.env.LUPDATE ?? (existsSync(DEBIAN_LUPDATE) ? DEBIAN_LUPDATE : "lupdate");
const translations = fileURLToPath(new URL("../../translations", import.meta.url));

/** The message as C++, which lupdate can read. @param {import("./messages.js").Message} message */
function asCpp({ context, source, plural, note }) {
  return `${note && `//: ${note}\n`}QT_TRANSLATE_${plural ? "N_" : ""}NOOP("${context}", ${JSON.stringify(source)});\n`;
}

const existing = readdirSync(translations).filter((name) => /^web_.*\.ts$/.test(name));
const files = new Set([...existing, ...process.argv.slice(2).map((language) => `web_${language}.ts`)]);
const folder = mkdtempSync(join(tmpdir(), "sknkit-texts-"));
try {
  const texts = join(folder, "texts.cpp");
  writeFileSync(texts, playerMessages().map(asCpp).join(""));
  execFileSync(lupdate, [texts, "-locations", "none", "-no-obsolete", "-ts", ...files], { cwd: translations, stdio: "inherit" });
} finally {
  rmSync(folder, { recursive: true });
}
