import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import type { Card, Opponent } from "../../src/protocol.gen";
import { createRoom, expect, SCREENS, test } from "../support/fixtures";
import type { Deal, Server } from "../support/server";

const HAND: Card[] = ["red-3", "red-7", "red-skip", "yellow-draw2", "green-5", "green-reverse", "blue-8", "wild"];

const hand = (page: Page) => page.getByRole("list", { name: "Your hand" });

async function save(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: resolve(import.meta.dirname, "../../../docs/images", name), quality: 82 });
}

/** One lap of a four-seat game, in which each bot has exactly one card that fits. */
async function playALap(page: Page, server: Server, cards: Card[]) {
  await server.nextDeal({
    top: "red-9",
    turn: 0,
    hands: [
      cards,
      ["yellow-3", "blue-1", "blue-2", "green-4", "green-6", "green-9"],
      ["yellow-5", "blue-4", "red-1", "green-2"],
      ["green-5", "blue-6", "blue-7", "red-2", "red-4", "red-6", "red-8"],
    ],
  });
  const code = await createRoom(page, { rules: "wild8", opponents: ["easy", "medium", "medium"] });
  await page.goto(`/wild8/play/${code}`);
  await hand(page).getByRole("button", { name: "Red 3" }).press("Enter");
  await expect(page.getByRole("img", { name: "Discard pile: Green 5" })).toBeVisible();
  await expect(page).toHaveTitle(/Your turn/);
  await page.evaluate(() => document.querySelector<HTMLElement>(":focus")?.blur());
}

test.use({ reducedMotion: "reduce", serverOptions: { frozenClock: true } });

test("laptop table", async ({ page, server }) => {
  // The harness's frozen clock, so that the chat is today's.
  await page.clock.setFixedTime("2027-01-15T08:00:00Z");
  await playALap(page, server, HAND);
  await page.getByRole("button", { name: "Chat" }).click();
  await page.getByRole("textbox", { name: "Message the room" }).fill("whats the arrow one?");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Wild8 Bot", { exact: true })).toBeVisible();
  await save(page, "table-laptop.jpg");
});

test("phone table", async ({ newPlayer, server }) => {
  const page = await newPlayer({ viewport: SCREENS.phone, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true });
  const more: Card[] = ["red-0", "yellow-1", "yellow-6", "yellow-9", "green-1", "blue-5", "blue-skip", "wild-draw4"];
  await playALap(page, server, [...HAND, ...more]);
  await save(page, "table-phone.jpg");
});

test("TV", async ({ page, server, newPerson }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const opponents: Opponent[] = ["human", "human", "human", "medium", "hard"];
  const code = await createRoom(page, { rules: "wild8", name: "Ann", opponents, goal: 500 });
  const [mia, leo] = [await newPerson(code, "Mia"), await newPerson(code, "Leo"), await newPerson(code, "Grandma")];
  // Ann's own tab, which deals.
  const ann = await page.context().newPage();
  await ann.goto(`/wild8/play/${code}`);
  await page.goto(`/wild8/tv/${code}`);
  const hands = [6, ["blue-5", "red-1", "red-2", "green-3"], ["green-5", "wild"], 5, 8, 3] satisfies Deal["hands"];
  await server.nextDeal({ top: "blue-9", turn: 1, hands });
  await ann.getByRole("button", { name: "Start game" }).click();
  await expect(page.getByRole("img", { name: "Discard pile: Blue 9" })).toBeVisible();
  await mia.send({ type: "play", card: "blue-5" });
  await leo.send({ type: "play", card: "green-5" });
  await leo.send({ type: "call_uno" });
  await expect(page.getByText("Grandma's turn", { exact: true })).toBeVisible();
  await save(page, "table-tv.jpg");
});

test("3D table", async ({ page, server }) => {
  await server.nextDeal({ hands: [[...HAND, "wild-draw4"], 6], top: "blue-draw2", stack: 2, turn: 0 });
  await page.goto("/no-mercy", { waitUntil: "networkidle" });
  await expect(hand(page).getByRole("button")).toHaveCount(HAND.length + 1);
  await expect(page.getByRole("button", { name: "DRAW CARD" })).toBeEnabled();
  await save(page, "table-3d.jpg");
});
