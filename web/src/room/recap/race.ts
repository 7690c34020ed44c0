import { type Message, message } from "../../i18n";
import type { PastChange, RoomView } from "../../protocol.gen";
import type { NextDeal, Row } from "./standings";

/** Someone's part in a match. Whoever has left has no `points`, which went with the seat, unless they won the match. */
export type Lane = {
  row: Row;
  points?: number;
  /** How many of the points came from this round. */
  gain: number;
  /** From 1, among those with any points. Equal totals share a place. */
  place?: number;
  /** What their hand gave the round's winner. */
  worth?: number;
};

type Race = {
  goal: number;
  /** The leader first. */
  lanes: Lane[];
  champion?: Lane;
  /** What the round's winner scored. */
  haul?: Message;
  /** Even the round's winner has no points, as after the host changes the game or the goal. */
  restarted: boolean;
};

function beganMatchSinceRound(past: readonly PastChange[]): boolean {
  const events = past.flatMap((change) => change.events);
  const since = events.slice(events.findLastIndex(({ type }) => type === "ended") + 1);
  return since.some((event) => event.type === "table_changed" && event.new_match);
}

/** The match as it stands after a round, or null at a table with no goal. */
export function raceOf(
  view: RoomView,
  rows: readonly Row[],
  winner: Row | undefined,
  past: readonly PastChange[],
  winningTotal: number,
): Race | null {
  const { goal, champion, seats } = view;
  if (goal === null) return null;
  const scored = winner?.card?.scored ?? 0;
  const stayed = winner?.card?.left === false;
  // No points at all is no proof: a round can be won from hands of zeros.
  const wiped = beganMatchSinceRound(past);
  const restarted = champion === null && stayed && wiped && seats.every(({ points }) => points === 0);
  const counted = scored > 0 && !restarted;

  const lanes = rows.map((row): Lane => {
    const points = champion !== null && row === winner && winningTotal ? winningTotal : row.sitter?.points;
    return {
      row,
      points,
      gain: row === winner && counted ? Math.min(scored, points ?? 0) : 0,
      place: points ? 1 + seats.filter((other) => other.points > points).length : undefined,
      worth: counted && row.card && row !== winner ? (row.card.worth ?? 0) : undefined,
    };
  });
  // Only a round's winner can have reached the goal, and their seat may be somebody else's by now.
  const crowned = champion === null ? undefined : lanes.find(({ row }) => row === winner);
  const others = lanes.filter((lane) => lane !== crowned).toSorted((a, b) => (b.points ?? -1) - (a.points ?? -1));
  return {
    goal,
    restarted,
    champion: crowned,
    lanes: crowned ? [{ ...crowned, place: 1 }, ...others.map((lane) => behind(lane, crowned))] : others,
    haul: counted ? message("recap.haul", { points: scored }) : undefined,
  };
}

/** A champion who has left still holds first place. */
function behind(lane: Lane, champion: Lane): Lane {
  return lane.place && !champion.row.sitter?.points ? { ...lane, place: lane.place + 1 } : lane;
}

/** A row of a round played for no points, in its place in that round. */
export const unscored = (row: Row): Lane => ({ row, gain: 0, place: row.card?.place });

export function nextDeal(race: Race | null): NextDeal {
  if (!race) return "rematch";
  return race.champion || race.restarted ? "match" : "round";
}
