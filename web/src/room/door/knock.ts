import { type Failure, getRoom, getSession, joinRoom } from "../../net/api";
import type { Ending } from "../../net/connection";
import { openAhead, seatSocketPath } from "../../net/socket";
import type { RoomSummary, Session } from "../../protocol.gen";
import { playerAnimal, playerName } from "../../settings";
import { isAboutName } from "../names";
import { type Errand, errandOnArrival } from "./errand";
import { isSeen } from "./whenSeen";

/** Obstacles that may clear, so the visitor's page keeps trying. */
const TEMPORARY = ["full", "started", "trouble", "no_socket", "no_watching"] as const;

export const KNOCK_EVERY_MS = 3000;

/** Why a visitor is left outside. */
export type Obstacle = (typeof TEMPORARY)[number] | Exclude<Ending, "seated">;

/** A way in. `joined` is a seat that this very knock took. */
export type Admission = { to: "seat" | "joined" | "watch"; code: string; session: Session; errand: Errand };

/** `solo` is the visitor's own solo game, which has a page of its own. `unseen` is a way in and a hidden page. */
type Answer = Admission | Obstacle | "solo" | "unseen";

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
  const animal = playerAnimal.getState();
  const joined = await joinRoom(code, { name: playerName.getState() ?? undefined, animal });
  // A remembered name that this server refuses must not cost the seat.
  return !joined.ok && isAboutName(joined.reason) ? joinRoom(code, { animal }) : joined;
}

/** What the door does for a visitor whose page is on a screen. */
function decide(room: RoomSummary, errand: Errand): "seat" | "join" | "watch" | "solo" | Obstacle {
  if (room.rules === "no_mercy") return room.seated ? "solo" : "gone";
  if (room.seated) return "seat";
  if (room.removed) return "blocked";
  if (errand.type === "left" || errand.type === "removed") return errand.type;
  if (errand.type === "watch") return room.no_watching ? "no_watching" : "watch";
  const hasRoom = room.status !== "playing" && room.open_seats > 0;
  // Somebody who wants their own seat back takes another only if they cannot ask.
  if (hasRoom && (!errand.claim || room.no_watching)) return "join";
  if (!room.no_watching) return "watch";
  return room.status === "playing" ? "started" : "full";
}

/**
 * One try at getting in. It looks before it joins, so that waiting visitors cause no refused requests.
 * With no `errand`, the visitor has only just arrived.
 */
async function tryDoor(typed: string, wanted?: Errand): Promise<Answer> {
  const room = await getRoom(typed);
  if (!room.ok) return obstacleOf(room);
  const session = await getSession();
  if (!session.ok) return "trouble";
  const { code } = room.value;
  const errand = wanted ?? errandOnArrival(code, session.value.author);
  const admission = (to: Admission["to"]) => ({ to, code, session: session.value, errand });
  const decision = decide(room.value, errand);
  if (decision !== "seat" && decision !== "join" && decision !== "watch") return decision;
  // A seat of the visitor's own waits too: its socket would take the hand back from a bot.
  if (!isSeen()) return "unseen";
  if (decision !== "join") return admission(decision);
  const joined = await join(code);
  if (joined.ok) return admission("joined");
  const obstacle = obstacleOf(joined);
  const wasBeaten = obstacle === "full" || obstacle === "started";
  return wasBeaten && !room.value.no_watching ? admission("watch") : obstacle;
}

let ahead: Promise<Answer> | undefined;

/** Makes the page's first knock before there is anything to show the answer. */
export function knockAhead(typed: string): void {
  ahead = tryDoor(typed).then((answer) => {
    // Only a new seat: it is taken between rounds, so its first frame has no clock to go stale while it waits.
    if (typeof answer !== "string" && answer.to === "joined") openAhead(seatSocketPath(answer.code));
    return answer;
  });
}

export function knock(typed: string, wanted?: Errand): Promise<Answer> {
  const answer = ahead ?? tryDoor(typed, wanted);
  ahead = undefined;
  return answer;
}
