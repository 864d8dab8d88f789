import { CATALOGS } from "./catalogs.js";
/** @import { Catalog } from "./catalogs.js" */

/** A string is somebody else's text, which is neither translated nor expanded. @typedef {Phrase | string | number} Wording */
/** @typedef {{text: string, kind: "ours" | "key" | "theirs"}} Part */

/** One of our texts, in no language yet: boards in one page may differ, and the visitor may change it. */
export class Phrase {
  /**
   * @param {"page" | "script"} context
   * @param {string} source The English text, with %1, %2… for the values.
   * @param {Wording[]} values
   * @param {{count: number, singular: string}} [plural] The count is %n.
   */
  constructor(context, source, values = [], plural) {
    this.context = context;
    this.source = source;
    this.values = values;
    this.plural = plural;
  }

  toString() {
    return ENGLISH.say(this);
  }
}

/** @param {string} source A literal, for web/tools/messages.js to find. @param {Wording[]} values */
export const tr = (source, ...values) => new Phrase("script", source, values);

/** Translators know it by its plural. @param {string} singular @param {string} source @param {number} count @param {Wording[]} values */
export const trn = (singular, source, count, ...values) => new Phrase("script", source, values, { count, singular });

/** An error that can be told in any language. */
export class Fault extends Error {
  /** @param {Phrase} reason */
  constructor(reason) {
    super(String(reason));
    this.reason = reason;
  }
}

/** @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Fault) return error.reason;
  //: A reason, after a colon. %1 is in the browser's own words.
  return tr("the browser reports “%1”", error instanceof Error ? error.message : String(error));
}

/** @param {Phrase[]} reasons At least one. */
export function allReasons(reasons) {
  //: Two reasons why a level cannot be played.
  return reasons.reduce((earlier, reason) => tr("%1; %2", earlier, reason));
}

/** Qt orders plural forms by the first count from 1 that takes each, after a form that is for 0 alone. @param {Intl.PluralRules} rules */
function pluralOrder(rules) {
  const categories = [...new Set(Array.from({ length: 200 }, (_, index) => rules.select(index + 1)))];
  return categories.includes(rules.select(0)) ? categories : [rules.select(0), ...categories];
}

/** With the script and region that the tag implies; nothing if it is no tag. @param {string} tag */
function fullLocale(tag) {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-")).maximize();
  } catch {
    return undefined;
  }
}

/** Turns phrases into text. What its catalog lacks is in English. */
export class Language {
  /** @type {{rules: Intl.PluralRules, order: string[]} | undefined} */
  #plurals;
  #contexts;

  /** @param {Catalog} catalog */
  constructor({ tag, contexts }) {
    this.tag = tag;
    this.#contexts = contexts;
  }

  get locale() {
    return fullLocale(this.tag);
  }

  /** @param {Wording} wording */
  say(wording) {
    return this.partsOf(wording).map((part) => part.text).join("");
  }

  /** @param {Wording} wording @returns {Part[]} */
  partsOf(wording) {
    if (!(wording instanceof Phrase)) return [{ text: String(wording), kind: typeof wording === "number" ? "ours" : "theirs" }];
    return this.#patternOf(wording).split(/(%[1-9n]|<kbd>.*?<\/kbd>)/).flatMap((piece, index) => {
      if (index % 2 === 0) return [{ text: piece, kind: "ours" }];
      if (piece.startsWith("<")) return [{ text: piece.replace(/<\/?kbd>/g, ""), kind: "key" }];
      return this.partsOf((piece === "%n" ? wording.plural?.count : wording.values[Number(piece[1]) - 1]) ?? piece);
    });
  }

  /** @param {Phrase} phrase */
  #patternOf({ context, source, plural }) {
    const forms = this.#contexts[context]?.[source];
    if (!forms) return plural?.count === 1 ? plural.singular : source;
    // Where Qt has fewer forms than the browser, its last serves the rest.
    return forms[plural ? Math.min(this.#formFor(plural.count), forms.length - 1) : 0];
  }

  /** @param {number} count */
  #formFor(count) {
    const rules = this.#plurals?.rules ?? new Intl.PluralRules(this.tag);
    const { order } = (this.#plurals ??= { rules, order: pluralOrder(rules) });
    const form = order.indexOf(rules.select(count));
    return form < 0 ? Infinity : form;
  }
}

export const ENGLISH = new Language({ tag: "en", contexts: {} });
export const LANGUAGES = [ENGLISH, ...CATALOGS.map((catalog) => new Language(catalog))];

/**
 * The first of the wanted languages that is on offer in the same script, or else English.
 * @param {readonly string[]} tags
 * @param {Language[]} offered
 */
export function chooseLanguage(tags, offered = LANGUAGES) {
  const lacking = new Set();
  for (const tag of tags) {
    const wanted = fullLocale(tag);
    // Browsers add "zh" after "zh-TW" by themselves, so it is no wish for another script.
    if (!wanted || lacking.has(tag)) continue;
    const readable = offered.filter(({ locale }) => locale?.language === wanted.language && locale.script === wanted.script);
    if (readable.length > 0) return readable.find(({ locale }) => locale?.region === wanted.region) ?? readable[0];
    lacking.add(wanted.language);
  }
  return ENGLISH;
}
