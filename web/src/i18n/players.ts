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

/** "#3f9a" for someone who could be taken for another of `among`, or for the reader; otherwise "". */
export function nameTag({ name, author }: Person, among: readonly Person[]): string {
  if (author === null) return "";
  const looks = atAGlance(name);
  const mistakable =
    looks === atAGlance(t("site.you")) ||
    among.some((other) => other.author !== author && other.name !== "" && atAGlance(other.name) === looks);
  return mistakable ? `#${author.slice(-TAG_LENGTH)}` : "";
}

/** "Sam", or "Sam #3f9a" when that is needed to tell who is meant. It is worded by `t` or `shownName`. */
export function distinctName(person: Person, among: readonly Person[]): string {
  const tag = nameTag(person, among);
  return tag === "" ? person.name : `${person.name} ${tag}`;
}
