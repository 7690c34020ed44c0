import type { Page } from "@playwright/test";
import { expect } from "../support/fixtures";
import { button, card, discard, hand, narration, stopClock } from "../table/table";
import { CHAT_LINE, close, host, open, other, PUZZLER, type Scenes, shown, start } from "./stage";

const key = (page: Page, name: string) => page.keyboard.press(name);

async function play(page: Page, name: string): Promise<void> {
  await expect(card(page, name)).toHaveAttribute("data-playable");
  await card(page, name).click();
}

/** A round for four, with each decision and sheet, to the end of a match. */
export const ROUND: Scenes = {
  async "table-four"(stage) {
    const house_rules = { challenge: true, seven_zero: true, jump_in: true, stacking: "same" } as const;
    await host(stage, { opponents: ["human", "human", "human"], house_rules, goal: 100 });
    await start(stage, {
      top: "red-3",
      deck: ["red-9"],
      hands: [
        ["red-7", "wild", "blue-1", "blue-2", "green-8"],
        ["red-draw2", "red-1"],
        ["yellow-1", "red-5", "yellow-5"],
        ["wild-draw4", "red-2", "green-1"],
      ],
    });
  },
  async refusal({ page }) {
    await stopClock(page);
    await card(page, "Blue 1").click();
    await expect(narration(page)).toContainText("Needs red");
  },
  async colour({ page }) {
    await play(page, "Wild");
    await expect(button(page, "Yellow")).toBeVisible();
  },
  async keep({ page }) {
    await key(page, "Escape");
    await key(page, "d");
    await expect(button(page, "Keep")).toBeVisible();
  },
  async "their-turn"({ page }) {
    await key(page, "d");
    await shown(page, "Mia's turn");
  },
  async catch(stage) {
    await other(stage).send({ type: "play", card: "red-draw2" });
    await stage.server.advance(6000);
    await expect(button(stage.page, "Catch Mia!")).toBeVisible();
  },
  async challenge(stage) {
    await other(stage, 1).send({ type: "draw" });
    await other(stage, 2).send({ type: "play", card: "wild-draw4", color: "red" });
    await expect(button(stage.page, "Challenge")).toBeVisible();
  },
  async bluff({ page }) {
    await stopClock(page);
    await key(page, "b");
    await expect(narration(page)).toContainText("Bluff!");
  },
  async swap({ page }) {
    await play(page, "Red 7");
    await shown(page, "Pick a player");
  },
  async pause({ page }) {
    await page.getByRole("button", { name: /^Swap with Mia/ }).click();
    await expect(hand(page)).toHaveCount(1);
    await key(page, "p");
    await expect(button(page, "Resume")).toBeVisible();
  },
  "table-sheet-in-round": ({ page }) => open(page, "Table"),
  rename: ({ page }) => open(page, "Change name or animal"),
  async "rules-sheet"({ page }) {
    await open(page, "Rules");
    await expect(page.getByText("Loading the rules")).toBeHidden();
  },
  async chat(stage) {
    await close(stage.page);
    // A wide screen has it open already.
    if (await stage.page.getByLabel("Message the room").isHidden()) await button(stage.page, "Chat").click();
    await other(stage, 1).send({ type: "chat", text: CHAT_LINE });
    await shown(stage.page, CHAT_LINE);
  },
  async "bot-questions"({ page }) {
    await button(page, "Ask Wild8 Bot").click();
    await expect(button(page, "What does Skip do?")).toBeVisible();
  },
  async "bot-answer"({ page }) {
    await button(page, "What does Skip do?").click();
    await shown(page, "Skip, the circle");
  },
  async "bot-offers"({ page }) {
    await page.getByLabel("Message the room").fill(PUZZLER);
    await key(page, "Enter");
    // Which questions are the nearest changes as the bot is taught.
    await expect(page.getByRole("log").getByRole("button", { name: /\?$/ }).first()).toBeVisible();
  },
  async "someone-waits"({ page, code, newWatcher }) {
    await close(page);
    await key(page, "p");
    await newWatcher(code, "Zoe");
    await expect(page.locator("[data-part=waits]")).toBeVisible();
  },
  async "jump-in"(stage) {
    await host(stage, { opponents: ["human", "human", "easy"], house_rules: { jump_in: true } });
    await start(stage, {
      top: "red-3",
      turn: 1,
      hands: [["red-5", "blue-1", "blue-2"], ["red-5", "red-1", "red-2"], 5, 5],
    });
    await other(stage).send({ type: "play", card: "red-5" });
    await shown(stage.page, "Jump in!");
  },
  async reactions({ page }) {
    await button(page, "React").click();
    await expect(button(page, "Party")).toBeVisible();
  },
};

