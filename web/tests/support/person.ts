import { expect } from "@playwright/test";
import WebSocket from "ws";
import type { Command, CreatedRoom, NewRoom, RoomView, ServerMessage } from "../../src/protocol.gen";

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

async function newToken(serverUrl: string): Promise<Record<string, string>> {
  const { token } = (await post(`${serverUrl}/api/players`, {})) as { token: string };
  return { authorization: `Bearer ${token}` };
}

/** Seats a person who has a token and a socket but no page, for seats whose screen a test never looks at. */
export async function seatPerson(serverUrl: string, code: string, name: string): Promise<Person> {
  const headers = await newToken(serverUrl);
  await post(`${serverUrl}/api/rooms/${code}/join`, { name }, headers);
  return connect(`${serverUrl}/api/rooms/${code}/socket`, headers, name);
}

/** Creates a room for a host who has no page. */
export async function hostRoom(serverUrl: string, room: NewRoom): Promise<[code: string, host: Person]> {
  const headers = await newToken(serverUrl);
  const { code } = (await post(`${serverUrl}/api/rooms`, room, headers)) as CreatedRoom;
  return [code, await connect(`${serverUrl}/api/rooms/${code}/socket`, headers, room.name ?? "The host")];
}

/** A watcher with no page. Given a name they ask for a seat, and given a `seat` too, for that one. */
export async function startWatching(serverUrl: string, code: string, name?: string, seat?: number): Promise<Person> {
  const headers = await newToken(serverUrl);
  const watcher = await connect(`${serverUrl}/api/rooms/${code}/watch`, headers, name ?? "A watcher");
  if (name) await watcher.send({ type: "ask_seat", name, seat });
  return watcher;
}

async function connect(url: string, headers: Record<string, string>, name: string) {
  const socket = new WebSocket(url.replace("http", "ws"), { headers });
  let closedWith: number | undefined;
  socket.on("close", (code) => {
    closedWith = code;
  });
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
    /** The code that the socket was closed with, once it has been. */
    closed: () => eventually(`${name}'s socket closes`, () => closedWith),
    /** Goes offline, keeping the seat. */
    disconnect: (): void => socket.close(),
  };
}

export type Person = Awaited<ReturnType<typeof connect>>;
