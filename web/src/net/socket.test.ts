import { expect, test, vi } from "vitest";
import { openAhead, openSocket } from "./socket";
import { FakeSocket, latest } from "./sockets.fixture";

test.each([
  ["is kept once the page has claimed it", true, FakeSocket.CONNECTING],
  ["is closed if the page never comes", false, FakeSocket.CLOSED],
])("a socket opened ahead %s", (_, claimed, state) => {
  openAhead("/socket");
  const early = latest();
  if (claimed) expect(openSocket("/socket")).toBe(early);
  vi.runAllTimers();
  expect(early.readyState).toBe(state);
  expect(openSocket("/socket")).not.toBe(early);
});
