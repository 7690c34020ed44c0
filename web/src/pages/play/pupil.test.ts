import { afterEach, expect, test, vi } from "vitest";
import type { RoomView } from "../../protocol.gen";

afterEach(() => vi.unstubAllGlobals());

/** A fresh page in a browser whose storage holds this. */
async function open(stored: Map<string, string>) {
  vi.resetModules();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
  return (await import("./pupil")).pupil;
}

const at = (code: string) => ({ code }) as RoomView;

test("a newcomer's lessons follow them to another table, until each is learnt", async () => {
  const stored = new Map([["wild8.tables", "code=AAAAAA&author=p1"]]);
  const first = await open(stored);
  expect(first.toLearn(at("AAAAAA"))).toEqual(["play", "draw", "uno"]);
  first.learn("play");
  const second = await open(stored);
  expect(second.toLearn(at("BBBBBB"))).toEqual(["draw", "uno"]);
  second.learn("draw");
  second.learn("uno");
  expect((await open(stored)).toLearn(at("AAAAAA"))).toEqual([]);
});

test.each([
  ["wild8.tables", "code=BBBBBB&author=p1"],
  ["wild8.no-mercy-room", "BBBBBB"],
  ["wild8.pointers", "{junk"],
])("a browser with %s of %s has played before", async (key, value) => {
  expect((await open(new Map([[key, value]]))).toLearn(at("AAAAAA"))).toEqual([]);
});
