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

/** The attributes of a box that takes a room code, which a keyboard must not correct. */
export const CODE_BOX = {
  autoCapitalize: "characters",
  autoComplete: "off",
  autoCorrect: "off",
  spellCheck: false,
  enterKeyHint: "go",
  onKeyDown: ignoreComposingEnter,
} as const;
