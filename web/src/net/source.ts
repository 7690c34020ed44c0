import type { PastChange, RoomSummary, ServerMessage } from "../protocol.gen";
import { getHistory, getRoom, getSession, roomPath } from "./api";
import { Connection, type Diagnosis } from "./connection";

/** One state of a room, with the events that led to it. */
export type Frame = Extract<ServerMessage, { type: "state" }>;

/** Where a game's frames come from and its commands go, whoever is looking. */
export type Source = Pick<Connection, "onMessage" | "onStatus" | "send"> & {
  /** The latest changes of the current round, oldest first. Empty if they cannot be had. */
  history(): Promise<PastChange[]>;
};

/** Asks the server about the room, and leaves it to `judge` once the room and the token are known to be there. */
export function diagnoseBy(code: string, judge: (room: RoomSummary) => Diagnosis): () => Promise<Diagnosis> {
  return async () => {
    const room = await getRoom(code);
    if (room.ok) return judge(room.value);
    if (room.code === "unauthorized") return "cookies";
    return room.code === "room_not_found" ? "gone" : null;
  };
}

function diagnoseSeat(code: string): () => Promise<Diagnosis> {
  const sessionAtFirst = getSession();
  const diagnose = diagnoseBy(code, ({ seated, removed }) => {
    if (seated) return "welcome";
    return removed ? "blocked" : "removed";
  });
  return async () => {
    const diagnosis = await diagnose();
    if (diagnosis !== "removed") return diagnosis;
    const [first, latest] = await Promise.all([sessionAtFirst, getSession()]);
    return first.ok && latest.ok && first.value.author !== latest.value.author ? "cookies" : diagnosis;
  };
}

/** For a player who holds a seat in the room. */
export function connectToRoom(code: string): Connection & Source {
  const connection = new Connection(`${roomPath(code)}/socket`, diagnoseSeat(code));
  return Object.assign(connection, {
    async history() {
      const history = await getHistory(code);
      return history.ok ? history.value.changes : [];
    },
  });
}
