import { expect, expectAccessible, test } from "../support/fixtures";
import { button, gather } from "../table/table.ts";

test("the rules sheet explains this table", async ({ page }) => {
  await gather(page, {}, { rules: "mayhem", opponents: ["human"], goal: 2000, turn_seconds: 60 });
  await button(page, "Rules").click();
  const sheet = page.getByRole("dialog", { name: "How to play" });
  for (const name of ["Rising stacks", "A match to 2,000", "Wild Roulette"]) {
    await expect(sheet.getByRole("heading", { name })).toBeVisible();
  }
  await expect(sheet).toContainText("A turn lasts 60 seconds.");
  await expect(sheet).not.toContainText("No stacking");
  await expectAccessible(page);
});

test("a rules sheet whose code fails to arrive says so, and the table stays", async ({ page, watchdog }) => {
  watchdog.allow(/ERR_FAILED/);
  await gather(page, {}, { opponents: ["human"] });
  await page.route("**/assets/*.js", (route) => route.abort());
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("The rules could not be loaded.");
  await expect(button(page, "Leave")).toBeVisible();
});
