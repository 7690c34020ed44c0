import { setTimeout } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";
import type { Card } from "../../src/protocol.gen";
import { createRoom, expect, test } from "../support/fixtures";
import type { Person } from "../support/person";
import { button, card, middleOf, tableUrl } from "../table/table.ts";
import { instrument, PHONE, report, SLOWDOWN } from "./measure.ts";

const ROUNDS = 5;
const GUESTS = ["Mia", "Leo", "Sam", "Bo", "Cy", "Noor", "Ida", "Max", "Zoe"];
const PLAYS = { "red-1": "Red 1", "red-draw2": "Red Draw Two", "red-skip": "Red Skip", "red-reverse": "Red Reverse" };
const KEPT: Card[] = ["yellow-2", "yellow-6", "green-4", "green-8", "blue-5", "blue-skip", "wild", "wild-draw4"];
/** A quick player's, so that the last move's effects may still be running. */
const THINKING_MS = 400;
/** How long a finger stays on the glass. */
const TOUCH_MS = 80;

/** Until the next frame that has `selector` in it, from the touch or release that `act` makes. */
async function timeUntil(page: Page, selector: string, act: () => Promise<unknown>): Promise<number> {
  const pending = await page.evaluateHandle((selector) => ({ sighting: whenShown(selector) }), selector);
  await page.waitForTimeout(THINKING_MS);
  await act();
  // Asking at once would put Playwright's own script in the way of the frame.
  await page.waitForTimeout(THINKING_MS);
  const { shownAt, touchedAt } = await pending.evaluate(({ sighting }) => sighting);
  return shownAt - touchedAt;
}

async function tap(devTools: CDPSession, point: { x: number; y: number }): Promise<void> {
  const down = devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await setTimeout(TOUCH_MS);
  await Promise.all([down, devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })]);
}

/** The guests draw and keep until the turn is the host's again. */
async function goRound(guests: Person[]): Promise<void> {
  for (let mover = guests[0]; mover; ) {
    await mover.send({ type: "ping" });
    const { round, you } = await mover.until();
    if (round?.turn !== you) mover = guests[(round?.turn ?? 0) - 1];
    else await mover.send({ type: round.moves.some(({ type }) => type === "pass") ? "pass" : "draw" });
  }
}

test("a tap on a card, at ten seats", async ({ server, newPlayer, newPerson }) => {
  const [presses, lifts, plays]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await newPlayer(PHONE);
    const code = await createRoom(page, { rules: "wild8", opponents: GUESTS.map(() => "human"), turn_seconds: 60 });
    const guests = [];
    for (const name of GUESTS) guests.push(await newPerson(code, name));
    const hand = [...(Object.keys(PLAYS) as Card[]), ...KEPT];
    await server.nextDeal({ hands: [hand, ...GUESTS.map(() => 5)], top: "red-9", turn: 0 });
    const devTools = await instrument(page, SLOWDOWN);
    await page.goto(tableUrl(code));
    await button(page, "Start game").tap();
    await expect(card(page, "Wild")).toBeVisible();
    await page.waitForTimeout(2000);

    for (const name of Object.values(PLAYS)) {
      await goRound(guests);
      await expect(page.locator("[data-part=table][data-turn]")).toBeVisible();
      const point = await middleOf(card(page, name));
      const tapCard = () => tap(devTools, point);
      // The stopwatch follows one change at a time, so the card is raised twice and put down in between.
      presses.push(await timeUntil(page, "[data-pressed]", tapCard));
      await page.keyboard.press("Escape");
      lifts.push(await timeUntil(page, "[data-raised]", tapCard));
      plays.push(await timeUntil(page, `[aria-label="Discard pile: ${name}"]`, tapCard));
    }
    await page.close();
  }
  report(`finger down, card pressed, CPU / ${SLOWDOWN}`, presses);
  report(`finger up, card lifted, CPU / ${SLOWDOWN}`, lifts);
  report(`finger up, card played, CPU / ${SLOWDOWN}`, plays);
});
