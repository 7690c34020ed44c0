import { expect } from "../support/fixtures";
import { button, tableUrl } from "../table/table";
import { close, host, open, other, type Scenes, shown } from "./stage";

/** The pages, and the ways to a seat. */
export const SITE: Scenes = {
  "not-found": ({ page }) => page.goto("/nowhere"),
  language: ({ page }) => open(page, "Language"),
  async rules({ page }) {
    await page.goto("/rules");
    await expect(button(page, "Language")).toBeEnabled();
  },
  async "door-gone"({ page }) {
    await page.goto(tableUrl("ZZZZZZ"));
    await shown(page, "We can't find that room");
  },
  async "waiting-guest"(stage) {
    const [code, mia] = await stage.newHost({ rules: "wild8", name: "Mia", opponents: ["human", "human", "hard"] });
    Object.assign(stage, { code, others: [mia] });
    await stage.page.goto(tableUrl(code));
    await shown(stage.page, "Waiting for 1 more player");
  },
  leave: ({ page }) => open(page, "Leave"),
  async "door-left"({ page }) {
    await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
    await shown(page, "You left the table");
  },
  async "door-closed"(stage) {
    await other(stage).send({ type: "set_table", watchable: false });
    await stage.server.nextDeal({ top: "red-3", turn: 0, hands: [5, 5, 5] });
    await stage.newPerson(stage.code, "Leo");
    await other(stage).send({ type: "start", drop_open: true });
    await stage.page.context().clearCookies();
    await stage.page.goto("/wild8/tv");
    await stage.page.goto(tableUrl(stage.code));
    await shown(stage.page, "They're in the middle of a round");
  },
  async latecomer(stage) {
    await other(stage).send({ type: "set_table", watchable: true });
    await stage.page.reload();
    await shown(stage.page, "You're first in the queue");
  },
  async "who-are-you"({ page }) {
    await page.getByRole("button", { name: /^Already joined/ }).click();
    await shown(page, "Is one of these you?");
  },
  async "waiting-host"(stage) {
    const house_rules = { challenge: true, seven_zero: true, draw_until_playable: true };
    await host(stage, { opponents: ["human", "human", "medium"], house_rules, goal: 500 }, ["Mia"]);
  },
  "seat-choice": ({ page }) => open(page, "Change seat 2"),
  "table-sheet": ({ page }) => open(page, "Table"),
  async "waiting-ten"(stage) {
    const { page } = stage;
    await close(page);
    await page.getByRole("button", { name: /^Post in the lobby/ }).click();
    await shown(page, "Posted in the lobby");
    const opponents = [...Array(6).fill("human"), "easy", "medium", "hard"];
    await host(stage, { opponents }, ["Mia", "Sam", "Sam", "Grandma Wilhelmina Brown"]);
  },
  async home({ page }) {
    await page.goto("/");
    await expect(page.getByRole("list", { name: "Your tables" })).toBeVisible();
  },
  async lobby({ page }) {
    await page.goto("/wild8");
    await expect(button(page, "Create room")).toBeEnabled();
  },
  async "lobby-customise"({ page }) {
    await button(page, "Customise").click();
    await page.getByLabel("Goal").evaluate((field) => field.scrollIntoView());
  },
  async "lobby-chat"({ page }) {
    await page.getByLabel("Message everyone").scrollIntoViewIfNeeded();
    await expect(page.getByRole("log").getByText(/^Table /)).toBeVisible();
  },
};
