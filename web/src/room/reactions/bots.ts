import { rouletteMs } from "../../game/style";
import type { Emoji, RoundEvent, Seat, SeatView, TableEvent } from "../../protocol.gen";

/** A bot takes a moment to notice, as a person would. */
const NOTICE_MS = 700;
const BIG_DRAW = 4;
const HUGE_DRAW = 8;

/** An event without the cards that only its own seat is shown. */
type PublicEvent = RoundEvent | TableEvent;
type Sitter = Pick<SeatView, "kind" | "kept_for">;

/** One change to a room, as every viewer gets it. No hand is in it. */
type Change = { code: string; version: number; events: readonly PublicEvent[]; seats: readonly Sitter[] };

type BotReaction = { seat: Seat; emoji: Emoji; delayMs: number };

/** Something that a bot reacts to by this `chance`. Any bot may, unless it befell one `seat`. */
type Occasion = { chance: number; emojis: Emoji[]; seat?: Seat; dealingMs?: number };

/** A bot that keeps a seat for somebody stays quiet, or would seem to speak for them. */
export const isBot = (seat: Sitter | undefined): boolean =>
  !!seat && seat.kind !== "human" && seat.kind !== "open" && seat.kept_for === undefined;

function isBadLuck(event: PublicEvent, seats: readonly Sitter[]): boolean {
  if (event.type === "skipped_all" || event.type === "swapped" || event.type === "hands_passed") return true;
  const hit = event.type === "drew" || event.type === "skipped" || event.type === "knocked_out";
  return hit && !isBot(seats[event.seat]);
}

function occasionOf(event: PublicEvent, { events, seats }: Change): Occasion | null {
  // Applause just as somebody suffers would be taken for a taunt.
  const mayPraise = (seat: Seat | null) =>
    seats[seat ?? -1]?.kind === "human" && !events.some((other) => isBadLuck(other, seats));
  if (event.type === "ended" && event.reason === "out" && mayPraise(event.winner))
    return { chance: 0.6, emojis: ["👏", "🎉"] };
  if (event.type === "uno_called" && mayPraise(event.seat)) return { chance: 0.2, emojis: ["👏", "👍"] };
  if (event.type === "uno_caught" && isBot(seats[event.seat]) && mayPraise(event.by))
    return { chance: 0.5, emojis: ["👏", "😮"], seat: event.seat };
  if (event.type !== "drew" || event.count < BIG_DRAW || !isBot(seats[event.seat])) return null;
  const { seat, count, reason } = event;
  const dealingMs = reason === "roulette" ? count * rouletteMs(count) : 0;
  return count < HUGE_DRAW
    ? { chance: 0.2, emojis: ["😮"], seat, dealingMs }
    : { chance: 0.35, emojis: ["😭"], seat, dealingMs };
}

/** From 0 up to 1, and the same for the same text in every browser. */
function roll(text: string): number {
  let hash = 0;
  for (const character of text) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}

/** What a bot makes of a change, which is usually nothing. Every viewer works out the same. */
export function botReaction(change: Change): BotReaction | null {
  const { code, version, events, seats } = change;
  // Several plays at once are a round that the bots finished by themselves, unwatched.
  if (events.filter(({ type }) => type === "played").length > 1) return null;
  const occasion = events.map((event) => occasionOf(event, change)).findLast((found) => found !== null);
  const rollFor = (what: string) => roll(`${code} ${version} ${what}`);
  if (!occasion || rollFor("whether") >= occasion.chance) return null;
  const oneOf = <Item>(items: Item[], what: string) => items[Math.floor(rollFor(what) * items.length)];
  const bots = [...seats.keys()].filter((seat) => isBot(seats[seat]));
  const seat = occasion.seat ?? oneOf(bots, "who");
  const emoji = oneOf(occasion.emojis, "which");
  return seat === undefined || !emoji ? null : { seat, emoji, delayMs: NOTICE_MS + (occasion.dealingMs ?? 0) };
}
