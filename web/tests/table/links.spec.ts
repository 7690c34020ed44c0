import { expect, test } from "../support/fixtures";
import type { Deal } from "../support/server";
import {
  announcements,
  button,
  card,
  commandsSent,
  deal,
  discard,
  doubleTap,
  hand,
  narration,
  STILL,
  seat,
  stopClock,
  tableUrl,
} from "./table.ts";

test.use(STILL);

const DEAL: Deal = { hands: [["blue-5", "red-7", "red-8"], 7], top: "blue-3" };
const REFUSALS = /offline|Too late|cannot be caught|Call UNO when/;

test("on a slow link a double tap on UNO! or Catch shows only the success", async ({ server, relay, newPlayer }) => {
  const [ann, mia] = [await newPlayer({ baseURL: relay.url }), await newPlayer()];
  const sent = commandsSent(ann);
  const hands: Deal["hands"] = [
    ["blue-5", "red-7"],
    ["blue-1", "red-2"],
  ];
  await ann.clock.install();
  await deal(server, { hands, top: "blue-3", turn: 1 }, ann, { Mia: mia });
  await card(mia, "Blue 1").click();
  await expect(discard(ann, "Blue 1")).toBeVisible();
  await server.advance(5000);
  relay.delay(400);

  await doubleTap(button(ann, "Catch Mia!"));
  await expect(narration(ann)).toHaveText("You caught Mia! Mia drew 2.");
  await doubleTap(button(ann, "UNO!"));
  await expect(button(ann, "UNO!")).toContainText("Called");
  await card(ann, "Blue 5").click();
  await expect(announcements(ann)).toContainText("You played Blue 5.");
  expect(sent).toEqual(["start", "catch_uno", "call_uno", "play"]);
  await expect(announcements(ann)).not.toContainText(REFUSALS);
});

test("a play on a dead link shows as unconfirmed within a second, and is made over a new socket within five", async ({
  server,
  relay,
  newPlayer,
}) => {
  const [ann, mia] = [await newPlayer({ baseURL: relay.url }), await newPlayer()];
  await ann.clock.install();
  await deal(server, DEAL, ann, { Mia: mia });
  await stopClock(ann);
  relay.goDead();
  await card(ann, "Blue 5").click();
  await ann.clock.runFor(1000);
  await expect(narration(ann)).toHaveText("Sending… not confirmed yet");
  await expect(discard(mia, "Blue 3")).toBeVisible();

  await ann.clock.runFor(4000);
  await expect(discard(mia, "Blue 5")).toBeVisible();
  await expect(narration(ann)).toHaveText("You played Blue 5.");
  await expect(announcements(ann)).not.toContainText(REFUSALS);
  expect(relay.socketsOpened()).toBe(2);
});

test("a play whose answer was lost is not reported as failed", async ({ server, relay, newPlayer }) => {
  const [ann, mia] = [await newPlayer({ baseURL: relay.url }), await newPlayer()];
  const sent = commandsSent(ann);
  await ann.clock.install();
  await deal(server, DEAL, ann, { Mia: mia });
  relay.loseAnswers();
  await card(ann, "Blue 5").click();
  await expect(discard(mia, "Blue 5")).toBeVisible();

  await ann.clock.runFor(4000);
  await expect(narration(ann)).toHaveText("You played Blue 5.");
  await expect(hand(ann)).toHaveCount(2);
  await expect(announcements(ann)).not.toContainText(REFUSALS);
  expect(sent).toEqual(["start", "play"]);
});

test("someone who closed the tab is told what hit them, and History survives a refresh", async ({
  page,
  server,
  newPlayer,
}) => {
  const mia = await newPlayer();
  const hands: Deal["hands"] = [
    ["blue-5", "red-7", "red-8"],
    ["wild-draw4", "green-1", "green-2", "green-3"],
  ];
  const code = await deal(server, { hands, top: "blue-3" }, page, { Mia: mia });
  await card(page, "Blue 5").click();
  await expect(discard(mia, "Blue 5")).toBeVisible();
  await page.goto("about:blank");
  await expect(seat(mia, "Ann")).toContainText("Offline");
  await card(mia, "Wild Draw Four").click();
  await button(mia, "Green").click();
  await expect(button(mia, "Draw")).toBeVisible();
  await card(mia, "Green 1").click();
  await expect(seat(mia, "Ann").getByRole("timer")).toBeVisible();

  await page.goto(tableUrl(code));
  const hit = "Mia played +4 and chose green. You drew 4. You miss a turn.";
  await expect(narration(page)).toHaveText(`${hit} Mia played Green 1.`);
  await expect(hand(page).and(page.locator("[data-new]"))).toHaveCount(4);
  await page.reload();
  await expect(page.getByRole("list", { name: "History" }).getByRole("listitem")).toHaveText([
    "Mia played Green 1.",
    hit,
    "You played Blue 5.",
    "Round 1. You start.",
  ]);
});
