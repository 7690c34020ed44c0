const LINK = /(?:https?:\/\/)?[\w.:[\]-]+\/wild8\/play\/\w*\/?(?:\.(?=\s|$))?/gi;

/**
 * What the writer said round an invite link. The address is never shown: a program can have the server take any
 * address for its own.
 */
export function wordsRoundLink(text: string): string {
  const words = text.replace(LINK, " ").replace(/ +/g, " ").trim();
  return /[^\p{P}\s]/u.test(words) ? words : "";
}
