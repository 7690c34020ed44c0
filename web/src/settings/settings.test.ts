import { afterEach, expect, test, vi } from "vitest";

/** Loads the settings afresh, as a new tab does, over the storage given. */
async function openTab(stored: Map<string, string>) {
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
  });
  vi.resetModules();
  return { ...(await import(".")), page };
}

afterEach(() => vi.unstubAllGlobals());

test("what the first release stored is still read", async () => {
  const released = {
    name: "Ann",
    muted: "yes",
    "letter-keys": "off",
    rail: "folded",
    "no-mercy-room": "K7XQ2M",
    "muted-authors": "b2=Bo+%23b2",
    "chat-read": "K7XQ2M:12",
  };
  const tab = await openTab(new Map(Object.entries(released).map(([key, value]) => [`wild8.${key}`, value])));
  expect(tab.playerName.getState()).toBe("Ann");
  expect([tab.soundMuted, tab.letterKeys, tab.railOpen].map((on) => on.getState())).toEqual([true, false, false]);
  expect(tab.soloRoom.getState()).toBe("K7XQ2M");
  expect([...tab.mutedAuthors.getState()]).toEqual([["b2", "Bo #b2"]]);
  expect(tab.chatReadMark.getState()).toEqual({ room: "K7XQ2M", seq: 12 });
});

test("an animal that this client cannot draw is not remembered", async () => {
  const stored = { "wild8.animal": "dodo", "wild8.muted-bots": "dodo,owl" };
  const tab = await openTab(new Map(Object.entries(stored)));
  expect([tab.playerAnimal.getState(), tab.mutedBots.getState()]).toEqual([undefined, ["owl"]]);
});

test("two tabs add to one list, and each hears of the other's change", async () => {
  const stored = new Map<string, string>();
  const first = await openTab(stored);
  const second = await openTab(stored);
  first.mutedAuthors.update((muted) => new Map(muted).set("a1", "Ann"));
  second.mutedAuthors.update((muted) => new Map(muted).set("b2", "Bo"));
  first.page.dispatchEvent(new Event("storage"));
  expect([...first.mutedAuthors.getState().keys()]).toEqual(["a1", "b2"]);
});

test("where storage is refused, a setting lasts as long as the page", async () => {
  const full = new Map<string, string>();
  full.set = () => {
    throw new Error("QuotaExceededError");
  };
  const { soundMuted, page } = await openTab(full);
  soundMuted.set(true);
  page.dispatchEvent(new Event("pageshow"));
  expect(soundMuted.getState()).toBe(true);
});
