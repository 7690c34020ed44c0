const [LEFT_TO_RIGHT, AS_IT_STARTS, END] = ["\u2066", "\u2068", "\u2069"];

/** The blocks of Hebrew, Arabic and the other scripts that run right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** "+4", "3/25", "7-0", "/wild8/tv" and a lone "UNO!", whose signs would otherwise change sides. */
const FIGURES = /\+\d[\d,]*\d|\+\d|\d+ ?[/-] ?\d+|(?:\/\w+){2,}|^UNO!$/g;

/** Keeps a name or a code from reordering the sentence round it. Text that cannot is left as it is. */
export const isolate = (text: string, inRtl: boolean): string =>
  text !== "" && (inRtl || RIGHT_TO_LEFT.test(text)) ? AS_IT_STARTS + text + END : text;

/** For a sentence that runs right to left. */
export const isolateFigures = (sentence: string): string => sentence.replace(FIGURES, `${LEFT_TO_RIGHT}$&${END}`);