/** Mayhem for ten, in each view. */
export const CROWD: Scenes = {
  async "table-ten"(stage) {
    await host(stage, { rules: "mayhem", opponents: [...Array(6).fill("human"), "easy", "medium", "hard"] });
    await start(stage, {
      rules: "mayhem",
      top: "red-3",
      turn: 2,
      direction: -1,
      deck: ["red-1", "blue-1"],
      hands: [20, ["wild-roulette", "blue-draw4", "red-4"], ["red-draw2", "red-2", "red-5"], 21, 4, 4, 4, 4, 4, 4],
    });
    other(stage, 5).disconnect();
    await shown(stage.page, "Offline");
  },
  async "table-3d"({ page }) {
    await button(page, "3D table").click();
    await expect(page.locator("canvas")).toBeVisible();
  },
  async roulette(stage) {
    await button(stage.page, "3D table").click();
    await other(stage, 1).send({ type: "play", card: "red-2" });
    await other(stage).send({ type: "play", card: "wild-roulette" });
    await expect(button(stage.page, "Blue")).toBeVisible();
  },
  async "hand-only"({ page, code, newWatcher }) {
    await newWatcher(code);
    await button(page, "Hand only").click();
    await expect(button(page, "Full table")).toBeVisible();
  },
  async "host-prompt"({ page, code, newWatcher }) {
    await button(page, "Full table").click();
    await newWatcher(code, "Zoe");
    await shown(page, "Zoe wants to play");
  },
  async stack(stage) {
    await host(stage, { rules: "mayhem", opponents: ["human", "human", "human"] });
    await start(stage, {
      rules: "mayhem",
      top: "red-3",
      turn: 3,
      hands: [21, 4, 4, ["wild-draw10", "red-1", "red-2"]],
    });
    await other(stage, 2).send({ type: "play", card: "wild-draw10", color: "red" });
    await expect(button(stage.page, "Take 10")).toBeVisible();
  },
  async "knocked-out"({ page }) {
    await stopClock(page);
    await key(page, "d");
    await shown(page, "you're knocked out");
  },
};

/** A first game, a match for two, and a round that goes wrong. */
export const DUEL: Scenes = {
  async pointer(stage) {
    await stage.server.nextDeal({ top: "red-3", hands: [["red-7", "wild"], 7] });
    await host(stage, { opponents: ["easy"] });
    await expect(narration(stage.page)).toContainText("Nearly there");
  },
  async hint({ page }) {
    await key(page, "u");
    await shown(page, "Called");
    await key(page, "h");
    await expect(page.getByRole("log").first()).toContainText("Hint:");
  },
  async recap(stage) {
    await stage.server.nextDeal({ top: "red-3", hands: [["red-7"], 7, 3, 5] });
    await host(stage, { opponents: ["easy", "easy", "easy"] });
    await play(stage.page, "Red 7");
    await expect(button(stage.page, "Rematch")).toBeVisible();
  },
  async "table-two"(stage) {
    await host(stage, { opponents: ["human"], goal: 100 });
    await start(stage, {
      top: "red-3",
      hands: [
        ["red-skip", "red-7"],
        ["wild", "blue-9"],
      ],
    });
    await play(stage.page, "Red Skip");
    await expect(discard(stage.page, "Red Skip")).toBeVisible();
  },
  async match(stage) {
    await play(stage.page, "Red 7");
    await other(stage).until(({ round }) => round?.result);
    await other(stage).send({ type: "rematch" });
    await shown(stage.page, "Mia wants the next round");
  },
  async champion(stage) {
    await stage.server.nextDeal({ top: "red-3", turn: 1, hands: [["wild", "wild-draw4"], ["red-7"]] });
    await button(stage.page, "Next round").click();
    await other(stage).until(({ round }) => !round?.result);
    await other(stage).send({ type: "play", card: "red-7" });
    await expect(stage.page.getByRole("heading", { name: "Mia is the champion!" })).toBeVisible();
  },
  async "timed-out"(stage) {
    await host(stage, { opponents: ["human", "human"] });
    await start(stage, { top: "red-3", deck: ["blue-1"], hands: [5, 5, 5] });
    other(stage, 1).disconnect();
    await shown(stage.page, "Offline");
    await stage.server.advance(31_000);
    await shown(stage.page, "Run out of time again");
    await expect(stage.page.getByRole("button", { name: /^Let a bot play for/ })).toBeVisible();
  },
  "hand-over": ({ page }) => open(page, /^Let a bot play for/),
  async news(stage) {
    await close(stage.page);
    await stopClock(stage.page);
    await other(stage).send({ type: "rename", name: "Leo" });
    await shown(stage.page, "Mia is now called Leo");
  },
};
