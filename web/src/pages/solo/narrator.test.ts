import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Game } from "../../game/game";
import { paragraph } from "../../hud/words";
import type { Source } from "../../net/source";
import type { Card, Command, GameEvent, RoomView, RoundView, ServerMessage } from "../../protocol.gen";
import { soloStyle } from "./narrator";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const HAND: Card[] = ["blue-2", "red-7", "red-7"];
const AI_TURN: Partial<RoundView> = { turn: 1, moves: [] };

/** A game in which the player may play a Red 7, unless `round` says otherwise. */
function viewOf(round: Partial<RoundView>, aiCards: number): RoomView {
  const seats = [(round.hand ?? HAND).length, aiCards].map((cards) => ({ name: "", author: null, cards, uno: "none" }));
  const piles = { top: "red-3", color: "red", stack: 0, deck: 60, discard: 20, out_of_play: 0 };
  const turn = { number: 1, turns: 4, turn: 0, direction: 1, ms_left: null, result: null };
  const moves = [{ type: "play", card: "red-7" }];
  return { status: "playing", you: 0, seats, round: { ...piles, ...turn, hand: HAND, moves, ...round } } as RoomView;
}

/** A solo game whose server is the test. Its commands are never answered. */
function sitDown(round: Partial<RoundView> = {}) {
  let deliver = (_: ServerMessage) => {};
  const sent: Command[] = [];
  const source: Source = {
    onMessage(listener) {
      deliver = listener;
      return () => {};
    },
    onStatus: () => () => {},
    send: (command) => new Promise(() => sent.push(command)),
    history: async () => [],
  };
  const after = (ms: number, run: () => void) => {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  };
  const world = { clock: { now: Date.now, after }, playSound() {}, allowsMotion: () => true, isHidden: () => false };
  const game = new Game(source, soloStyle(), world);
  const messages: string[] = [];
  const pictures = [game.getState().picture];
  game.subscribe(({ table, picture }) => {
    const shown = table?.notice ?? table?.caption;
    const words = shown && paragraph([...shown.text, ...(shown.hint ?? [])]);
    if (words && words !== messages.at(-1)) messages.push(words);
    pictures.push(picture);
  });

  let step = 0;
  function receive(events: GameEvent[], next: Partial<RoundView>, aiCards = 3): void {
    deliver({ type: "state", version: ++step, events, view: viewOf({ step, ...next }, aiCards) });
  }
  function show(...frame: Parameters<typeof receive>): string | undefined {
    receive(...frame);
    vi.advanceTimersByTime(10_000);
    return messages.at(-1);
  }
  const picture = () => game.getState().table?.picture;
  function pick(card: Card): void {
    game.act({ type: "pick", id: picture()?.hand.find((piece) => piece.card === card)?.id ?? 0, touch: true });
  }
  const spoken = () => game.getState().spoken.map(({ text }) => paragraph(text));
  show([], round);
  return { game, sent, messages, pictures, picture, receive, show, pick, spoken };
}

const played = (seat: number, card: Card, color: RoundView["color"] = "red"): GameEvent[] => [
  { type: "played", seat, card, color },
];

test("a deal goes round one card at a time, and then a card is turned", () => {
  const { pictures, messages } = sitDown({ turns: 0 });
  const counts = pictures.map(({ hand, counts, pile }) => `${hand.length}${counts[1] ?? 0}${pile.length}`);
  expect([...new Set(counts)]).toEqual(["000", "100", "110", "210", "220", "320", "330", "331"]);
  expect(messages).toEqual(["Your turn! Click a card to play."]);
});

test.each<[Partial<RoundView>, string]>([
  [{ moves: [{ type: "draw" }] }, "Your turn! Click a card to play. No match: draw a card."],
  [{ top: "blue-skip", ...AI_TURN }, "The first card is Blue Skip, so the AI starts."],
  [{ top: "red-draw2", stack: 2 }, "The first card is Red +2. Stack on it or draw 2!"],
  [{ top: "wild-draw4", stack: 4, moves: [{ type: "draw" }] }, "The first card is Wild +4. Press DRAW CARD to take 4."],
])("the opening is explained: %j", (round, said) => {
  expect(sitDown({ turns: 0, ...round }).messages).toEqual([said]);
});

