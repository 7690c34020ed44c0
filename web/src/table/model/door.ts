import { rememberedName } from "../../connection/storage";
import { getRoom, getSession, joinRoom } from "../../net/api";
import type { Session } from "../../protocol.gen";

/** Why a visitor has no seat. */
export type Obstacle = "full" | "started" | "trouble" | "unknown" | "blocked" | "removed" | "left";
type Entry = { code: string; session: Session } | Obstacle | "solo";

/** Obstacles that may clear, so the visitor's page keeps knocking. */
export const isTemporary = (obstacle: Obstacle) => ["full", "started", "trouble"].includes(obstacle);

/** One try at taking a seat. It looks before it joins, so that waiting visitors cause no refused requests. */
export async function knock(code: string): Promise<Entry> {
  const session = await getSession();
  if (!session.ok) return "trouble";
  const room = await getRoom(code);
  if (!room.ok) return room.code === "room_not_found" || room.code === "bad_request" ? "unknown" : "trouble";
  const { seated, status, open_seats, rules } = room.value;
  if (rules !== "wild8") return seated ? "solo" : "unknown";
  const seat = { code: room.value.code, session: session.value };
  if (seated) return seat;
  if (status === "playing") return "started";
  if (open_seats === 0) return "full";

  const name = rememberedName();
  let joined = await joinRoom(code, name);
  // A remembered name that this server refuses must not cost the seat.
  if (name && !joined.ok && ["blocked", "too_long", "bad_request"].includes(joined.code)) joined = await joinRoom(code);
  if (joined.ok) return seat;
  const obstacles: Partial<Record<typeof joined.code, Obstacle>> = {
    room_full: "full",
    round_in_progress: "started",
    room_not_found: "unknown",
    blocked: "blocked",
  };
  return obstacles[joined.code] ?? "trouble";
}
