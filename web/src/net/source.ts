import type { PastChange, ServerMessage } from "../protocol.gen";
import { getHistory, getRoom, getSession, type Result, roomPath } from "./api";
import { Connection, type Diagnosis } from "./connection";

/** One state of a room, with the events that led to it. */
export type Frame = Extract<ServerMessage, { type: "state" }>;

/** Where a game's frames come from and its commands go, whoever is looking. */
export type Source = Pick<Connection, "onMessage" | "onStatus" | "send"> & {
  /** The latest changes of the current round, oldest first. Empty if they cannot be had. */
  history(): Promise<PastChange[]>;
};

async function diagnoseSeat(code: string, sessionAtFirst: Promise<Result<{ author: string }>>): Promise<Diagnosis> {
  const room = await getRoom(code);
  if (!room.ok) {
    if (room.code === "unauthorized") return "cookies";
    return room.code === "room_not_found" ? "gone" : null;
  }
  if (room.value.seated) return "welcome";
  const [first, latest] = await Promise.all([sessionAtFirst, getSession()]);
  if (first.ok && latest.ok && first.value.author !== latest.value.author) return "cookies";
  return room.value.removed ? "blocked" : "removed";
}

/** For a player who holds a seat in the room. */
export function connectToRoom(code: string): Connection & Source {
  const session = getSession();
  const connection = new Connection(`${roomPath(code)}/socket`, () => diagnoseSeat(code, session));
  return Object.assign(connection, {
    async history() {
      const history = await getHistory(code);
      return history.ok ? history.value.changes : [];
    },
  });
}
