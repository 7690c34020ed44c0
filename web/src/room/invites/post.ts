import { unreachable } from "../../net/api";
import type { Connection, Reply } from "../../net/connection";
import type { ChatMessage } from "../../protocol.gen";
import { isAboutName } from "../names";

export const PATIENCE_MS = 8000;
/** An invite among this many last lines is still in view, and is not posted again. */
const LINES_IN_VIEW = 4;

type Lobby = Pick<Connection, "onMessage" | "onStatus" | "send">;
type Posting = { code: string; link: string; name: string | undefined };

function opens(lobby: Lobby): Promise<boolean> {
  return new Promise((resolve) => {
    lobby.onStatus((status) => status === "open" && resolve(true));
    setTimeout(resolve, PATIENCE_MS, false);
  });
}

/** Posts the bare link through a connection that was just made. A retry after a lost answer posts nothing twice. */
export async function postInvite(lobby: Lobby, { code, link, name }: Posting): Promise<Reply> {
  const lines: ChatMessage[] = [];
  lobby.onMessage((message) => message.type === "chat" && lines.push(message));
  // The history comes before the answer to a ping.
  if (!(await opens(lobby)) || !(await lobby.send({ type: "ping" })).ok) return unreachable;
  if (lines.slice(-LINES_IN_VIEW).some(({ invite }) => invite === code)) return { ok: true };
  const reply = await lobby.send({ type: "chat", text: link, name });
  // The lobby is stricter about names than a table is.
  return !reply.ok && isAboutName(reply.reason) ? lobby.send({ type: "chat", text: link }) : reply;
}
