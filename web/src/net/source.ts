import type { PastChange, RoomSummary, ServerMessage } from "../protocol.gen";
import { getHistory, getRoom, getSession } from "./api";
import { Connection, type Diagnosis } from "./connection";
import { seatSocketPath } from "./socket";

/** One state of a room, with the events that led to it. */
export type Frame = Extract<ServerMessage, { type: "state" }>;

/** Where a game's frames come from and its commands go, whoever is looking. */
export type Source = Pick<Connection, "onMessage" | "onStatus" | "send"> & {
  /** The latest changes of the current round, oldest first. Empty if they cannot be had. */
  history(): Promise<PastChange[]>;
};

/** Asks the server about the room, and leaves it to `judge` once the room and the token are known to be there. */
export function diagnoseBy(code: string, judge: (room: RoomSummary) => Diagnosis): () => Promise<Diagnosis> {
  const sessionAtFirst = getSession();
  return async () => {
    const room = await getRoom(code);
    if (!room.ok) {
      if (room.code === "unauthorized") return "cookies";
      return room.code === "room_not_found" ? "gone" : null;
    }
    const [first, latest] = await Promise.all([sessionAtFirst, getSession()]);
    return first.ok && latest.ok && first.value.author !== latest.value.author ? "cookies" : judge(room.value);
  };
}

function judgeSeat({ seated, removed }: RoomSummary): Diagnosis {
  if (seated) return "welcome";
  return removed ? "blocked" : "removed";
}

/** For a player who holds a seat in the room. */
export function connectToRoom(code: string): Connection & Source {
  const connection = new Connection(seatSocketPath(code), diagnoseBy(code, judgeSeat));
  return Object.assign(connection, {
    async history() {
      const history = await getHistory(code);
      return history.ok ? history.value.changes : [];
    },
  });
}
