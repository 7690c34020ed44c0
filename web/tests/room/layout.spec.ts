import type { Page } from "@playwright/test";
import type { NewRoom, RoomView } from "../../src/protocol.gen";
import { createRoom, expect, expectAccessible, SCREENS, test } from "../support/fixtures";
import { button, card, deal, doctorViews, gather, STILL, tableUrl } from "../table/table.ts";

test.use(STILL);

const SIZES = [
  ...Object.values(SCREENS),
  { width: 390, height: 664 },
  { width: 700, height: 560 },
  { width: 667, height: 320 },
  { width: 568, height: 300 },
];
const NAMES = ["Grandma Wilhelmina Brown", "Maximiliano Featherstone", "Bartholomew-Christiansen"];

/** Makes every frame show a table of `count` people with long names, without seating so many. */
async function enlargeTable(page: Page, count: number, change: Partial<RoomView> = {}): Promise<void> {
  const crowd = <Person>(people: Person[]) =>
    Array.from({ length: count }, (_, seat) => ({
      ...(people[Math.min(seat, 1)] as Person),
      name: NAMES[seat % NAMES.length] ?? "",
      author: `person${seat}`,
      kind: "human" as const,
    }));
  await doctorViews(page, ({ seats, round, controls, ...view }) => ({
    ...view,
    seats: crowd(seats),
    round: round?.recap ? { ...round, recap: crowd(round.recap) } : round,
    controls: controls && { ...controls, set_seat: [...crowd(seats).keys()].slice(1) },
    ...change,
  }));
}

/** Whatever scrolls, leaves the screen, cuts off its text or lies on another part. */
async function faults(selector: string): Promise<string[]> {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const found: string[] = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");
  const parts = [...document.querySelectorAll(selector)].filter((part) => !part.closest("[inert]"));
  const name = (part: Element) => `${part.tagName} ${part.ariaLabel ?? part.textContent?.slice(0, 20)}`;
  for (const [index, part] of parts.entries()) {
    const a = part.getBoundingClientRect();
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
      found.push(`${name(part)} is off screen`);
    if (part.scrollWidth > part.clientWidth + 1) found.push(`${name(part)} is cut off`);
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2 && !part.contains(other)) found.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  return found;
}

async function expectTidyAtEverySize(page: Page, parts: string): Promise<void> {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const message = `at ${size.width}x${size.height}`;
    await expect.poll(() => page.evaluate(faults, `header button, ${parts}`), { message }).toEqual([]);
  }
}

const MANY_RULES: Partial<NewRoom> = {
  house_rules: { stacking: "rising", seven_zero: true, jump_in: true, draw_until_playable: true, hand_size: 5 },
  goal: 1000,
};

const WAITING =
  "[aria-label=Players] > li, main section, main [data-anchor]:has(input), main :has(> small):not(li *), main button:not(li *, section *)";

for (const count of [2, 3, 4, 10]) {
  test(`a waiting room of ${count} fits every screen`, async ({ page }) => {
    await enlargeTable(page, count);
    const opponents = Array(count < 4 ? 1 : 3).fill("human");
    await gather(page, {}, { opponents, ...(count > 3 && MANY_RULES) });
    await expect(page.getByRole("button", { name: /^Change seat/ })).toHaveCount(count - 1);
    await expectTidyAtEverySize(page, WAITING);
    if (count === 10) await expectAccessible(page);
  });
}

test("a guest's waiting room of ten fits every screen, and on a phone leads with their name", async ({ page }) => {
  await enlargeTable(page, 10, { you: 1, controls: undefined });
  await gather(page, {}, { opponents: ["human"], ...MANY_RULES });
  await expectTidyAtEverySize(page, WAITING);
  await page.setViewportSize(SCREENS.smallPhone);
  const top = (selector: string) => page.locator(selector).evaluate((part) => part.getBoundingClientRect().top);
  expect(await top("[data-anchor=seat-1]")).toBeLessThan(await top("[aria-label=Players]"));
});

test("the widest room code shows in full in a host's bar, at every width of phone, and the bar fits sideways", async ({
  page,
  server,
}) => {
  await enlargeTable(page, 2, { code: "WMWMWM" });
  await deal(server, { hands: [7, 7], top: "blue-3" }, page, {}, { opponents: ["easy"] });
  for (const width of [360, 390, 412, 430, 460, 480]) {
    await page.setViewportSize({ width, height: 664 });
    await expect(page.getByText("WMWMWM"), `at ${width}`).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize({ width: 568, height: 300 });
  await expect.poll(() => page.locator("[data-part=bar]").evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
});

// Ten rows scroll inside their list.
for (const [count, rows] of [
  [4, "section li"],
  [10, "section ol"],
] as const) {
  test(`a recap of ${count} fits every screen`, async ({ page, server }) => {
    await enlargeTable(page, count);
    await deal(server, { hands: [["blue-1"], 7], top: "blue-3" }, page, {}, { opponents: ["easy"] });
    await card(page, "Blue 1").click();
    await expect(button(page, "Rematch")).toBeVisible();
    await expectTidyAtEverySize(page, `section > header, ${rows}, section > footer > *`);
  });
}

test("a viewer with no seat sees everyone waiting, and has no name to give", async ({ page }) => {
  await enlargeTable(page, 10, { you: null, controls: undefined, leaving: undefined });
  const code = await createRoom(page, { rules: "wild8", opponents: ["human"] });
  await page.goto(tableUrl(code));
  await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(10);
  await expect(page.getByLabel("Your name")).toHaveCount(0);
  await expectTidyAtEverySize(page, WAITING);
});
