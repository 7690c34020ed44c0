import type { Locator, Page } from "@playwright/test";
import { COLORS } from "../../src/cards/card";
import type { Card } from "../../src/protocol.gen";
import { createRoom, expect, expectAccessible, joinRoom, SCREENS, test } from "../support/fixtures";
import { button, card, crowd, deal, doctorViews, hand, STILL, seat, TOUCH, tableUrl } from "./table.ts";

test.use(STILL);

const SIZES = [
  ...Object.values(SCREENS),
  { width: 390, height: 664 },
  { width: 568, height: 300 },
  { width: 667, height: 320 },
];
const NAMES = ["Grandma Wilhelmina Brown", "Maximiliano Featherstone", "Bartholomew-Christiansen"];
const part = (name: string) => `[data-part=${name}]`;
const PARTS = [
  ...["seat", "piles", "own-seat", "uno", "warning", "hand"].map(part),
  ...["bar", "narration", "actions"].map((name) => `${part(name)} > *`),
  "[data-anchor=picker]",
].join();

/** Whatever scrolls, leaves the screen, cuts off its text or lies on another part. */
function faults(page: Page): Promise<string[]> {
  return page.evaluate(async (selector) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const found: string[] = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");
    const parts = [...document.querySelectorAll(selector)].filter(
      (part) => !part.closest("[inert]") && part.checkVisibility({ visibilityProperty: true }),
    );
    const name = (part: Element) => `${part.tagName}.${part.className.slice(0, 20)} "${part.textContent.slice(0, 12)}"`;
    for (const [index, part] of parts.entries()) {
      const a = part.getBoundingClientRect();
      if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
        found.push(`${name(part)} is off screen`);
      for (const other of parts.slice(index + 1)) {
        const b = other.getBoundingClientRect();
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 2 && down > 2) found.push(`${name(part)} overlaps ${name(other)}`);
      }
    }
    for (const text of document.querySelectorAll(
      "[data-part=seat]:not([data-compact]) [data-part=text], [data-part=narration] > *, [data-part=actions] > *",
    )) {
      const clamped = getComputedStyle(text).overflowY === "hidden" && text.scrollHeight > text.clientHeight + 6;
      if (clamped || text.scrollWidth > text.clientWidth + 1) found.push(`${name(text)} is cut off`);
    }
    return found;
  }, PARTS);
}

async function expectTidyAtEverySize(page: Page): Promise<void> {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => faults(page), { message: `at ${size.width}x${size.height}` }).toEqual([]);
  }
}

const boxesOf = (parts: Locator): Promise<DOMRect[]> =>
  parts.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** How many cards have a 44 px square, on screen, in which every tap reaches that card. */
function reachableCards(page: Page): Promise<number> {
  return hand(page).evaluateAll(
    (cards) =>
      cards.filter((one) => {
        const { left, top, width, height } = one.getBoundingClientRect();
        const takes = (x: number, y: number) => one.contains(document.elementFromPoint(left + x, top + y));
        const steps = [0.5, 11, 22, 33, 43];
        return takes(width / 2, height / 2) && steps.every((x) => steps.every((y) => takes(x, y)));
      }).length,
  );
}

test("at 390x664 all 25 cards are on screen, each with a 44 px target", async ({ server, newPlayer }) => {
  const phone = await newPlayer(TOUCH);
  const code = await deal(
    server,
    { hands: [25, 7, 7, 7], top: "blue-3" },
    phone,
    {},
    { opponents: ["easy", "medium", "hard"] },
  );
  await expect(hand(phone)).toHaveCount(25);
  await expect.poll(() => reachableCards(phone)).toBe(25);
  await expectAccessible(phone);
  await phone.setViewportSize(SCREENS.smallPhone);
  await expect.poll(() => reachableCards(phone)).toBe(25);
  await expect(phone.getByRole("heading").getByText(code)).toBeInViewport({ ratio: 0.9 });
  await phone.setViewportSize({ width: 667, height: 320 });
  await expect(hand(phone).last()).toBeInViewport({ ratio: 0.99 });
  await expect.poll(() => reachableCards(phone)).toBe(25);
});

test("past four rows the hand alone scrolls", async ({ server, newPlayer }) => {
  const phone = await newPlayer(TOUCH);
  await deal(server, { hands: [48, 7], top: "blue-3" }, phone, {}, { opponents: ["easy"] });
  await expect.poll(() => reachableCards(phone)).toBeGreaterThanOrEqual(32);
  await expect(hand(phone).last()).not.toBeInViewport({ ratio: 0.95 });
  await hand(phone)
    .last()
    .evaluate((last) => last.scrollIntoView({ block: "nearest" }));
  await expect(hand(phone).last()).toBeInViewport({ ratio: 0.95 });
  await expect.poll(() => faults(phone)).toEqual([]);
});

for (const [seats, cards] of [
  [2, 1],
  [3, 40],
  [4, 7],
  [4, 25],
] as const) {
  test(`${seats} seats with long names and a hand of ${cards} fit every screen`, async ({
    page,
    server,
    newPlayer,
  }) => {
    const others = NAMES.slice(0, seats - 1);
    const code = await createRoom(page, { rules: "wild8", name: NAMES[0], opponents: others.map(() => "human") });
    const visitor = await newPlayer();
    for (const name of others) {
      await visitor.context().clearCookies();
      await joinRoom(visitor, code, name);
    }
    await page.goto(tableUrl(code));
    await expect(button(page, "Start game")).toBeEnabled();

    await server.nextDeal({ hands: [cards === 1 ? ["wild"] : cards, ...others.map(() => 12)], top: "blue-3" });
    await button(page, "Start game").click();
    await expect(hand(page)).toHaveCount(cards);
    await expectTidyAtEverySize(page);
    if (cards !== 1) return;
    await card(page, "Wild").click();
    await expectTidyAtEverySize(page);
  });
}

