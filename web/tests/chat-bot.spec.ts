import type { Page } from "@playwright/test";
import { createRoom, expect, expectAccessible, joinRoom, SCREENS, test } from "./support/fixtures";
import { button } from "./table/table.ts";

test.use({ viewport: SCREENS.smallPhone });

const log = (page: Page) => page.getByRole("log").and(page.locator("[data-chat] *"));

async function openChat(page: Page, code: string) {
  await page.goto(`/wild8/play/${code}`);
  await page.locator("[data-part=chat-button]").click();
}

test("a tapped question is asked once, and each reader gets both lines in their language", async ({
  page,
  newPlayer,
}) => {
  const house_rules = { stacking: "same", hand_size: 5 } as const;
  const code = await createRoom(page, { rules: "wild8", opponents: ["human"], name: "Ann", house_rules });
  const bo = await newPlayer({ locale: "de", viewport: SCREENS.smallPhone });
  await joinRoom(bo, code, "Bo");
  await openChat(page, code);
  await expect(button(page, "How do I play?")).toBeVisible();
  await expectAccessible(page);

  await button(page, "What rules are we playing?").dblclick();
  await expect(log(page)).toContainText("This table plays with stacking and 5 cards each.");
  await expect(log(page).getByText("What rules are we playing?")).toHaveCount(1);

  await openChat(bo, code);
  await expect(log(bo)).toContainText(/Regeln.*5 Karten/);
  await expect(log(bo)).not.toContainText(/rules|plays/);
});

test("every question can be found, and a draft waits meanwhile", async ({ page }) => {
  await openChat(page, await createRoom(page, { rules: "wild8", opponents: ["human"] }));
  const box = page.getByRole("textbox", { name: "Message the room" });
  await box.fill("half a thought");
  await button(page, "Ask Wild8 Bot").click();
  const search = page.getByRole("searchbox", { name: "Find a question" });
  await search.fill("zebra");
  await expect(page.getByText("No question has those words.")).toBeVisible();
  await search.press("Escape");
  await expect(box).toBeVisible();
  await button(page, "Ask Wild8 Bot").click();
  await search.fill("WILD 8?");
  await expectAccessible(page);
  await button(page, "Is 8 wild?").click();
  await expect(log(page)).toContainText("No. An 8 is an ordinary number card");
  await expect(button(page, "Ask Wild8 Bot")).toBeFocused();
  await expect(box).toHaveValue("half a thought");

  await box.fill("bot, ¿puedo poner un +2 encima de otro +2?");
  await box.press("Enter");
  await expect(log(page).locator("[lang=es]")).toContainText("inglés");
  await expect(log(page)).not.toContainText("•");
  await expect(button(page, "What if someone is mean to me?")).toBeVisible();
});

test("in a round's low sheet an answer shows from its start, and the log still follows", async ({ page }) => {
  await openChat(page, await createRoom(page, { rules: "wild8", opponents: ["easy"] }));
  const box = page.getByRole("textbox", { name: "Message the room" });
  await box.fill("bot, ¿puedo poner un +2 encima de otro +2?");
  await box.press("Enter");
  await expect(button(page, "What if someone is mean to me?")).toBeAttached();
  await expect(log(page).locator("[lang=es]")).toBeInViewport({ ratio: 0.99 });

  await button(page, "How do I play?").click();
  await expect(log(page).getByText(/^It's like UNO/)).toBeInViewport();
  await expect(button(page, "New messages")).toBeHidden();
});
