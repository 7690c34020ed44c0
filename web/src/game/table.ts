import { needsColor } from "../cards/card";
import { colorWord, message } from "../i18n";
import type { Challenge, LegalMove, RoundView, Seat } from "../protocol.gen";
import { type Advice, adviceFor, type Position } from "./advice";
import type { Headline } from "./cues";
import { newCardCount } from "./history";
import { type DealtView, isDealt, type Picture, type Piece, playHeld } from "./picture";
import type { Compose, ShownCue, State } from "./state";
import { playerAt } from "./story";
import type { Caption } from "./style";

/** What to draw and what to offer while cards are out. Numbers in sets, `drawn` and `compose` are ids of pieces. */
export type Table = Pick<State, "notice" | "refused"> & {
  view: DealtView;
  /** With the viewer's own play in it while that is on its way. */
  picture: Picture;
  /** Whether the picture has reached the decision that the view is at. */
  caughtUp: boolean;
  myTurn: boolean;
  /** The viewer is out of the round, and their hand has gone. */
  sittingOut: boolean;
  compose: Compose;
  /** The card that stands above the rest: the one in `compose`, or else one just drawn or hinted at. */
  raised: number | null;
  /** False for a drawn wild that must be played, and for a Roulette's colour. */
  canPutDown: boolean;
  playable: ReadonlySet<number>;
  /** It is another's turn, and whatever is playable jumps in. */
  canJumpIn: boolean;
  /** The playable card just drawn. */
  drawn: number | null;
  /** Cards that came into the hand in the viewer's last move or since. */
  fresh: ReadonlySet<number>;
  canDraw: boolean;
  canKeep: boolean;
  /** The +4 that the viewer may challenge. */
  challenge: Challenge | null;
  /** The seats that the viewer may swap hands with. */
  swapTargets: readonly Seat[];
  canCallUno: boolean;
  catchable: readonly Seat[];
  canAskHint: boolean;
  awaitingHint: boolean;
  /** A hint, or one of a first game's pointers. */
  advice: Advice | null;
  /** A move is on its way to the server. */
  sending: boolean;
  /** Its answer is overdue. If it is a play, that is the top of the pile. */
  unconfirmed: boolean;
  /** Times on the game's clock. While the room stands still there are none, and the turn's clock stands at full. */
  turnClock: { deadline: number | null; totalSeconds: number } | null;
  unoSafeUntil: number | null;
  caption: Caption | null;
  cues: readonly ShownCue[];
  headline: { id: number; event: Headline } | null;
};

export const offers = (round: RoundView, type: LegalMove["type"]): boolean =>
  round.moves.some((move) => move.type === type);

/** The server lists a hand oldest first, and of two twins the newer has the higher id. */
function newestPieces(hand: readonly Piece[], round: RoundView, count: number): Set<number> {
  const ids = new Set<number>();
  for (const card of count > 0 ? round.hand.slice(-count) : []) {
    const piece = hand.findLast((held) => held.card === card && !ids.has(held.id));
    if (piece) ids.add(piece.id);
  }
  return ids;
}

function shownPicture({ picture, pending, returned, cues }: State, you: Seat | null): Picture {
  const lost = cues.find((cue) => cue.type === "lost_hand");
  if (lost) return { ...picture, hand: lost.hand };
  if (pending?.play && you !== null) return playHeld(picture, you, pending.play.piece, pending.play.color);
  if (returned === null) return picture;
  const hand = picture.hand.map(
    (piece): Piece => (piece.id === returned ? { id: piece.id, card: piece.card, from: "pile" } : piece),
  );
  return { ...picture, hand };
}

function shownCaption({ caption, lasting, cues }: State, view: DealtView): Caption | null {
  const dealing = cues.findLast((cue) => cue.type === "suspense");
  if (dealing) {
    return {
      text: [message("game.drawsUntil", { who: playerAt(view, dealing.seat), color: colorWord(dealing.color) })],
    };
  }
  if (lasting.length === 0) return caption;
  return { ...caption, text: [...new Set([...lasting, ...(caption?.text ?? [])])] };
}

