import { type Failure, getRoom, getSession, joinRoom } from "../../net/api";
import type { Ending } from "../../net/connection";
import type { Session } from "../../protocol.gen";
import { playerName } from "../../settings";
import { isAboutName } from "../names";
import { isSeen } from "./whenSeen";

/** Obstacles that may clear, so the visitor's page keeps trying. */
const TEMPORARY = ["full", "started", "trouble", "no_socket", "no_watching"] as const;

/** Why a visitor has no seat. */
export type Obstacle = (typeof TEMPORARY)[number] | Exclude<Ending, "seated">;

/** `solo` is the visitor's own solo game, which has a page of its own. `unseen` is a free seat and a hidden page. */
type Answer = { code: string; session: Session } | Obstacle | "solo" | "unseen";

export const isTemporary = (answer: Answer): boolean => TEMPORARY.some((obstacle) => obstacle === answer);

const OBSTACLES: Partial<Record<Failure["code"], Obstacle>> = {
  room_full: "full",
  round_in_progress: "started",
  room_not_found: "gone",
  bad_request: "gone",
  // The token was issued a moment ago, so the browser did not keep it.
  unauthorized: "cookies",
};

export const obstacleOf = ({ code, reason }: Failure): Obstacle =>
  reason.key === "removed" ? "blocked" : (OBSTACLES[code] ?? "trouble");

async function join(code: string) {
  const joined = await joinRoom(code, playerName.getState() ?? undefined);
  // A remembered name that this server refuses must not cost the seat.
  return !joined.ok && isAboutName(joined.reason) ? joinRoom(code) : joined;
}

/** One try at taking a seat. It looks before it joins, so that waiting visitors cause no refused requests. */
export async function knock(code: string): Promise<Answer> {
  const room = await getRoom(code);
  if (!room.ok) return obstacleOf(room);
  const session = await getSession();
  if (!session.ok) return "trouble";
  const { seated, removed, status, open_seats, rules } = room.value;
  if (rules === "no_mercy") return seated ? "solo" : "gone";
  const seat = { code: room.value.code, session: session.value };
  if (seated) return seat;
  if (removed) return "blocked";
  if (status === "playing") return "started";
  if (open_seats === 0) return "full";
  if (!isSeen()) return "unseen";
  const joined = await join(seat.code);
  return joined.ok ? seat : obstacleOf(joined);
}
