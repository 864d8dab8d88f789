import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { Language, chooseLanguage, tr, trn } from "../../web/src/language.js";
import { playerMessages, scriptMessages } from "../../web/tools/messages.js";
import { DESKTOP, PHONE, SMALL_LEVEL, holdToasts, makeSite, newPage, press, says, scratch, served, statusSays, visit } from "./harness.js";
import { PSEUDO, addPseudoLanguage, cutTexts, textFaults } from "./pseudo_language.js";

/** @param {string} script A site's, or the module that the build makes for it. */
const catalogsIn = (script) => structuredClone(runInNewContext(/CATALOGS ?= ?(\[.*?\}\s*\},?\s*\]);/s.exec(script)[1]));

const LEVELS = `Collection: Trials\nLicence: MIT\n\n${SMALL_LEVEL}\nAuthor: Us %1 %n <kbd>x</kbd>\nA note\nDifficulty: 3.4\n\nSolution\nRR\n\nCrowd\n\n#######\n#@@$$.#\n#######\n`;
const site = makeSite("languages", LEVELS, "pixel", "print");
const script = scratch(site.replace("index.html", "sknkit.js"));
/** As the build read them from translations/. */
const catalogs = catalogsIn(readFileSync(script, "utf8"));
addPseudoLanguage(script);

/** Somebody's page. @param {string} name @param {string} body */
function blog(name, body) {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><script src="my sites/languages/sknkit.js"></script>';
  writeFileSync(scratch(name), `<!doctype html>${head}${body}`);
  return served(name);
}

test("each file in translations/ has every text and no other, with the same placeholders", () => {
  const folder = new URL("../../translations/", import.meta.url);
  const files = readdirSync(folder).filter((name) => name.startsWith("web_")).sort();
  assert.deepEqual(catalogs.map(({ tag }) => `web_${tag.replace("-", "_")}.ts`), files);
  assert.ok(files.includes("web_de.ts") && files.includes("web_zh_CN.ts"));
  const marksOf = (text) => (text.match(/%[1-9n]|<\/?kbd>/g) ?? []).sort();
  const messages = playerMessages();
  catalogs.forEach(({ tag, contexts }, index) => {
    const advice = `${files[index]}: run node web/tools/update_translations.js, translate what is new, and build`;
    for (const { context, source } of messages) {
      assert.ok(contexts[context][source], `${advice}: ${source}`);
      for (const form of contexts[context][source]) assert.deepEqual(marksOf(form), marksOf(source), `${tag}: ${form}`);
    }
    const xml = readFileSync(new URL(files[index], folder), "utf8");
    assert.equal(xml.match(/<message/g).length, messages.length, advice);
    assert.equal(xml.match(/<message numerus/g).length, messages.filter((message) => message.plural).length, advice);
    assert.doesNotMatch(xml, /<location/);
  });
});

