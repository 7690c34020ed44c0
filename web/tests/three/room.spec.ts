import type { Page } from "@playwright/test";
import { createRoom, expect, expectAccessible, test } from "../support/fixtures";
import type { Deal } from "../support/server";
import { announcements, button, card, crowd, deal, discard, doctorViews, hand, seat, tableUrl } from "../table/table";
import { boxOf, commandsOf, doubleTap, in3d, LIGHT, middleOf, overlapping } from "./three";

test.use({ ...LIGHT, serverOptions: { frozenClock: true } });

test.beforeEach(({ page }) => in3d(page));

const inThreeD = (page: Page) => expect(page.locator("canvas")).toBeVisible();
const ring = (page: Page, label: RegExp) => page.getByRole("img", { name: label });

test("a room of four is played to its recap, and dealt again", async ({ page, server }) => {
  await deal(
    server,
    {
      hands: [
        ["red-reverse", "red-9", "wild"],
        ["red-1", "green-5", "green-6", "green-7"],
        ["red-2", "blue-5", "blue-6", "blue-7"],
        ["red-4", "blue-5", "blue-6", "blue-7"],
      ],
      top: "red-3",
      deck: ["yellow-1", "yellow-2", "yellow-3"],
    },
    page,
    {},
    { opponents: ["easy", "medium", "hard"] },
  );
  await inThreeD(page);
  const seats = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  await expect(seats.getByRole("img", { name: "4 cards" })).toHaveCount(3);
  await expect(ring(page, /red\. Play goes clockwise/)).toBeVisible();

  await card(page, "Red Reverse").click();
  await expect(discard(page, "Red 1")).toBeVisible();
  await expect(seats.getByRole("img", { name: "3 cards" })).toHaveCount(3);
  await expect(ring(page, /red\. Play goes anticlockwise/)).toBeVisible();

  await card(page, "Red 9").click();
  await button(page, "UNO!").click();
  await expect(seats.getByRole("img", { name: "4 cards" })).not.toHaveCount(0);
  await expect(card(page, "Wild")).toHaveAttribute("data-playable");
  await card(page, "Wild").click();
  await button(page, "Green").click();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();

  await button(page, "Rematch").click();
  await expect(hand(page).first()).toBeVisible();
  await inThreeD(page);
});

test("a seat shows its turn, clock, UNO, Catch and absence", async ({ page, server, newPlayer }) => {
  const mia = await newPlayer({ reducedMotion: "reduce" });
  await deal(
    server,
    { hands: [5, ["red-1", "red-2"]], top: "red-3", turn: 1 },
    page,
    { Mia: mia },
    { turn_seconds: 300 },
  );
  await inThreeD(page);
  const plate = seat(page, "Mia");
  await expect(plate.locator("[aria-current=true]")).toBeVisible();
  await expect(plate.getByRole("timer")).toBeVisible();

  await card(mia, "Red 1").click();
  const count = plate.getByRole("img", { name: "1 card" });
  await expect(count).toBeVisible();
  await server.advance(5000);
  const catcher = button(page, "Catch Mia!");
  await expect(catcher).toBeVisible();
  expect(await overlapping(catcher, count)).toBe(false);
  expect(await overlapping(catcher, discard(page, "Red 1"))).toBe(false);
  await expectAccessible(page);
  await catcher.click();
  await expect(plate.getByRole("img", { name: "3 cards" })).toBeVisible();

  await mia.close();
  await expect(plate).toContainText("Offline");
});

test("a double tap on the deck draws once, and keeps nothing; the new card is marked", async ({ page, server }) => {
  const sent = commandsOf(page);
  await deal(
    server,
    { hands: [["blue-1", "blue-2"], 7], top: "red-3", deck: ["red-9"] },
    page,
    {},
    { opponents: ["easy"] },
  );
  await inThreeD(page);
  const deck = await middleOf(page.getByRole("img", { name: /^Deck/ }));
  await doubleTap(page, deck, () => expect(button(page, "Keep")).toBeVisible());
  await expect(card(page, "Red 9").locator("[data-label=New]")).toBeVisible();
  await button(page, "Play").click();
  await expect(announcements(page)).toContainText("You played Red 9");
  await expect(announcements(page)).not.toContainText("already drawn");
  expect(sent).toEqual(["draw", "play"]);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("a change of mind raises the other card, and the felt puts it down", async ({ page, server }) => {
    const sent = commandsOf(page);
    const hands: Deal["hands"] = [["red-1", "red-5", "red-6", "blue-1", "blue-2", "green-4", "green-8"], 7];
    await deal(server, { hands, top: "red-3" }, page, {}, { opponents: ["easy"] });
    await inThreeD(page);
    const raised = page.locator("[data-raised]").getByRole("button");
    const tap = async (name: string) => page.touchscreen.tap(...(await middleOf(card(page, name))));

    await tap("Red 1");
    await expect(raised).toHaveAccessibleName("Red 1");
    await tap("Red 5");
    await expect(raised).toHaveAccessibleName("Red 5");
    await page.touchscreen.tap(380, 180);
    await expect(raised).toHaveCount(0);
    expect(sent).toEqual([]);

    await tap("Red 5");
    await tap("Red 5");
    await expect(announcements(page)).toContainText("You played Red 5");
  });
});

for (const seated of [true, false]) {
  test(`ten seats fit a phone, a low window and a laptop (viewer seated: ${seated})`, async ({ page, server }) => {
    await doctorViews(page, (view) => crowd(view, 10, seated));
    await server.nextDeal({ hands: [14, 7], top: "red-3" });
    await page.goto(tableUrl(await createRoom(page, { rules: "wild8", name: "Ann", opponents: ["easy"] })));
    await inThreeD(page);
    await expect(page.locator("[data-part=seat]")).toHaveCount(seated ? 9 : 10);
    await expect(hand(page)).toHaveCount(seated ? 14 : 0);

    const parts = page.locator("[data-part=seat], [data-anchor=hand] li, [data-anchor=pile], [data-part=narration]");
    for (const screen of [LIGHT.viewport, { width: 568, height: 300 }, { width: 1280, height: 800 }]) {
      await page.setViewportSize(screen);
      await expect.poll(() => boxOf(page.locator("canvas"))).toMatchObject({ y: 0, height: screen.height });
      await expect.poll(() => parts.evaluateAll(misplaced)).toEqual([]);
    }
  });
}

/** The elements that leave the window or lie on one another. */
function misplaced(elements: Element[]): string[] {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const strays = boxes.map(
    (a, index) =>
      Math.min(a.left, a.top, innerWidth - a.right, innerHeight - a.bottom) < -1 ||
      boxes
        .slice(0, index)
        .some((b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1),
  );
  return elements.filter((_, index) => strays[index]).map(({ outerHTML }) => outerHTML.slice(0, 160));
}
