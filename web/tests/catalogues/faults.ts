import { createIntl } from "@formatjs/intl";
import { elementsOf, readPlaceholder } from "../../src/i18n/placeholders";
import * as icu from "./parser";

type Elements = icu.MessageFormatElement[];
export type Texts = Readonly<Record<string, string>>;

/** Numbers that English prints with no plural, and that another language may need one for. */
const NUMBERS = "count stack limit min max seconds round number seats hand_size more theirs least".split(" ");

/** Values that a message is given for the sake of other languages. */
const SPARE: Readonly<Record<string, { select?: string; plural?: string }>> = {
  "cards.colored": { select: "symbol" },
  "recap.timedOut": { select: "includesYou", plural: "count" },
};

/** Enough to meet every plural form of whole numbers. */
const COUNTS = [...Array(201).keys(), 1_000_000];

const isShown = (element: icu.MessageFormatElement) => icu.isArgumentElement(element) || icu.isNumberElement(element);

/** The values that a message prints, and its tags. */
function shownBy(message: Elements, counted?: string): string[] {
  return message.flatMap((element) => {
    if (isShown(element)) return `{${readPlaceholder(element.value).key}}`;
    if (icu.isPoundElement(element)) return `{${counted}}`;
    if (icu.isTagElement(element)) return [`<${element.value}>`, ...shownBy(element.children, counted)];
    if (!("options" in element)) return [];
    const inner = icu.isPluralElement(element) ? element.value : counted;
    return Object.values(element.options).flatMap(({ value }) => shownBy(value, inner));
  });
}

/** The cases that change what is meant: a select's words, and a count's exact values. Not "an 8" or "first". */
const casesOf = (message: Elements): string[] =>
  elementsOf(message).flatMap((element) => {
    if (!("options" in element) || (icu.isPluralElement(element) && element.pluralType === "ordinal")) return [];
    const matters = icu.isPluralElement(element) ? /^=/ : /^(?!other$|\d+$)/;
    return Object.keys(element.options).flatMap((name) =>
      matters.test(name) ? `"${name}" of {${element.value}}` : [],
    );
  });

function pluralFaults(plural: icu.PluralElement, tag: string): string[] {
  const rules = new Intl.PluralRules(tag, { type: plural.pluralType });
  const all: string[] = rules.resolvedOptions().pluralCategories;
  const given = Object.keys(plural.options).filter((name) => !name.startsWith("="));
  const foreign = given.filter((name) => !all.includes(name));
  if (foreign.length > 0) return [`the plural of {${plural.value}} has "${foreign}", but ${tag} has only ${all}`];
  // Exact cases and `other` alone are a switch, unless a word has to agree with the number.
  const printed = shownBy(plural.options.other?.value ?? [], plural.value).includes(`{${plural.value}}`);
  if (given.length === 1 && (tag === "en" || !printed)) return [];
  const needed = new Set(
    COUNTS.filter((count) => !(`=${count}` in plural.options)).map((count) => rules.select(count)),
  );
  const lacking = [...needed].filter((name) => !given.includes(name));
  return lacking.length > 0 ? [`the plural of {${plural.value}} lacks ${lacking.join(", ")}`] : [];
}

const printsHash = (message: Elements) =>
  elementsOf(message).some((element) => icu.isLiteralElement(element) && element.value.includes("#"));