test("at 568x300 the hand and Draw are on screen", async ({ server, newPlayer }) => {
  const phone = await newPlayer({ ...TOUCH, viewport: { width: 568, height: 300 } });
  await deal(server, { hands: [7, 7, 7, 7], top: "blue-3" }, phone, {}, { opponents: ["easy", "medium", "hard"] });
  await expect.poll(() => reachableCards(phone)).toBe(7);
  await expect(button(phone, "Draw")).toBeInViewport({ ratio: 1 });
});

test("five to ten seats fit every screen, seen from a seat or from none", async ({ page, server }) => {
  let [count, seated] = [2, true];
  await doctorViews(page, (view) => crowd(view, count, seated));
  await deal(server, { hands: [7, 7], top: "blue-3" }, page, {}, { opponents: ["easy"] });
  for ([count, seated] of [
    [5, true],
    [7, true],
    [10, true],
    [2, false],
    [10, false],
  ] as const) {
    await page.reload();
    await expect(seat(page, "")).toHaveCount(seated ? count - 1 : count);
    await expect(hand(page)).toHaveCount(seated ? 7 : 0);
    await expect(seat(page, "Next")).toHaveCount(count > 2 ? 1 : 0);
    await expectTidyAtEverySize(page);
  }
  await expect(seat(page, "Sam")).toContainText(["Sam #c3d3", "Sam #c3d4"]);
  await page.setViewportSize(SCREENS.smallPhone);
  await expectAccessible(page);
});

test("ten people are in sight and in order at 360x640, and stay put through a swap", async ({
  server,
  newPlayer,
  newPerson,
}) => {
  const names = ["Mia", "Leo", "Grandma Wilhelmina", "Sam", "Bo", "Maximiliano", "Cy", "Noor", "Ida"];
  const counts = [3, 4, 17, 18, 5, 6, 7, 8, 9];
  const phone = await newPlayer({ ...TOUCH, viewport: SCREENS.smallPhone });
  const code = await createRoom(phone, { rules: "mayhem", opponents: names.map(() => "human"), goal: 2000 });
  for (const name of names) await newPerson(code, name);
  const others = COLORS.flatMap((color) => ([0, 1, 2, 4, 5, 6] as const).map((value): Card => `${color}-${value}`));
  await server.nextDeal({ rules: "mayhem", hands: [["red-7", ...others.slice(1)], ...counts], top: "red-3" });
  await phone.goto(tableUrl(code));
  await button(phone, "Start game").click();

  await expect.poll(() => reachableCards(phone)).toBe(24);
  const [pile] = await boxesOf(phone.locator("[data-anchor=pile]"));
  expect(pile?.width).toBeGreaterThan(50);
  await expect(seat(phone, "")).toContainText(names);
  await expect.poll(() => faults(phone)).toEqual([]);
  const places = await boxesOf(seat(phone, ""));
  expect(places.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(places);
  expect(new Set(places.map(({ y }) => y)).size).toBe(2);
  await expect(seat(phone, "Next")).toContainText("Mia");
  await expect(phone.getByRole("meter")).toHaveText(["18/25", "24/25"]);

  await card(phone, "Red 7").press("Enter");
  const swaps = phone.getByRole("button", { name: /^Swap with/ });
  await expect(swaps).toHaveCount(9);
  expect(Math.min(...(await boxesOf(swaps)).flatMap(({ width, height }) => [width, height]))).toBeGreaterThan(44);
  await button(phone, "Swap with Leo, 4 cards").tap();
  await expect(hand(phone)).toHaveCount(4);
  await expect(seat(phone, "Leo").getByRole("meter")).toHaveText("23/25");
  await expect(seat(phone, "Mia").locator("[aria-current=true]")).toBeVisible();
  expect(await boxesOf(seat(phone, ""))).toEqual(places);
  await expectAccessible(phone);
});

test("a Catch button hides nobody's name, count or Swap tag, and not the discard", async ({ page, server }) => {
  let count = 4;
  await doctorViews(page, (view) => {
    const { round, seats, ...rest } = crowd(view, count, true);
    const moves = [1, 2].flatMap((seat) => (["catch_uno", "swap"] as const).map((type) => ({ type, seat })));
    return { ...rest, seats, round: round && { ...round, moves } };
  });
  await deal(server, { hands: [7, 7], top: "blue-3" }, page, {}, { opponents: ["easy"] });
  const hidden = () =>
    page.getByRole("button", { name: /^Catch/ }).evaluateAll(
      (buttons) =>
        [
          ...document.querySelectorAll(
            "[data-part=seat] [dir], [data-anchor^=seat-] b, [data-swap] > :first-child, [data-anchor=pile]",
          ),
        ].filter((shown) => {
          const a = shown.getBoundingClientRect();
          return buttons.some((button) => {
            const b = button.getBoundingClientRect();
            return a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
          });
        }).length,
    );
  for (count of [4, 10]) {
    await page.reload();
    await expect(page.getByRole("button", { name: /^Catch/ })).toHaveCount(2);
    await expect(page.locator("[data-swap] > :first-child").filter({ visible: true })).toHaveCount(2);
    for (const size of [SCREENS.smallPhone, SCREENS.phoneLandscape, SCREENS.laptop]) {
      await page.setViewportSize(size);
      await expect.poll(hidden, { message: `${count} seats at ${size.width}` }).toBe(0);
    }
  }
});
