/** The solo game's name, as the two lines on its card backs, which can spell A to Z. */
export const NO_MERCY_TITLE = ["UNO", "No Mercy"] as const;
