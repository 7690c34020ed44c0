import { expect } from "@playwright/test";
import WebSocket from "ws";
import type { Command, RoomView, ServerMessage } from "../../src/protocol.gen";

/** A command whose `step`, if it takes one, is left for `send` to fill in. */
type Order<Each = Command> = Each extends Command ? Omit<Each, "step"> & { step?: number } : never;
type Answer = Extract<ServerMessage, { type: "ok" | "error" }>;

async function post(url: string, body: object, headers: Record<string, string> = {}): Promise<unknown> {
  const response = await fetch(url, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

/** Seats a person who has a token and a socket but no page, for seats whose screen a test never looks at. */
export async function seatPerson(serverUrl: string, code: string, name: string) {
  const { token } = (await post(`${serverUrl}/api/players`, {})) as { token: string };
  const headers = { authorization: `Bearer ${token}` };
  const room = `${serverUrl}/api/rooms/${code}`;
  await post(`${room}/join`, { name }, headers);

  const socket = new WebSocket(`${room.replace("http", "ws")}/socket`, { headers });
  const answers = new Map<string | undefined, Answer>();
  let latest: RoomView | undefined;
  let sent = 0;
  socket.on("message", (text: Buffer) => {
    const message = JSON.parse(String(text)) as ServerMessage;
    if (message.type === "state") latest = message.view;
    if (message.type === "ok" || message.type === "error") answers.set(message.id, message);
  });

  async function eventually<Found>(message: string, find: () => Found | false | undefined): Promise<Found> {
    await expect.poll(find, { message, intervals: [10] }).toBeTruthy();
    return find() as Found;
  }

  function exchange(command: Order): Promise<Answer> {
    const id = String(++sent);
    socket.send(JSON.stringify({ ...command, id }));
    return eventually(`${name}'s ${command.type} is answered`, () => answers.get(id));
  }

  /** The latest view, once it passes the test. */
  const until = (wanted: (view: RoomView) => unknown = () => true) =>
    eventually(`${name} sees ${wanted}`, () => latest && Boolean(wanted(latest)) && latest);

  /** Sends a command at the current step, and gives the server's answer, which may be a refusal. */
  async function attempt(command: Order): Promise<Answer> {
    // A change that a page has already shown may still be on its way to this socket.
    await exchange({ type: "ping" });
    return exchange({ step: latest?.round?.step, ...command });
  }

  await until();
  return {
    until,
    attempt,
    /** As `attempt`, but a refusal fails the test. */
    async send(command: Order): Promise<void> {
      expect(await attempt(command), `${name}'s ${command.type}`).toMatchObject({ type: "ok" });
    },
    /** Goes offline, keeping the seat. */
    disconnect: (): void => socket.close(),
  };
}

export type Person = Awaited<ReturnType<typeof seatPerson>>;