test("a game under way is shown at once, sorted", () => {
  const hands = sitDown().pictures.map(({ hand }) => hand.map(({ card }) => card).join());
  expect([...new Set(hands)]).toEqual(["", "red-7,red-7,blue-2"]);
});

test.each([0, 1])("of two equal cards, the one that was clicked flies (%i)", (index) => {
  const { game, picture, show } = sitDown();
  const id = picture()?.hand[index]?.id ?? 0;
  game.act({ type: "pick", id, touch: false });
  show(played(0, "red-7"), { hand: ["blue-2", "red-7"], top: "red-7", ...AI_TURN });
  expect(picture()?.pile.at(-1)?.id).toBe(id);
});

test("the AI's search is counted card by card, and recalled when it plays", () => {
  const { show, messages, spoken } = sitDown(AI_TURN);
  show([{ type: "drew", seat: 1, count: 2, reason: "turn" }], AI_TURN, 5);
  expect(messages.slice(1)).toEqual(["AI drew 1 card.", "AI drew 2 cards."]);
  expect(spoken().slice(1)).toEqual(["AI drew 2 cards."]);
  const said = show(played(1, "wild", "blue"), { top: "wild", color: "blue" }, 4);
  expect(said).toBe("AI drew 2 cards, then played Wild (Blue). Your turn!");
});

test("a skip says who moves again", () => {
  const yours = sitDown({ hand: [...HAND, "red-skip"] }).show(played(0, "red-skip"), { top: "red-skip" });
  expect(yours).toBe("You played Red Skip. AI is skipped. Your turn!");
  const theirs = sitDown(AI_TURN).show(played(1, "red-skip"), { top: "red-skip", ...AI_TURN }, 2);
  expect(theirs).toBe("AI played Red Skip. You are skipped!");
});

test("an empty deck is said, not passed over", () => {
  const said = sitDown().show([{ type: "drew", seat: 0, count: 0, reason: "turn" }], AI_TURN);
  expect(said).toBe("There are no cards left to draw.");
});

test("after missed moves the picture jumps to the truth, keeping the cards that stayed", () => {
  const { picture, receive } = sitDown();
  const kept = picture()?.hand[2];
  receive([], { hand: ["wild", "blue-2"], top: "green-9", color: "green", deck: 12 }, 9);
  expect(picture()).toMatchObject({ hand: [kept, { card: "wild" }], counts: [2, 9], color: "green", deck: 12 });
  expect(picture()?.pile.at(-1)?.card).toBe("green-9");
});

test("the pile keeps only its top cards, and a reshuffle sends all but one to the deck", () => {
  const { picture, show } = sitDown();
  for (let turn = 0; turn < 30; turn++) show(played(1, "red-3"), {});
  const pile = picture()?.pile;
  expect(pile).toHaveLength(8);
  expect(show([{ type: "reshuffled" }], { discard: 1 })).toBe("The discards are shuffled into a new deck. Your turn!");
  expect(picture()?.pile).toEqual(pile?.slice(-1));
});

test("a legal card clicked while the AI's move is still on show is played", () => {
  const { picture, pick, receive, sent } = sitDown(AI_TURN);
  receive(played(1, "red-5"), { top: "red-5" }, 2);
  expect(picture()?.turn).toBe(1);
  pick("red-7");
  expect(sent).toEqual([{ type: "play", step: 2, card: "red-7" }]);
});

test("a card clicked on the AI's turn is told to wait", () => {
  const { pick, sent, messages } = sitDown(AI_TURN);
  pick("red-7");
  expect([sent, messages.at(-1)]).toEqual([[], "Wait for your turn"]);
});

test("the verdict waits until the last card has been seen", () => {
  const { game, receive } = sitDown(AI_TURN);
  const result = { winner: 1, reason: "out" } as const;
  receive([...played(1, "red-5"), { type: "ended", ...result }], { top: "red-5", ...AI_TURN, result }, 0);
  vi.advanceTimersByTime(1000);
  expect(game.getState().table).toMatchObject({
    caughtUp: false,
    picture: { color: "red", pile: [{}, { card: "red-5" }] },
  });
  vi.advanceTimersByTime(500);
  expect(game.getState().table?.caughtUp).toBe(true);
});
