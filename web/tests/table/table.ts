import type { BrowserContextOptions, Locator, Page, WebSocketRoute } from "@playwright/test";
import type { NewRoom, RoomView, ServerMessage } from "../../src/protocol.gen";
import { createRoom, expect, joinRoom } from "../support/fixtures";
import type { Deal, Server } from "../support/server";

export const hand = (page: Page) => page.getByRole("list", { name: "Your hand" }).getByRole("button");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const card = (page: Page, name: string) => hand(page).and(button(page, name)).first();
export const discard = (page: Page, name: string) =>
  page.getByRole("img", { name: `Discard pile: ${name}`, exact: true });
export const seat = (page: Page, name: string) =>
  page.getByRole("list", { name: "Players" }).getByRole("listitem").filter({ hasText: name });
export const narration = (page: Page) => page.locator("[data-part=narration]");
export const announcements = (page: Page) => page.getByRole("log", { name: "Game announcements" });
export const tableUrl = (code: string) => `/wild8/play/${code}`;

/** Time moves when a test says so, and cards arrive without flying, which is quicker. */
export const STILL = { serverOptions: { frozenClock: true }, contextOptions: { reducedMotion: "reduce" } } as const;

export const TOUCH: BrowserContextOptions = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Ann's room, with the given people seated in order and each page at the waiting table. */
export async function gather(host: Page, guests: Record<string, Page>, room: Partial<NewRoom> = {}): Promise<string> {
  const opponents = Object.keys(guests).map(() => "human" as const);
  const code = await createRoom(host, { rules: "wild8", name: "Ann", opponents, ...room });
  for (const [name, page] of Object.entries(guests)) await joinRoom(page, code, name);
  for (const page of [host, ...Object.values(guests)]) {
    await page.goto(tableUrl(code));
    await expect(button(page, "Leave")).toBeVisible();
  }
  return code;
}

/** Gathers the players and starts a round from a chosen position. */
export async function deal(
  server: Server,
  position: Deal,
  host: Page,
  guests: Record<string, Page>,
  room: Partial<NewRoom> = {},
) {
  await server.nextDeal(position);
  const code = await gather(host, guests, room);
  if (Object.keys(guests).length > 0) await button(host, "Start game").click();
  for (const page of [host, ...Object.values(guests)]) await expect(hand(page).first()).toBeVisible();
  return code;
}

export async function leave(page: Page): Promise<void> {
  await button(page, "Leave").click();
  await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await expect(page.getByRole("heading", { name: "You left the table" })).toBeVisible();
}

/** Waits for every animation that will end, so that what is measured is at rest. */
export async function settle(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== "running" || effect?.getTiming().iterations === Infinity),
  );
}

/** Stands between a page and its room socket. Call it before the page opens. */
export async function network(page: Page) {
  let current: { page: WebSocketRoute; server: WebSocketRoute; dead: boolean } | undefined;
  let held: Array<() => void> | null = null;
  let down = false;
  let opened = 0;

  await page.routeWebSocket(/\/api\/rooms\//, (route) => {
    if (down) return route.close({ code: 1011 });
    const link = { page: route, server: route.connectToServer(), dead: false };
    const pass = (deliver: () => void) => {
      if (held) held.push(deliver);
      else if (!link.dead) deliver();
    };
    route.onMessage((message) => pass(() => link.server.send(message)));
    link.server.onMessage((message) => pass(() => route.send(message)));
    current = link;
    opened += 1;
  });

  return {
    opened: () => opened,
    /** Delays everything, both ways, until `release`. */
    hold() {
      held = [];
    },
    release() {
      const queue = held ?? [];
      held = null;
      for (const deliver of queue) deliver();
    },
    /** The socket stays open and carries nothing, as after a phone's sleep. */
    goSilent() {
      if (current) current.dead = true;
    },
    async cut() {
      down = true;
      await current?.page.close({ code: 1011 });
      await current?.server.close();
    },
    restore() {
      down = false;
    },
  };
}

/** Rewrites each view on its way to the page, for tables that the server cannot lay yet. Call it before the page opens. */
export async function doctorViews(page: Page, doctor: (view: RoomView) => RoomView): Promise<void> {
  await page.routeWebSocket(/\/api\/rooms\//, (route) => {
    route.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text)) as ServerMessage;
      route.send(JSON.stringify(message.type === "state" ? { ...message, view: doctor(message.view) } : message));
    });
  });
}

const GUESTS = ["Mia", "Leo", "Grandma Wilhelmina Brown", "Sam", "Sam", "Bo", "Maximiliano", "Cy", "Noor"];

/** The same round at a table of `count`, seen from a seat or from none. */
export function crowd(view: RoomView, count: number, seated: boolean): RoomView {
  const guests = GUESTS.slice(0, count - 1).map((name, index) => ({
    ...view.seats[0],
    name,
    author: `p0a1b2c3d${index}`,
    cards: 3 + index * 2,
    last_played: view.round?.top ?? null,
    connected: index !== 5,
    folded: index === 6,
  }));
  const seats = [view.seats[0], ...guests];
  if (seated || !view.round) return { ...view, seats };
  return { ...view, seats, you: null, controls: undefined, round: { ...view.round, hand: [], moves: [] } };
}

/** Where a finger aims: the middle of a control, or of the part of a card that its neighbour leaves uncovered. */
export function middleOf(control: Locator): Promise<{ x: number; y: number }> {
  return control.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const next = element.closest("li")?.nextElementSibling?.getBoundingClientRect().left ?? right;
    return { x: (left + (next > left ? Math.min(next, right) : right)) / 2, y: (top + bottom) / 2 };
  });
}

/**
 * Two presses in one place that are each counted as a first (`detail` 1), as on iOS. The second waits for `reaction`
 * to show. The page's clock, which must be installed, puts them exactly half a second apart.
 */
export async function doubleTap(control: Locator, reaction?: Locator): Promise<void> {
  const { clock, mouse } = control.page();
  await expect(control).toBeEnabled();
  const { x, y } = await middleOf(control);
  await stopClock(control.page());
  await mouse.click(x, y);
  if (reaction) await expect(reaction).toBeVisible();
  await clock.runFor(500);
  await mouse.click(x, y);
  await clock.resume();
}

/** Pauses a page's installed clock a little ahead of where it is, since it runs on while it is being asked. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
}

/** The types of the commands that a page sends, pings apart. Call it before the page opens. */
export function commandsSent(page: Page): string[] {
  const sent: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { type } = JSON.parse(String(payload));
      if (type !== "ping") sent.push(type);
    }),
  );
  return sent;
}
