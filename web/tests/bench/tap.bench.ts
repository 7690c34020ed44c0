import type { Page } from "@playwright/test";
import type { Card } from "../../src/protocol.gen";
import { createRoom, expect, test } from "../support/fixtures";
import type { Person } from "../support/person";
import { button, card, middleOf, tableUrl } from "../table/table.ts";
import { instrument, PHONE, report, SLOWDOWN } from "./measure.ts";

const ROUNDS = 3;
const GUESTS = ["Mia", "Leo", "Sam", "Bo", "Cy", "Noor", "Ida", "Max", "Zoe"];
const PLAYS = { "red-1": "Red 1", "red-draw2": "Red Draw Two", "red-skip": "Red Skip", "red-reverse": "Red Reverse" };
const KEPT: Card[] = ["yellow-2", "yellow-6", "green-4", "green-8", "blue-5", "blue-skip", "wild", "wild-draw4"];
/** A quick player's, so that the last move's effects may still be running. */
const THINKING_MS = 400;

/** From the finger coming down to the frame that has `selector` in it. */
async function timeTap(page: Page, name: string, selector: string): Promise<number> {
  const { x, y } = await middleOf(card(page, name));
  const pending = await page.evaluateHandle((selector) => ({ sighting: whenShown(selector) }), selector);
  await page.waitForTimeout(THINKING_MS);
  await page.touchscreen.tap(x, y);
  // Asking at once would put Playwright's own script in the way of the frame.
  await page.waitForTimeout(THINKING_MS);
  const { shownAt, touchedAt } = await pending.evaluate(({ sighting }) => sighting);
  return shownAt - touchedAt;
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
  const [lifts, plays]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await newPlayer(PHONE);
    const code = await createRoom(page, { rules: "wild8", opponents: GUESTS.map(() => "human"), turn_seconds: 60 });
    const guests = [];
    for (const name of GUESTS) guests.push(await newPerson(code, name));
    const hand = [...(Object.keys(PLAYS) as Card[]), ...KEPT];
    await server.nextDeal({ hands: [hand, ...GUESTS.map(() => 5)], top: "red-9", turn: 0 });
    await instrument(page, SLOWDOWN);
    await page.goto(tableUrl(code));
    await button(page, "Start game").tap();
    await expect(card(page, "Wild")).toBeVisible();
    await page.waitForTimeout(2000);

    for (const name of Object.values(PLAYS)) {
      await goRound(guests);
      await expect(page.locator("[data-part=table][data-turn]")).toBeVisible();
      lifts.push(await timeTap(page, name, "[data-raised]"));
      plays.push(await timeTap(page, name, `[aria-label="Discard pile: ${name}"]`));
    }
    await page.close();
  }
  report(`tap, card lifted, CPU / ${SLOWDOWN}`, lifts);
  report(`tap, card played, CPU / ${SLOWDOWN}`, plays);
});
