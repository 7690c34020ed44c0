import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";

/** Every element of a message, at any depth. */
export const elementsOf = (message: readonly MessageFormatElement[]): MessageFormatElement[] =>
  message.flatMap((element) => {
    if ("options" in element)
      return [element, ...Object.values(element.options).flatMap(({ value }) => elementsOf(value))];
    return "children" in element ? [element, ...elementsOf(element.children)] : element;
  });

/** `{card__acc}` asks for the value `card` in the form "acc", and `{whoIsYou}` whether `who` is the reader. */
export function readPlaceholder(placeholder: string): { key: string; form?: string; asksIfYou: boolean } {
  const [name = "", form] = placeholder.split("__");
  const key = name.replace(/IsYou$/, "");
  return { key, form, asksIfYou: key !== name };
}
