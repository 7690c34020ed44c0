import type { Page } from "@playwright/test";
import { createRoom, expect, expectAccessible, SCREENS, test } from "./support/fixtures";
import { button, commandsSent, discard, hand, leave, narration, network, STILL, seat, tableUrl } from "./table/table";

test.use({ ...STILL, viewport: { width: 1280, height: 720 } });

const KEYS_ACROSS = 8;
const KEYS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

/** Enters a code as a remote does, starting on the first of the keys. */
async function enterByRemote({ keyboard }: Page, code: string): Promise<void> {
  let at = 0;
  for (const character of code) {
    const to = KEYS.indexOf(character);
    const down = Math.floor(to / KEYS_ACROSS) - Math.floor(at / KEYS_ACROSS);
    const across = (to % KEYS_ACROSS) - (at % KEYS_ACROSS);
    for (let step = 0; step < Math.abs(down); step++) await keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
    for (let step = 0; step < Math.abs(across); step++) await keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
    await keyboard.press("Enter");
    at = to;
  }
}

/** The QR code and the room code are on screen, and the table keeps clear of them. */
async function expectInvitation(tv: Page, code: string): Promise<void> {
  const invitation = tv.getByRole("region", { name: "Invite your table" });
  await expect(invitation.getByRole("img", { name: "QR code of the invite link" })).toBeInViewport({ ratio: 1 });
  await expect(invitation.getByText(code, { exact: true })).toBeInViewport({ ratio: 1 });
  const [stage, corner] = [await tv.getByRole("main").boundingBox(), await invitation.boundingBox()];
  expect(corner?.x).toBeGreaterThanOrEqual((stage?.x ?? 0) + (stage?.width ?? Infinity));
}

test("a wrong code leads back to asking, and a remote's arrows enter the right one", async ({ page, watchdog }) => {
  watchdog.allow(/404/);
  const code = await createRoom(page, { rules: "wild8", name: "Ann", opponents: ["human"] });
  await page.goto("/wild8/tv/zzz-zzz");
  await expect(page.getByRole("alert")).toContainText("There is no room ZZZZZZ");
  await expect(page).toHaveURL("/wild8/tv");
  await expectAccessible(page);

  await page.keyboard.press("ArrowDown");
  await expect(button(page, "A")).toBeFocused();
  await page.keyboard.type("k7xq2o");
  await expect(page.getByRole("alert")).toContainText("Check the O");
  for (const _ of "k7xq2o") await page.keyboard.press("Backspace");
  await enterByRemote(page, code);
  await expect(page).toHaveURL(`/wild8/tv/${code}`);
  // Even in the host's own browser it only watches.
  await expect(seat(page, "Ann")).toContainText("Offline");
  await expect(seat(page, "Open seat")).toBeVisible();

  await button(page, "Watch another room").click();
  await page.getByRole("textbox", { name: "Room code" }).fill(` ${code.slice(0, 3)}–${code.slice(3)}.`.toLowerCase());
  await expectInvitation(page, code);
});

