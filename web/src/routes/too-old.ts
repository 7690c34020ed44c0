/** The newest features that the client cannot do without, in script and in style. */
export function isTooOld(): boolean {
  return !(
    "toReversed" in Array.prototype &&
    "Segmenter" in Intl &&
    CSS.supports("color: color-mix(in lab, red, red)")
  );
}
