const CODE = /^[2-9A-HJKMNP-Z]{6}$/;
const IN_LINK = /\/play\/([a-z0-9-]+)/i;

/** The room code in whatever someone typed or pasted: " k7x q2m ", "K7X-Q2M", or a message holding the link. */
export function parseRoomCode(input: string): string | null {
  // Phones swap in other dashes, and some keyboards type full-width letters.
  const text = input.normalize("NFKC");
  const code = (IN_LINK.exec(text)?.[1] ?? text).replace(/[\s\p{Pd}\p{Cf}]/gu, "").toUpperCase();
  return CODE.test(code) ? code : null;
}
