import { expect, test, vi } from "vitest";
import { Connection, type Diagnosis } from "./connection";
import { inviteLink } from "./invite";
import { FakeSocket, latest, sockets } from "./sockets.fixture";

const wake = () => document.dispatchEvent(new Event("visibilitychange"));

function connect(diagnose?: () => Promise<Diagnosis>) {
  const connection = new Connection("/socket", diagnose);
  latest().accept();
  return connection;
}

test("each command gets its own reply, or `offline` if the socket drops first", async () => {
  const { send } = connect();
  const replies = [send({ type: "start" }), send({ type: "rematch" }), send({ type: "leave" })];
  const [first, second] = latest().sent;
  latest().deliver({ type: "error", id: second?.id, code: "not_host", key: "not_host", message: "No." });
  latest().deliver({ type: "ok", id: first?.id });
  latest().close();
  expect(await Promise.all([...replies, send({ type: "start" })])).toMatchObject([
    { ok: true },
    { ok: false, code: "not_host", reason: { key: "not_host", message: "No." } },
    { code: "offline", unanswered: true },
    { code: "offline" },
  ]);
  expect(await send({ type: "start" })).not.toHaveProperty("unanswered");
});

test.each([
  ["after a ping that went unanswered", () => vi.advanceTimersByTime(10_000), () => {}],
  ["though other messages still arrive", () => {}, () => latest().deliver({ type: "reaction" })],
])("an unanswered command has the socket replaced within four seconds, %s", (_, before, after) => {
  const { send } = connect();
  before();
  void send({ type: "call_uno" });
  after();
  vi.advanceTimersByTime(3499);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(10);
  expect(sockets).toHaveLength(2);
});

test.each([
  ["leave", "left"],
  ["draw", "removed"],
] as const)("a seat that is gone after an unanswered %s counts as %s", async (type, ending) => {
  const connection = connect(async () => "removed");
  void connection.send({ type, step: 1 });
  await vi.advanceTimersByTimeAsync(3510);
  latest().close();
  await vi.advanceTimersByTimeAsync(0);
  expect(connection.status).toBe(ending);
});

test("sockets that keep failing while HTTP works are reported, and still retried", async () => {
  const connection = new Connection("/socket", async () => "welcome");
  const statuses: string[] = [];
  for (let attempt = 0; attempt < 4; attempt++) {
    latest().close();
    await vi.advanceTimersToNextTimerAsync();
    statuses.push(connection.status);
  }
  latest().accept();
  expect([...statuses, connection.status]).toEqual(["reconnecting", "reconnecting", "no_socket", "no_socket", "open"]);
});

test("retries wait twice as long each time, up to a ceiling, and start afresh after a message", () => {
  connect();
  const wait = () => {
    const start = Date.now();
    latest().close();
    vi.advanceTimersToNextTimer();
    return Date.now() - start;
  };
  expect(Array.from({ length: 7 }, wait)).toEqual([400, 800, 1600, 3200, 6400, 8000, 8000]);
  latest().accept();
  latest().deliver({ type: "reaction" });
  expect(wait()).toBe(400);
});

test("a quiet socket is pinged, kept while it answers and replaced when it does not", () => {
  const connection = connect();
  vi.advanceTimersByTime(10_000);
  expect(latest().sent).toMatchObject([{ type: "ping" }]);
  latest().deliver({ type: "ok", id: latest().sent[0]?.id });
  vi.advanceTimersByTime(15_999);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(10);
  expect(sockets).toHaveLength(2);
  expect(connection.status).toBe("reconnecting");
});

test("waking checks an open socket quickly, and skips the wait for a lost one", () => {
  connect();
  wake();
  vi.advanceTimersByTime(2510);
  expect(sockets).toHaveLength(2);
  latest().close();
  wake();
  expect(sockets).toHaveLength(3);
});

function hideFor(ms: number, pointer: "coarse" | "fine") {
  vi.stubGlobal("matchMedia", (query: string) => ({ matches: query === `(pointer: ${pointer})` }));
  Object.assign(document, { visibilityState: "hidden" });
  wake();
  // No timer runs in a suspended page.
  vi.setSystemTime(Date.now() + ms);
  Object.assign(document, { visibilityState: "visible" });
  wake();
}

test("a phone that slept drops what was queued and reconnects, without saying so", () => {
  const connection = connect();
  const heard: unknown[] = [];
  connection.onMessage((message) => heard.push(message));
  connection.onStatus((status) => heard.push(status));
  const old = latest();
  hideFor(3001, "coarse");
  old.deliver({ type: "state", view: "stale" });
  latest().accept();
  latest().deliver({ type: "state", view: "fresh" });
  wake();
  expect(heard).toEqual([{ type: "state", view: "fresh" }]);
  expect(sockets).toHaveLength(2);
});

test("a phone that wakes without a network says so soon", () => {
  const connection = connect();
  hideFor(60_000, "coarse");
  vi.advanceTimersByTime(2500);
  expect(connection.status).toBe("reconnecting");
});

test.each([
  [3000, "coarse"],
  [60_000, "fine"],
] as const)("%i ms hidden with a %s pointer keeps the socket", (ms, pointer) => {
  connect();
  hideFor(ms, pointer);
  expect(sockets).toMatchObject([{ sent: [{ type: "ping" }] }]);
});

test("a socket that never opens is given up for another", () => {
  new Connection("/socket");
  vi.advanceTimersByTime(6400);
  expect(sockets.map((socket) => socket.readyState)).toEqual([FakeSocket.CLOSED, FakeSocket.CONNECTING]);
});

test.each([
  [4000, "left"],
  [4002, "gone"],
  [4003, "seated"],
])("close code %i ends the connection for good", (code, status) => {
  const connection = connect();
  latest().close(code);
  wake();
  vi.advanceTimersByTime(60_000);
  expect([connection.status, sockets.length]).toEqual([status, 1]);
});

test.each(["blocked", "removed", "no_watching"] as const)(
  "being put out ends as %s if the server says so",
  async (why) => {
    const connection = connect(async () => why);
    latest().close(4001);
    await vi.advanceTimersByTimeAsync(60_000);
    expect([connection.status, sockets.length]).toEqual([why, 1]);
  },
);

test("being put out is not given a reason that the server did not give", async () => {
  const connection = connect(async () => null);
  latest().close(4001);
  await vi.advanceTimersByTimeAsync(400);
  expect([connection.status, sockets.length]).toEqual(["reconnecting", 2]);
});

test("a restart is retried at once, and a room that is gone stops the retries", async () => {
  const connection = connect(async () => "gone");
  latest().close(1012);
  vi.advanceTimersByTime(0);
  latest().close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([connection.status, sockets.length]).toEqual(["gone", 2]);
});

test.each([
  ["http://localhost:8080", null, "http://10.0.0.5:8080"],
  ["http://127.0.0.1:8080", null, "http://10.0.0.5:8080"],
  ["http://[::1]:8080", null, "http://10.0.0.5:8080"],
  ["http://den.local:8080", null, "http://den.local:8080"],
  ["http://localhost:8080", "https://cards.test/", "https://cards.test"],
])("from %s with public URL %s, invite links start %s", (origin, public_url, base) => {
  expect(inviteLink("K7XQ2M", { public_url, lan_url: "http://10.0.0.5:8080" }, origin)).toBe(
    `${base}/wild8/play/K7XQ2M`,
  );
});