test("the build takes only finished translations, whatever they hold, and refuses a damaged file", () => {
  const convert = (messages) => {
    const [folder, output] = [scratch("translations"), scratch("catalogs.js")];
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/web_pt_BR.ts`, `<!DOCTYPE TS><TS version="2.1" language="pt_BR"><context><name>page</name>${messages}</context></TS>`);
    const lconvert = ["/usr/lib/qt6/bin/lconvert"].find(existsSync) ?? "lconvert";
    const converter = fileURLToPath(new URL("../../cmake/WebCatalogs.cmake", import.meta.url));
    execFileSync("cmake", [`-DLCONVERT=${lconvert}`, `-DFOLDER=${folder}`, `-DOUTPUT=${output}`, "-P", converter], { stdio: "pipe" });
    return catalogsIn(readFileSync(output, "utf8"));
  };
  const odd = `a; [b] ] "c" \\ \\n \${d} @e@ 推 😀\u00a0\n${"and so on ".repeat(12)}""`;
  const page = { "<a": ["<b"], "%n": ["one", "more"], [odd]: [odd] };
  assert.deepEqual(convert(`
    <message><source>&lt;a</source><extracomment>Not fuzzy</extracomment><translation>&#x3c;b</translation></message>
    <message numerus="yes"><source>%n</source><translation><numerusform>one</numerusform><numerusform>more</numerusform></translation></message>
    <message numerus="yes"><source>half</source><translation><numerusform>one</numerusform><numerusform/></translation></message>
    <message><source>draft</source><extracomment>A note</extracomment><translation type="unfinished">x</translation></message>
    <message><source>gone</source><translation type="vanished">x</translation></message>
    <message><source>empty</source><translation/></message>
    <message><source>${odd}</source><translation>${odd}</translation></message>`), [{ tag: "pt-BR", contexts: { page, script: {} } }]);
  assert.throws(() => convert("<message>"), /web_pt_BR\.ts/);
});

test("a text that the extractor could not find is refused", () => {
  assert.deepEqual(scriptMessages('//: Note\nshow(trn("%n a", "%n \\"b\\"", 2), tr("c"));'), [
    { context: "script", source: '%n "b"', plural: true, note: "Note" },
    { context: "script", source: "c", plural: false, note: "" },
  ]);
  for (const call of ["tr(name)", 'tr("a" + b)', "tr(`a`)", 'trn("a", count)']) assert.throws(() => scriptMessages(call), /literal/);
});

test("the first wanted language that is on offer in its script is chosen", () => {
  const offered = ["en", "de", "pt-BR", "pt-PT", "zh-CN"].map((tag) => new Language({ tag, contexts: {} }));
  for (const [wanted, chosen] of Object.entries({
    "de-AT": "de", "DE_ch": "de", "en-GB,de": "en", "fr,de,en": "de", "fr": "en", "": "en", "no tag!,de": "de", "pt-PT": "pt-PT", "pt-AO": "pt-BR",
    "zh": "zh-CN", "zh-SG": "zh-CN", "zh-Hans-HK": "zh-CN", "zh-TW": "en", "zh-Hant": "en", "zh-HK,zh,de": "de", "zh-TW,zh-CN": "zh-CN",
  })) {
    assert.equal(chooseLanguage(wanted.split(","), offered).tag, chosen, wanted);
  }
});

test("plural forms are taken in Qt's order", () => {
  // For each form that Linguist shows, some counts that take it.
  for (const [tag, countsByForm] of Object.entries({
    de: [[1], [0, 2, 21]],
    fr: [[0, 1], [2, 1_000_000]],
    "zh-CN": [[0, 1, 2]],
    tr: [[0, 1, 2]],
    ru: [[1, 21], [2, 24], [0, 5, 11, 112]],
    lv: [[1, 21], [2, 22], [0]],
    ar: [[0], [1], [2], [3, 110], [11, 99], [100]],
  })) {
    const language = new Language({ tag, contexts: { script: { many: countsByForm.map((_, form) => `${form}:%n`) } } });
    countsByForm.forEach((counts, form) => counts.forEach((count) => assert.equal(language.say(trn("one", "many", count)), `${form}:${count}`, tag)));
  }
});

test("values may change places, and what is not translated is in English", () => {
  const language = new Language({ tag: "fr", contexts: { script: { "%1 then %2": ["%2 après %1"] } } });
  assert.equal(language.say(tr("%1 then %2", "%2 $&", trn("%n move", "%n moves", 0))), "0 moves après %2 $&");
});

test("the page follows the browser, then the visitor's choice, which it keeps", async (t) => {
  const page = await visit(t, served(site), { ...DESKTOP, locale: "de-AT" });
  const choice = page.locator("#language");
  const saved = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
    return readFileSync(await download.path(), "utf8");
  };
  await press(page, "R");
  await statusSays(page, /^1 Zug, 1 Schub$/);
  await press(page, "R");
  await statusSays(page, /^Gelöst: 2 Züge, 2 Schübe$/);
  const savedInGerman = await saved();
  await page.keyboard.press("Escape");
  await page.keyboard.press("PageDown");
  await says(page.getByRole("alert"), /^Level 2 ist nicht spielbar: Es gibt 2 Spielfiguren\. Es hat 2 Kisten und 1 Zielfeld\./);

  await choice.selectOption({ label: "简体中文（模型翻译）" });
  await says(page.getByRole("alert"), /^第 2 关无法游玩：有 2 个搬运工/);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
  assert.equal(await saved(), savedInGerman);
  assert.equal(await page.evaluate(() => localStorage.getItem("sknkit:language")), '{"version":1,"language":"zh-CN"}');
  await page.goBack();
  await page.reload();
  await statusSays(page, /^0 步，0 推$/);
  assert.equal(await page.title(), "第 1 关 – Trials");
  assert.equal(await page.locator('#byline [lang=""]').textContent(), "Us %1 %n <kbd>x</kbd>");
  await choice.selectOption("");
  await statusSays(page, /^0 Züge/);
});

test("a kept language that the site lacks is passed over, and a damaged board is explained in the page's", async (t) => {
  const damaged = makeSite("damaged", '<?xml version="1.0"?><SokobanLevels><LevelCollection><Level Id="a"><L>#@x.#</L></Level><Level Id="b"><L>#@$.#</L></Level></LevelCollection></SokobanLevels>');
  const page = await newPage(t, { ...DESKTOP, locale: "de" });
  await page.addInitScript(() => localStorage.setItem("sknkit:language", '{"version":1,"language":"fr"}'));
  await page.goto(served(damaged));
  await says(page.getByRole("alert"), /^Level 1 ist nicht spielbar: Sein Spielfeld ist in der Leveldatei beschädigt\.×$/);
});

test("an embedded board follows the nearest lang attribute, or else the browser", async (t) => {
  const board = (attributes = "") => `<sknkit-board ${attributes}>${SMALL_LEVEL}</sknkit-board>`;
  const body = `${board()}<div lang="zh-Hans">${board()}${board('lang="en"')}${board('lang="fr"')}</div>`;
  const page = await visit(t, blog("mixed.html", body), { ...DESKTOP, locale: "de-DE" });
  const statuses = () => page.getByRole("status").evaluateAll((all) => all.map((each) => `${each.closest("[lang]").lang} ${each.textContent}`));
  const [german, english] = ["de 0 Züge, 0 Schübe", "en 0 moves, 0 pushes"];
  assert.deepEqual(await statuses(), [german, "zh-CN 0 步，0 推", english, german]);
  await page.evaluate(() => (document.querySelector("div").lang = "en-GB"));
  assert.deepEqual(await statuses(), [german, english, english, german]);
  assert.equal(await page.locator("html").getAttribute("lang"), null);
});

for (const [size, device] of Object.entries({ phone: { ...PHONE, deviceScaleFactor: 1 }, desktop: DESKTOP })) {
  test(`no text is missed or cut off in the pseudo-language or a real one: ${size}`, async (t) => {
    const page = await visit(t, `${served(site)}#level=9`, { ...device, locale: PSEUDO, reducedMotion: "reduce", permissions: ["clipboard-write"] });
    const choose = (tag) => page.locator("#language").evaluate((choice, value) => Object.assign(choice, { value }).onchange(), tag);
    const check = async (view, shown) => {
      await page.locator(shown).filter({ visible: true }).first().waitFor();
      assert.deepEqual(await textFaults(page.locator("body")), [], view);
      for (const { tag } of catalogs) {
        await choose(tag);
        assert.deepEqual(await page.locator("body").evaluate(cutTexts), [], `${view}, ${tag}`);
      }
      await choose("");
    };
    assert.match(await page.title(), /^⟦⟦Leeveel 1⟧ – Trials⟧$/);
    await holdToasts(page);
    await page.locator("#share").dispatchEvent("click");
    await check("the first view", "#toast:not(:empty)");
    for (const [view, keys, shown] of [
      ["a win", ["d", "d"], "#onward"],
      ["a deadlock", ["Home", "s", "d", "w"], "[data-mood=stuck]"],
      ["the way back", ["h"], ".advice button"],
      ["a hint", ["h"], ".advice:not(.silent)"],
      ["a replay", ["p", "p"], "#replay"],
      ["the help", ["Escape", "?"], "#help"],
      ["an unplayable level", ["Escape", "PageDown"], "h1:has-text('Crowd')"],
      ["the collection", size === "phone" ? ["l"] : [], ".card.solved"],
    ]) {
      for (const key of keys) await page.keyboard.press(key);
      await check(view, shown);
    }

    // The checks can fail.
    await page.locator("#save").evaluate((save) => {
      save.after("Forgotten");
      save.style.cssText = "width: 4rem; white-space: nowrap";
    });
    assert.deepEqual(await textFaults(page.locator("body")), ["missed: Forgotten", "cut off: ⟦Saavee sooluutiioons⟧"]);
  });
}

test("nor in embedded boards; and a text that is missed or cut off is found", async (t) => {
  const skins = ["my sites/languages/skins/1/atlas.json", "gone.json", "mixed.html", "http://["];
  const boards = [...skins.map((skin) => `skin="${skin}">${SMALL_LEVEL}`), ">#x#", ">", ">#$$.#"];
  const page = await newPage(t, { ...PHONE, deviceScaleFactor: 1, locale: PSEUDO });
  await page.goto(blog("pseudo.html", boards.map((board) => `<sknkit-board ${board}</sknkit-board>`).join("")));
  await page.getByRole("alert").nth(5).waitFor();
  await says(page.locator("small"), /Pixel/);
  const elements = await page.locator("sknkit-board").all();
  for (const element of elements) assert.deepEqual(await textFaults(element), []);

  await elements[0].getByRole("button").evaluateAll(([undo, redo, restart]) => {
    undo.textContent = "Undo";
    redo.ariaLabel = "Redo";
    restart.style.width = "44px";
  });
  assert.deepEqual(await textFaults(elements[0]), ["missed: Undo", "missed: Redo", "cut off: ⟦Reestaart⟧"]);
});
