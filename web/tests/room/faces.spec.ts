import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/fixtures";
import { button, card, STILL, seat, TOUCH, tableUrl } from "../table/table";

test.use({ ...STILL, ...TOUCH });

const face = (within: Locator) => within.locator("[data-animal]");
const choice = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });

test("a picked animal is remembered, names its player, is seen by all, and reacts", async ({
  page,
  server,
  newHost,
}) => {
  await page.goto("/wild8");
  await page.getByRole("button", { name: /^Your animal/ }).click();
  await choice(page, "Yak").check();
  await expect(page.getByRole("dialog")).toContainText(/\w+ Yak/);
  await page.keyboard.press("Enter");

  await server.nextDeal({ hands: [["red-1"], ["red-7", "red-8", "red-9"], 7], top: "red-3", turn: 1 });
  const [code, ann] = await newHost({ rules: "wild8", name: "Ann", animal: "fox", opponents: ["human", "easy"] });
  await page.goto(tableUrl(code));
  await expect(page.getByLabel("Your name")).toHaveValue(/^\w+ Yak$/);
  // A face has a size only if its drawing has arrived.
  await expect(face(seat(page, "Ann")).locator("use").first()).toBeVisible();

  await button(page, "Change name or animal").click();
  await expect(choice(page, "Fox, taken by Ann")).toBeDisabled();
  await choice(page, "Owl").check();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  const { seats } = await ann.until((view) => view.seats[1]?.animal === "owl");
  expect(seats[1]?.name).toMatch(/^\w+ Owl$/);
  await expect.poll(() => page.evaluate(() => localStorage.getItem("wild8.animal"))).toBe("owl");

  await ann.send({ type: "start" });
  await expect(card(page, "Red 7")).toBeVisible();
  await expect(face(seat(page, "Ann"))).toHaveAttribute("data-animal", "fox");
  await expect(face(seat(page, "Ann"))).toHaveAttribute("data-expression", "nervous");

  await button(page, "React").click();
  const mute = page.getByRole("group", { name: "Mute a bot" }).getByRole("button");
  await mute.click();
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
});
