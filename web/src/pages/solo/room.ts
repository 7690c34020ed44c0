import { createRoom, getRoom, type Result } from "../../net/api";
import type { RoomSummary } from "../../protocol.gen";
import { soloRoom } from "../../settings";

let openedBefore = false;

/** The browser says "reload" for as long as the document lives, whichever page was reloaded and wherever it went. */
function justRefreshed(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return !openedBefore && load?.type === "reload" && new URL(load.name).pathname === location.pathname;
}

/** A refresh keeps even a finished game on show; someone who comes back later wants a new one. */
function worthResuming({ seated, rules, status }: RoomSummary, refreshed: boolean): boolean {
  return seated && rules === "no_mercy" && (status === "playing" || refreshed);
}

/** The code of this browser's game: the one under way, or a new one if that is gone. */
export async function findOrDealRoom(): Promise<Result<string>> {
  const room = await findOrDeal(justRefreshed());
  openedBefore ||= room.ok;
  return room;
}

async function findOrDeal(refreshed: boolean): Promise<Result<string>> {
  const remembered = soloRoom.getState();
  if (remembered) {
    const room = await getRoom(remembered);
    if (room.ok && worthResuming(room.value, refreshed)) return { ok: true, value: remembered };
    // A server that cannot answer now may still hold the game, so it is not dealt over.
    if (!room.ok && room.code !== "room_not_found" && room.code !== "bad_request") return room;
  }
  const created = await createRoom({ rules: "no_mercy" });
  if (!created.ok) return created;
  soloRoom.set(created.value.code);
  return { ok: true, value: created.value.code };
}
