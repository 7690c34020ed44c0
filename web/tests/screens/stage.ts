import type { Page } from "@playwright/test";
import { TAIL_MS } from "../../src/hud/press";
import type { NewRoom } from "../../src/protocol.gen";
import { createRoom, expect } from "../support/fixtures";
import type { Person } from "../support/person";
import type { Deal, Server } from "../support/server";
import { button, hand, tableUrl } from "../table/table";

/** What scenes act on. The room and its other people pass from one scene to the next. */
export type Stage = {
  page: Page;
  server: Server;
  newPerson: (code: string, name: string) => Promise<Person>;
  newHost: (room: NewRoom) => Promise<[code: string, host: Person]>;
  newWatcher: (code: string, name?: string, seat?: number) => Promise<Person>;
  code: string;
  others: Person[];
};

/** Screens by name, in order. Each is reached in English from where the last left off, and then read in any language. */
export type Scenes = Record<string, (stage: Stage) => Promise<unknown>>;

const GUESTS = ["Mia", "ليلى", "Grandma Wilhelmina Brown", "Sam", "Sam", "Leo"];
export const CHAT_LINE = "good luck all";
export const PUZZLER = "bot, why is the moon cheese?";
export const TYPED = ["Ann", "Zoe", CHAT_LINE, PUZZLER, ...GUESTS];

export const shown = (page: Page, text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible();

export function other({ others }: Stage, index = 0): Person {
  const person = others[index];
  if (!person) throw new Error(`No earlier scene seated person ${index}`);
  return person;
}

type Room = Partial<Extract<NewRoom, { opponents: unknown }>>;

/** Opens Ann's new room, with a guest in each seat that is a person's. */
export async function host(stage: Stage, room: Room, guests = GUESTS): Promise<void> {
  const { opponents = ["human"] } = room;
  stage.code = await createRoom(stage.page, { rules: "wild8", name: "Ann", opponents, ...room });
  stage.others = [];
  for (const name of guests.slice(0, opponents.filter((kind) => kind === "human").length)) {
    stage.others.push(await stage.newPerson(stage.code, name));
  }
  await stage.page.goto(tableUrl(stage.code));
  await expect(button(stage.page, "Leave")).toBeVisible();
}

export async function start({ page, server }: Stage, position: Deal): Promise<void> {
  await server.nextDeal(position);
  await button(page, "Start game").press("Enter");
  await expect(hand(page).first()).toBeVisible();
  await page.clock.fastForward(TAIL_MS);
}

/** Closes what is open, and presses a button. */
export async function open(page: Page, name: string | RegExp): Promise<void> {
  await close(page);
  await page.getByRole("button", { name, exact: true }).first().click();
  await expect(page.getByRole("dialog").last()).toBeVisible();
}

export async function close(page: Page): Promise<void> {
  const dialogs = page.getByRole("dialog");
  for (let left = await dialogs.count(); left > 0; left--) {
    await page.keyboard.press("Escape");
    await expect(dialogs).toHaveCount(left - 1);
  }
}

/** Changes language as a choice in another tab does, and waits for the page to come to rest. */
export async function switchTo(page: Page, tag: string): Promise<void> {
  await page.evaluate(async (newValue) => {
    const key = "wild8.language";
    localStorage.setItem(key, newValue);
    dispatchEvent(new StorageEvent("storage", { key, newValue, storageArea: localStorage }));
    const html = document.documentElement;
    await new Promise<void>((done) => {
      const look = () => html.lang.startsWith(newValue) && done();
      new MutationObserver(look).observe(html, { attributeFilter: ["lang"] });
      look();
    });
    html.getBoundingClientRect();
    await document.fonts.ready;
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().fill !== "forwards" && animation.effect?.getTiming().iterations === 1)
        animation.finish();
    }
    // Labels are fitted in the next frame, and a stopped clock holds back `requestAnimationFrame`.
    await new Promise((done) => new ResizeObserver(done).observe(html));
  }, tag);
}
