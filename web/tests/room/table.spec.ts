import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/fixtures";
import { announcements, button, card, deal, gather, STILL, TOUCH } from "../table/table.ts";

test.use(STILL);

const choose = (page: Page, group: string, option: string) =>
  page.getByRole("radiogroup", { name: group }).getByRole("radio", { name: option }).check();

test("the host changes the rules before the deal and after it, and is warned of a restart", async ({
  page,
  server,
  newPerson,
}) => {
  await server.nextDeal({ hands: [["blue-1"], ["red-9", "wild"]], top: "blue-3", turn: 0 });
  const mia = await newPerson(await gather(page, {}, { opponents: ["human"] }), "Mia");
  await button(page, "Table").click();
  await choose(page, "Rules", "Official");
  await button(page, "Save").click();
  await mia.until(({ goal, house_rules }) => goal === 500 && house_rules.challenge);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await button(page, "Start game").click();
  await card(page, "Blue 1").click();
  await expect(button(page, "Seats and invite")).toBeVisible();
  await button(page, "Table").click();
  await button(page, "Customise").click();
  await page.getByRole("checkbox", { name: "7-0" }).check();
  const warning = page.getByRole("dialog").getByRole("alert");
  await expect(warning).toBeEmpty();
  await page.getByLabel("Goal").selectOption("300");
  await expect(warning).toContainText("points go back to 0");
  await expectAccessible(page);
  expect((await mia.until()).seats[0]?.points).toBe(59);
  await button(page, "Save and restart").click();
  await mia.until(({ goal, seats }) => goal === 300 && seats[0]?.points === 0);
  await expect(announcements(page)).toContainText("Points start again from 0.");

  await button(page, "Challenges 7-0 Match to 300").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(button(page, "Rules")).toHaveAttribute("aria-expanded", "true");
});

test("a change of chat mode in mid-round reaches everyone at once", async ({ page, server, newPlayer }) => {
  const mia = await newPlayer(TOUCH);
  await deal(server, { hands: [7, 7], top: "blue-3", turn: 1 }, page, { Mia: mia });
  async function setChat(mode: string) {
    await button(page, "Table").press("Enter");
    await expect(page.getByRole("radiogroup", { name: "Rules" })).toHaveCount(0);
    await choose(page, "Chat", mode);
    await button(page, "Save").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }

  await button(mia, "Chat").tap();
  await mia.getByRole("tab", { name: "Global" }).tap();
  await mia.getByRole("textbox").pressSequentially("goo");
  await setChat("Reactions only");
  await expect(announcements(mia)).toContainText("Ann changed the table: Reactions only.");
  for (const player of [page, mia]) {
    await expect(player.getByRole("textbox").or(button(player, "Chat"))).toHaveCount(0);
    await expect(button(player, "React")).toBeVisible();
  }
  await expect(page.getByRole("list", { name: "History" })).toBeVisible();
  // The rest of her word is not a key of the game's.
  await expect(mia.getByText("reactions only, and no chat")).toBeFocused();
  await button(mia, "Close").tap();

  await setChat("Off");
  await expect(button(mia, "No chat")).toBeVisible();
  await expect(button(mia, "React")).toHaveCount(0);
  await setChat("Open");
  await expect(button(mia, "Chat")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Message the room" })).toBeVisible();
});
