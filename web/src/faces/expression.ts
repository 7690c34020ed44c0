export const EXPRESSIONS = ["calm", "grin", "flinch", "nervous", "sad"] as const;

export type Expression = (typeof EXPRESSIONS)[number];
