import { expect } from "../support/fixtures";
import { button, card, discard } from "../table/table";
import { other, type Scenes, shown } from "./stage";

/** The TV and the solo game. */
export const APART: Scenes = {
  async "tv-code"({ page }) {
    await page.goto("/wild8/tv/ZZZZZZ");
    await shown(page, "There is no room");
  },
  async "tv-waiting"(stage) {
    const [code, mia] = await stage.newHost({ rules: "wild8", name: "Mia", opponents: ["human", "hard"], goal: 500 });
    Object.assign(stage, { code, others: [mia] });
    await stage.page.goto(`/wild8/tv/${code}`);
    await shown(stage.page, "Waiting for 1 more player");
  },
  async "tv-round"(stage) {
    await stage.newPerson(stage.code, "Leo");
    await stage.server.nextDeal({ top: "red-3", turn: 0, hands: [["red-7"], 5, 5] });
    await other(stage).send({ type: "start" });
    await expect(discard(stage.page, "Red 3")).toBeVisible();
  },
  async "tv-results"(stage) {
    await other(stage).send({ type: "play", card: "red-7" });
    await expect(stage.page.getByRole("heading", { name: /^Mia wins/ })).toBeVisible();
  },
  async solo({ page, server }) {
    await server.nextDeal({ top: "red-3", hands: [["wild"], 7] });
    await page.goto("/no-mercy");
    await shown(page, "Click a card to play");
  },
  async "solo-colour"({ page }) {
    await card(page, "Wild").press("Space");
    await expect(button(page, "Blue")).toBeVisible();
  },
  async "solo-result"({ page }) {
    await page.keyboard.press("u");
    await page.keyboard.press("4");
    await expect(button(page, "PLAY AGAIN")).toBeVisible();
  },
};
