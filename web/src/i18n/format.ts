import { createIntl } from "@formatjs/intl";
import type { ReactNode } from "react";
import { english } from "./en";
import type { Message, MessageId, Value, Values } from "./message";

export const intl = createIntl<ReactNode>({
  locale: "en",
  messages: english,
  onError(error) {
    if (import.meta.env.DEV) throw error;
    console.error(error);
  },
});

function placeholders(key: string, value: Value): [string, string | number | boolean][] {
  if (typeof value !== "object") return [[key, value]];
  if ("id" in value) return [[key, t(value)]];
  if ("you" in value) {
    return [
      [key, value.name],
      [`${key}IsYou`, value.you],
    ];
  }
  return [[key, intl.formatList(value.map((item) => (typeof item === "string" ? item : t(item))))]];
}

/** Words a message. Call it when the text is shown, never to fill a constant or a store. */
export function t(message: Message): string;
export function t(id: MessageId, values?: Values): string;
export function t(what: Message | MessageId, given?: Values): string {
  const { id, values = {} } = typeof what === "string" ? { id: what, values: given } : what;
  const flat = Object.entries(values).flatMap(([key, value]) => placeholders(key, value));
  return intl.formatMessage({ id }, Object.fromEntries(flat));
}
