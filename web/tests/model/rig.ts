import { readFileSync } from "node:fs";
import { Game } from "../../src/game/game";
import type { BigMoment } from "../../src/game/moments";
import { tableNarrator } from "../../src/game/narrator";
import { BRISK, type Pace, type Style } from "../../src/game/style";
import type { Clock } from "../../src/game/surroundings";
import type { Table } from "../../src/game/table";
import { paragraph } from "../../src/hud/words";
import type { Reply } from "../../src/net/connection";
import type { Frame } from "../../src/net/source";
import type { Card, Command, History, PastChange, ServerMessage } from "../../src/protocol.gen";

export const RECORDINGS = [
  "duel",
  "four-seats",
  "solo",
  "stack",
  "match",
  "swap",
  "last-card-swap",
  "jump-in",
  "zero-jump",
  "bluff",
  "no-bluff",
  "mayhem",
  "knock-out",
  "bots-finish",
  "strict",
  "forced",
  "table",
  "deal-again",
] as const;

/** What a real server sent to seat 0; see recordings/record.ts. */
export function recording(name: (typeof RECORDINGS)[number]) {
  const text = readFileSync(new URL(`recordings/${name}.jsonl`, import.meta.url), "utf8");
  const lines: ((Frame | History) & { mark?: string })[] = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const frames = lines.filter((line) => "view" in line);
  function indexOf(mark: string): number {
    const index = frames.findIndex((frame) => frame.mark === mark);
    if (index < 0) throw new Error(`No frame is marked "${mark}"`);
    return index;
  }
  return {
    frames: frames as Frame[],
    history: lines.find((line) => "changes" in line)?.changes ?? [],
    at: (mark: string) => frames[indexOf(mark)] as Frame,
    upTo: (mark: string) => frames.slice(0, indexOf(mark) + 1) as Frame[],
  };
}

/** The frame that a new socket starts with. */
export const onArrival = (frame: Frame): Frame => ({ ...frame, events: [] });

/** What somebody with no seat would have been sent. */
export function unseated({ view, events, ...frame }: Frame): Frame {
  const round = view.round && { ...view.round, hand: [], moves: [], drawn: undefined, refusals: undefined };
  return { ...frame, view: { ...view, you: null, round }, events: events.map(({ cards, ...event }) => event) };
}

/** A clock that moves only when it is told to. */
export function manualClock() {
  let now = 0;
  const timers = new Set<{ at: number; run: () => void }>();
  const clock: Clock = {
    now: () => now,
    after(ms, run) {
      const timer = { at: now + ms, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  function advance(ms: number): void {
    const end = now + ms;
    for (;;) {
      const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      timers.delete(next);
      now = Math.max(now, next.at);
      next.run();
    }
    now = end;
  }
  /** Time passes and no timer runs, as on a busy or frozen page. */
  function stall(ms: number): void {
    now += ms;
  }
  return { clock, advance, stall };
}

export const TRAILING: Pace = { trails: true, shuffleMs: 400, dealMs: () => 80, flightMs: 400, drawMs: () => 200 };

export const LOST: Reply = { ok: false, code: "offline", reason: { key: "offline" }, unanswered: true };

export const STALE: Reply = { ok: false, code: "stale_step", reason: { key: "stale_step" } };

/** Lets every promise that can settle do so. */
export const flush = () => new Promise((done) => setImmediate(done));

type Options = Partial<Style> & { history?: PastChange[]; hidden?: boolean; motion?: boolean };

/** A game that has been sent `frames`, with the test as its server and its clock. */
export function sitDown(frames: Frame[], { history = [], hidden = false, motion = true, ...style }: Options = {}) {
  const { clock, advance, stall } = manualClock();
  const sent: { command: Command; answer: (reply: Reply) => void }[] = [];
  const sounds: string[] = [];
  const heats: number[] = [];
  const listeners: ((message: ServerMessage) => void)[] = [];
  let historyRequests = 0;
  const game = new Game(
    {
      onMessage: (listener) => {
        listeners.push(listener);
        return () => {};
      },
      onStatus: () => () => {},
      send: (command) => new Promise((answer) => sent.push({ command, answer })),
      history: async () => {
        historyRequests += 1;
        return history;
      },
    },
    { pace: () => BRISK, narrator: tableNarrator, confirmsTouch: true, ...style },
    {
      clock,
      playSound(name, _delayMs, heat) {
        sounds.push(name);
        if (heat !== undefined) heats.push(heat);
      },
      allowsMotion: () => motion,
      isHidden: () => hidden,
    },
  );

  const moments = new Map<number, BigMoment & { at: number }>();
  game.subscribe(() => {
    for (const cue of game.getState().cues)
      if (cue.type === "moment" && !moments.has(cue.id)) moments.set(cue.id, { ...cue.moment, at: clock.now() });
  });

  function deliver(...messages: ServerMessage[]): void {
    for (const message of messages) for (const listener of listeners) listener(message);
  }

  function table(): Table {
    const { table } = game.getState();
    if (!table) throw new Error("No cards are out");
    return table;
  }

  function idOf(card: Card, twin = 0): number {
    const piece = table().picture.hand.filter((held) => held.card === card)[twin];
    if (!piece) throw new Error(`${card} is not in the hand`);
    return piece.id;
  }

  const cardsOf = (ids: ReadonlySet<number>) =>
    table().picture.hand.flatMap(({ id, card }) => (ids.has(id) ? card : []));

  deliver(...frames);
  return {
    game,
    advance,
    stall,
    deliver,
    sounds,
    /** How hard each big moment sounded. */
    heats,
    /** Every big moment that was put on show, and when. */
    moments: () => [...moments.values()],
    showTab() {
      hidden = false;
    },
    table,
    idOf,
    historyRequests: () => historyRequests,
    commands: () => sent.map(({ command }) => command),
    async answer(index: number, reply: Reply = { ok: true }) {
      sent[index]?.answer(reply);
      await flush();
    },
    click: (card: Card, twin = 0) => game.act({ type: "pick", id: idOf(card, twin), touch: false }),
    tap: (card: Card) => game.act({ type: "pick", id: idOf(card), touch: true }),
    hand: () => table().picture.hand.map(({ card }) => card),
    top: () => table().picture.pile.at(-1),
    playable: () => cardsOf(table().playable),
    stamps: () => table().cues.flatMap((cue) => (cue.type === "stamp" ? `${cue.kind} on ${cue.seat}` : [])),
    fresh: () => cardsOf(table().fresh),
    caption: () => paragraph(table().caption?.text ?? []),
    notice: () => paragraph(game.getState().notice?.text ?? []),
    spoken: () => game.getState().spoken.map(({ text }) => paragraph(text)),
    history: () => game.getState().history.map(({ text }) => paragraph(text)),
  };
}