function choiceFaults(id: string, message: Elements, source: Elements): string[] {
  const english = elementsOf(source);
  const has = (key: string, is: (element: icu.MessageFormatElement) => boolean) =>
    english.some((element) => is(element) && "value" in element && readPlaceholder(element.value).key === key);
  const isNumber = (key: string) =>
    SPARE[id]?.plural === key ||
    has(key, (element) => icu.isPluralElement(element) || icu.isNumberElement(element)) ||
    // All of Wild8 Bot's values but its lists are numbers.
    ((NUMBERS.includes(key) || (id.startsWith("bot.") && ["cards", "goal"].includes(key))) && has(key, isShown));

  return elementsOf(message).flatMap((element) => {
    if (icu.isDateElement(element) || icu.isTimeElement(element)) return `{${element.value}} is not a date`;
    if (icu.isPluralElement(element) || icu.isNumberElement(element)) {
      return isNumber(element.value) ? [] : `{${element.value}} is not a number`;
    }
    if (!icu.isSelectElement(element)) return [];
    const { key, asksIfYou } = readPlaceholder(element.value);
    if (asksIfYou) {
      const sound =
        (has(key, isShown) || has(key, icu.isSelectElement)) &&
        Object.keys(element.options).sort().join() === "other,true";
      return sound ? [] : `{${element.value}} needs a {${key}} in the English, and the cases true and other`;
    }
    const isKey = english.filter(icu.isSelectElement).some(({ value }) => value === key);
    if (key === "form" || SPARE[id]?.select === key || isNumber(key) || isKey) return [];
    return `{${key}} cannot be selected on. For another form of its words, write {${key}__FORM}`;
  });
}

function formatFaults(message: Elements, tag: string): string[] {
  const faults: string[] = [];
  const intl = createIntl({ locale: tag, messages: { it: message }, onError: (error) => faults.push(error.message) });
  const values = elementsOf(message).flatMap((element) => {
    if (icu.isLiteralElement(element) || icu.isPoundElement(element)) return [];
    return [[element.value, icu.isTagElement(element) ? (words: string[]) => words.join("") : 2]];
  });
  intl.formatMessage({ id: "it" }, Object.fromEntries(values));
  return faults;
}

const lackedBy = (these: string[], those: string[]) => [...new Set(those)].filter((item) => !these.includes(item));

function messageFaults(id: string, message: Elements, source: Elements, tag: string, forms: string[]): string[] {
  const elements = elementsOf(message);
  const literals = elements.filter(icu.isLiteralElement).map(({ value }) => value);
  const given = elementsOf(source).flatMap((element) => (icu.isPluralElement(element) ? `{${element.value}}` : []));
  const asked = elements.filter(isShown).flatMap(({ value }) => readPlaceholder(value).form ?? []);
  return [
    ...(message.length === 0 ? ["is empty"] : []),
    ...(literals.some((text) => /[{}]/.test(text)) ? ["prints a brace. An ' before { quotes it: write ’"] : []),
    ...(printsHash(message) && !printsHash(source) ? ["prints a #, which is a number only directly in a plural"] : []),
    ...lackedBy(shownBy(message), shownBy(source)).map((name) => `lacks ${name}`),
    ...lackedBy([...shownBy(source), ...given, `{${SPARE[id]?.plural}}`], shownBy(message)).map(
      (name) => `has ${name}, which the English does not print`,
    ),
    ...lackedBy(casesOf(message), casesOf(source)).map((name) => `lacks the case ${name}`),
    ...lackedBy(forms, asked).map((form) => `asks for the form "${form}", which no {form, select} has`),
    ...choiceFaults(id, message, source),
    ...elements.filter(icu.isPluralElement).flatMap((plural) => pluralFaults(plural, tag)),
    ...formatFaults(message, tag),
  ];
}

/** All that is wrong with a language's messages, one line each. */
export function faultsOf(tag: string, texts: Texts, english: Texts): string[] {
  const faults = lackedBy(Object.keys(texts), Object.keys(english)).map((id) => `${id}: is missing`);
  const parsed = new Map<string, Elements>();
  for (const [id, text] of Object.entries(texts)) {
    try {
      if (id in english) parsed.set(id, icu.parse(text));
      else faults.push(`${id}: is not in the English`);
    } catch (error) {
      faults.push(`${id}: is not an ICU message (${error})`);
    }
  }
  const forms = elementsOf([...parsed.values()].flat()).flatMap((element) =>
    icu.isSelectElement(element) && element.value === "form" ? Object.keys(element.options) : [],
  );
  for (const [id, message] of parsed) {
    const found = messageFaults(id, message, icu.parse(english[id] ?? ""), tag, forms);
    faults.push(...[...new Set(found)].map((fault) => `${id}: ${fault}`));
  }
  return faults;
}