export function tableOf(state: State): Table | null {
  const { view, pending, receivedAt, hint } = state;
  if (!view || !isDealt(view)) return null;
  const { round, you } = view;
  const picture = shownPicture(state, you);
  const caughtUp = picture.step === round.step;
  const free = caughtUp && !pending;
  const drawn = (free && picture.hand.findLast(({ card }) => card === round.drawn)?.id) || null;
  const mayPlay = ({ id, card }: Piece) =>
    free && (drawn ?? id) === id && round.moves.some((move) => move.type === "play" && move.card === card);
  const playable = new Set(picture.hand.filter(mayPlay).map(({ id }) => id));
  const drawnWild = round.drawn !== undefined && needsColor(round.drawn);
  const mustPlayWild = drawn !== null && playable.has(drawn) && drawnWild && !offers(round, "pass");
  const mustName = mustPlayWild || (free && offers(round, "name_color"));
  const challenge = round.decision?.type === "answer_or_take" ? round.decision.challenge : undefined;
  const inSuspense = state.cues.some(({ type }) => type === "suspense");
  // The call follows the play on the same socket, so it is in time though the view does not offer it yet.
  const goingToOne = !!pending?.play && picture.hand.length === 1 && you !== null && view.seats[you]?.uno !== "called";
  const still = view.paused || !view.seats.some(({ kind, connected }) => kind === "human" && connected);

  const table: Position = {
    view,
    picture,
    caughtUp,
    myTurn: you !== null && picture.turn === you && caughtUp && !pending?.play,
    sittingOut: you !== null && !!view.seats[you]?.folded && state.cues.every(({ type }) => type !== "lost_hand"),
    compose: mustName ? { type: "color", id: drawn } : state.compose,
    canPutDown: !mustName,
    playable,
    canJumpIn: round.turn !== you && playable.size > 0,
    drawn,
    fresh: newestPieces(picture.hand, round, caughtUp && !pending ? newCardCount(state.history, you) : 0),
    canDraw: free && offers(round, "draw"),
    canKeep: free && offers(round, "pass"),
    challenge: (free && offers(round, "challenge") && challenge) || null,
    swapTargets: free ? round.moves.flatMap((move) => (move.type === "swap" ? [move.seat] : [])) : [],
    canCallUno: offers(round, "call_uno") || (goingToOne && !view.house_rules.auto_uno && !view.paused),
    catchable: round.moves.flatMap((move) => (move.type === "catch_uno" ? [move.seat] : [])),
    canAskHint: !!view.hints && free && (round.turn === you || playable.size > 0) && !round.result && !view.paused,
    awaitingHint: hint === "asked",
    sending: pending !== null,
    unconfirmed: pending !== null && state.overdue,
    turnClock:
      round.ms_left === null || view.turn_seconds === null
        ? null
        : { deadline: still ? null : receivedAt + round.ms_left, totalSeconds: view.turn_seconds },
    unoSafeUntil: round.uno_ms_left === undefined || still ? null : receivedAt + round.uno_ms_left,
    caption: shownCaption(state, view),
    notice: state.notice,
    refused: state.refused,
    cues: state.cues,
    headline: inSuspense ? null : (state.cues.findLast((cue) => cue.type === "headline") ?? null),
  };
  const advice = adviceFor(table, hint === "asked" ? null : hint, state.lessons);
  const { compose } = table;
  return { ...table, advice, raised: compose.type === "idle" ? (drawn ?? advice?.lifts ?? null) : compose.id };
}

/** The size of the viewer's hand, which does not count a Roulette's cards until the last has landed. */
export function ownCount({ view, picture, cues }: Table): number {
  const dealing = cues.findLast((cue) => cue.type === "suspense");
  return dealing?.seat === view.you ? dealing.heldBefore : picture.hand.length;
}

/** The meter shows for this many cards before the limit: from 18 of Mayhem's 25. */
const WARNING_MARGIN = 7;

/** Whether a hand of this size is close to a knock-out. */
export const nearsLimit = (count: number, { hand_limit }: RoundView): boolean =>
  hand_limit !== undefined && count >= hand_limit - WARNING_MARGIN;

/** The seats drawn round the table, in playing order: from the viewer's left, or all of them for someone with none. */
export function otherSeats({ seats, you }: Pick<DealtView, "seats" | "you">): Seat[] {
  if (you === null) return [...seats.keys()];
  return seats.slice(1).map((_, index) => (you + 1 + index) % seats.length);
}

/** Who sits after the seat on turn, where that is not obvious. A card may still skip them. */
export function nextSeat({ view: { seats }, picture: { turn, direction } }: Table): Seat | null {
  const playing = [...seats.keys()].filter((seat) => !seats[seat]?.folded && seats[seat]?.kind !== "open");
  if (turn === null || playing.length < 3) return null;
  return playing.at((playing.indexOf(turn) + direction) % playing.length) ?? null;
}