test("the TV follows a table from its waiting room to a champion, with no input and no seat", async ({
  page: tv,
  server,
  newPlayer,
  newPerson,
  newWatcher,
}) => {
  const ann = await newPlayer({ viewport: SCREENS.phone, reducedMotion: "reduce" });
  const code = await createRoom(ann, { rules: "wild8", name: "Ann", opponents: ["human"], goal: 100 });
  await ann.goto(tableUrl(code));
  await expect(ann.getByText(`On a TV, open ${new URL(server.url).host}/wild8/tv`)).toBeVisible();
  const sent = commandsSent(tv);
  await tv.goto(`/wild8/tv/${code}`);
  await expect(tv.getByRole("heading", { name: "Waiting for 1 more player…" })).toBeVisible();
  await expect(tv.getByText("Match to 100")).toBeVisible();
  const mia = await newPerson(code, "Mia");
  await expect(seat(tv, "Mia")).toBeVisible();
  await expectInvitation(tv, code);
  await expectAccessible(tv);

  await server.nextDeal({
    top: "red-3",
    turn: 1,
    deck: ["blue-1"],
    hands: [
      ["wild", "wild-draw4"],
      ["red-7", "red-8"],
    ],
  });
  await button(ann, "Start game").click();
  await mia.until(({ round }) => round);
  await mia.send({ type: "play", card: "red-7" });
  await expect(discard(tv, "Red 7")).toBeVisible();
  await expect(narration(tv)).toContainText("Mia played Red 7");
  await expect(tv.getByText("Ann's turn", { exact: true })).toBeVisible();
  await mia.send({ type: "call_uno" });
  await mia.send({ type: "react", emoji: "🎉" });
  await expect(tv.getByRole("log")).toContainText(/Mia reacted/);
  const zoe = await newWatcher(code, "Zoe");
  await expect(tv.getByRole("status")).toContainText("Zoe is waiting for a seat");
  await expect(hand(tv)).toHaveCount(0);
  await expectInvitation(tv, code);
  await expectAccessible(tv);
  zoe.disconnect();

  await button(ann, "Draw").click();
  await mia.until(({ round }) => round?.turn === 1);
  await mia.send({ type: "play", card: "red-8" });
  await expect(tv.getByRole("heading", { name: "Mia is the champion!" })).toBeVisible();
  await expect(tv.getByRole("list", { name: "Scores" }).getByRole("listitem").first()).toHaveText(/^Mia1101$/);
  await expectAccessible(tv);
  // Mia becomes the host, and has no page to drive.
  await leave(ann);
  await mia.until(({ controls }) => controls);
  await mia.send({ type: "set_table", goal: 200 });
  await expect(tv.getByRole("main").getByText("Everyone starts again from 0.")).toBeVisible();
  await mia.send({ type: "set_seat", seat: 0, kind: "easy" });

  await mia.send({ type: "set_table", watchable: false });
  await expect(tv.getByRole("heading", { name: "This table can't be watched just now" })).toBeVisible();
  await server.nextDeal({ top: "blue-3", turn: 1, hands: [5, 5] });
  await mia.send({ type: "start" });
  await mia.send({ type: "set_table", watchable: true });
  await expect(discard(tv, "Blue 3")).toBeVisible();
  await mia.send({ type: "pause" });
  await expect(narration(tv)).toHaveText("Paused Mia can resume");
  await mia.send({ type: "resume" });
  await expect(tv.getByRole("timer").last()).toHaveAccessibleName(/seconds left/);
  mia.disconnect();
  await expect(narration(tv)).toHaveText("Nobody is connected, so the table stands still.");
  await expect(tv.getByRole("timer").last()).not.toHaveAccessibleName(/seconds left/);
  expect(sent).toEqual([]);
});

test("the TV asks quietly for sound, stays awake, outlasts a dropped link, and seats ten in 3D", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    const awake = async () => {
      document.documentElement.dataset.awake = "yes";
      return { release() {} };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request: awake } });
    // Whatever a test does to a page counts as a gesture, so the browser's refusal is played here.
    let pressed = false;
    document.addEventListener("keydown", () => (pressed = true), true);
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        void this.suspend();
      }
      override resume = () => (pressed ? super.resume() : Promise.resolve());
    };
  });
  const line = await network(page);
  await server.nextDeal({ top: "red-3", turn: 0, hands: Array(10).fill(3) });
  const code = await createRoom(page, { rules: "wild8", name: "Ann", opponents: Array(9).fill("easy") });
  await page.goto(`/wild8/tv/${code}`);
  await expect(page.getByText("Press OK or click for sound")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-awake", "yes");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Press OK or click for sound")).toBeHidden();

  await line.cut();
  await expect(page.getByRole("status")).toHaveText("Reconnecting…");
  line.restore();
  await expect(page.getByRole("status")).toBeEmpty();
  await expect(discard(page, "Red 3")).toBeVisible();

  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("canvas")).toBeVisible();
  const plates = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  await expect(plates).toHaveCount(10);
  for (const plate of await plates.all()) await expect(plate).toBeInViewport({ ratio: 1 });
  await expectInvitation(page, code);
});
