import { isWild, needsColor } from "../cards/card";
import { cardName, colorWord, type Message, message } from "../i18n";
import type { Card, Challenge, RoomView, RoundView } from "../protocol.gen";
import { movesHandOf } from "./hands";
import { type DealtView, isDealt } from "./picture";
import { playerAt } from "./story";
import type { Scene } from "./style";
import { offers } from "./table";

/** "Red 1, Blue 5, Wild": choices, which take no "and". */
const choices = (options: Message[]) =>
  options.reduceRight((rest, first) => message("game.spoken.series", { first, rest }));

const playableCards = ({ moves }: RoundView): Card[] =>
  moves.flatMap((move) => (move.type === "play" ? move.card : []));

/** What a challenge asks, and what hangs on the answer. */
export const stakes = ({ seat, color }: Challenge, view: RoomView): Message =>
  message("game.stakes", { who: playerAt(view, seat), color: colorWord(color) });

function playOrDraw(round: RoundView): Message[] {
  const playable = playableCards(round);
  const top = { card: cardName(round.top), color: colorWord(round.color) };
  return [
    message("game.spoken.yourTurn"),
    message(isWild(round.top) ? "game.spoken.wildOnTop" : "game.spoken.onTop", top),
    playable.length > 0
      ? message("game.spoken.playable", { cards: choices(playable.map(cardName)) })
      : message("game.spoken.stuck"),
  ];
}

function playOrKeep(round: RoundView, drawn: Card): Message {
  if (offers(round, "pass")) return message("game.spoken.playOrKeep");
  return message(needsColor(drawn) ? "game.spoken.mustPlayWild" : "game.spoken.mustPlay");
}

function answerOrTake(view: DealtView, stack: number, challenge?: Challenge): Message[] {
  const answers = playableCards(view.round).map(cardName);
  return [
    message("game.spoken.yourTurn"),
    ...(answers.length > 0 ? [message("game.spoken.answers", { cards: choices(answers) })] : []),
    ...(challenge ? [stakes(challenge, view), message("game.spoken.challenge")] : []),
    message("game.spoken.take", { stack }),
  ];
}

function swap(view: DealtView): Message[] {
  const targets = view.round.moves.flatMap((move) =>
    move.type === "swap"
      ? message("game.spoken.target", { who: playerAt(view, move.seat), count: view.seats[move.seat]?.cards ?? 0 })
      : [],
  );
  return targets.length > 0 ? [message("game.spoken.swap", { targets: choices(targets) })] : [];
}

function ownTurn(view: DealtView): Message[] {
  const { round } = view;
  const { decision, drawn } = round;
  if (drawn) return [playOrKeep(round, drawn)];
  if (decision?.type === "answer_or_take") return answerOrTake(view, decision.stack, decision.challenge);
  if (decision?.type === "swap") return swap(view);
  if (decision?.type === "name_color") return [message("game.spoken.roulette")];
  return playOrDraw(round);
}

function theirTurn(view: DealtView): Message[] {
  const [twin] = playableCards(view.round);
  return [
    ...(twin ? [message("game.spoken.jumpIn", { card: cardName(twin) })] : []),
    message("game.spoken.theirTurn", { who: playerAt(view, view.round.turn) }),
  ];
}

/** All that someone who cannot see the table needs for their next move. */
export function prompt({ view, before, events }: Scene): Message[] {
  if (!isDealt(view) || view.round.result) return [];
  if (view.paused) {
    const known = before?.paused && before.host === view.host;
    return known ? [] : [message("game.spoken.paused", { who: playerAt(view, view.host) })];
  }
  if (view.round.step === before?.round?.step && !before.paused) return [];
  const { round, you } = view;
  const lines: Message[] = [];
  // Where hands move, a gap in the connection may hide that this one has.
  const mayHaveMoved = events.length === 0 && view.house_rules.seven_zero;
  const newHand =
    round.number !== before?.round?.number || mayHaveMoved || events.some((event) => movesHandOf(you, event));
  if (newHand && round.hand.length > 0) lines.push(message("game.spoken.hand", { cards: round.hand.map(cardName) }));
  if (you !== null && view.seats[you]?.uno === "due") lines.push(message("game.spoken.callUno"));
  return [...lines, ...(round.turn === you ? ownTurn(view) : theirTurn(view))];
}
