import type { KeyboardEvent } from "react";

const KEY_TAKEN_BY_INPUT_METHOD = 229;

/** Characters as a person counts them, which is how the server counts too. */
export function countCharacters(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}

/** Whether an input method has taken this key. Safari ends the composition first, so only the key code tells. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || nativeEvent.keyCode === KEY_TAKEN_BY_INPUT_METHOD;
}

/** For a box in a form: the Enter that confirms a composition must not also submit. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && isComposing(event)) event.preventDefault();
}
