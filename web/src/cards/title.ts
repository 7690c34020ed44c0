/** The solo game's name, as the two lines on its card backs, which can spell A to Z. */
export const NO_MERCY_TITLE = ["UNO", "No Mercy"] as const;

/** Its short name, for a button, where it stays on one line. */
export const NO_MERCY_UNBROKEN = NO_MERCY_TITLE[1].replaceAll(" ", "\u00a0");
