import { shownName, t } from "./format";

const TAG_LENGTH = 4;

/** A seat, a line of the recap or the writer of a chat line. A bot has no `author`. */
export type Person = { name: string; author: string | null };

/** What is left of a name at a glance: no case, width, spacing or punctuation. */
const atAGlance = (name: string) =>
  shownName(name)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, "");

/** `nameTag` for many people at once, reading `among` only once. */
export function nameTagsAmong(among: readonly Person[]): (person: Person) => string {
  const reader = atAGlance(t("site.you"));
  const authorsByLooks = new Map<string, Set<string | null>>();
  for (const { name, author } of among.filter(({ name }) => name !== "")) {
    const looks = atAGlance(name);
    authorsByLooks.set(looks, (authorsByLooks.get(looks) ?? new Set<string | null>()).add(author));
  }
  return ({ name, author }) => {
    if (author === null) return "";
    const looks = atAGlance(name);
    const mistakable = looks === reader || [...(authorsByLooks.get(looks) ?? [])].some((other) => other !== author);
    return mistakable ? `#${author.slice(-TAG_LENGTH)}` : "";
  };
}

/** "#3f9a" for someone who could be taken for another of `among`, or for the reader; otherwise "". */
export const nameTag = (person: Person, among: readonly Person[]): string => nameTagsAmong(among)(person);

export const withTag = (name: string, tag: string): string => (tag === "" ? name : `${name} ${tag}`);

/** "Sam", or "Sam #3f9a" when that is needed to tell who is meant. It is worded by `t` or `shownName`. */
export const distinctName = (person: Person, among: readonly Person[]): string =>
  withTag(person.name, nameTag(person, among));
