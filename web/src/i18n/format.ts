import { catalogue } from "./catalogue";
import { isolate, isolateFigures } from "./direction";
import { baseOf } from "./languages";
import { madeUpMessage } from "./made-up";
import { type Message, type MessageId, message, type Value, type Values } from "./message";
import { elementsOf, readPlaceholder } from "./placeholders";

/** The parser's number for a plain `{placeholder}`. Importing it would ship the parser. */
const ARGUMENT = 1;

/** As `distinctName` writes it. */
const TAGGED = /^(.+) (#[\da-f]{4})$/;

/**
 * A name as this reader sees it. The server's made-up names are English, and stay so in state, in storage and in
 * commands. Every text that `t` is given passes through here, so only a name that stands alone needs the call.
 */
export function shownName(name: string): string {
  const [, untagged, tag] = TAGGED.exec(name) ?? [];
  const wording = untagged && tag ? message("site.namesake", { name: untagged, tag }) : madeUpMessage(name, word);
  return wording ? word(wording) : name;
}

function show(value: Value, form: string): string | number | boolean {
  const { intl, language } = catalogue.getState();
  if (typeof value === "string") return isolate(shownName(value), !!language.rtl);
  if (typeof value !== "object") return value;
  if ("id" in value) return word(value, form);
  if ("you" in value) return show(value.name, form);
  return intl.formatList(value.map((item) => String(show(item, form))));
}

/** A message is worded in a grammatical `form` if the sentence round it asks for one, and passes that on. */
function word({ id, values: given }: Message, form = "other"): string {
  const { intl, messages } = catalogue.getState();
  const values: Values = { form, ...given };
  const filled: Record<string, string | number | boolean> = {};
  for (const element of elementsOf(messages[id] ?? [])) {
    if (element.type !== ARGUMENT && !("options" in element) && !("style" in element)) continue;
    const placeholder = readPlaceholder(element.value);
    const value = values[placeholder.key];
    if (value === undefined) continue;
    if (placeholder.asksIfYou) filled[element.value] = typeof value === "object" && "you" in value && value.you;
    // What a `select` looks at is a key, and must stay as it is.
    else if ("options" in element && typeof value !== "object") filled[element.value] = value;
    else filled[element.value] ??= show(value, placeholder.form ?? form);
  }
  return intl.formatMessage({ id }, filled);
}

/** Words a message. Call it when the text is shown, never to fill a constant or a store. */
export function t(message: Message): string;
export function t(id: MessageId, values?: Values): string;
export function t(what: Message | MessageId, values?: Values): string {
  const text = word(typeof what === "string" ? { id: what, values } : what);
  return catalogue.getState().language.rtl ? isolateFigures(text) : text;
}

export const formatNumber = (number: number): string => catalogue.getState().intl.formatNumber(number);

/** In the page's language, with the habits of the browser's region if it has one for that language. */
export function formatDate(date: Date, options: Intl.DateTimeFormatOptions): string {
  const { intl, language } = catalogue.getState();
  const { tag, lang } = language;
  const locale = lang ?? globalThis.navigator?.languages.find((wish) => baseOf(wish) === tag) ?? tag;
  // Unlike `toLocaleString`, this keeps its formatters, which are slow to make.
  return intl.formatters
    .getDateTimeFormat(locale, { ...options, calendar: "gregory", numberingSystem: "latn" })
    .format(date);
}
