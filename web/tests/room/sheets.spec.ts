import { expect, expectAccessible, test } from "../support/fixtures";
import { announcements, button, card, deal, gather, hand, STILL, seat, TOUCH, tableUrl } from "../table/table.ts";

test.use(STILL);

test("a reaction floats over everyone's table and takes no taps; rules and chat leave the hand usable", async ({
  page,
  server,
  newPlayer,
}) => {
  const mia = await newPlayer(TOUCH);
  await deal(server, { hands: [7, ["blue-skip", "blue-1", "red-2"]], top: "blue-3", turn: 1 }, page, { Mia: mia });
  await button(mia, "React").tap();
  await expectAccessible(mia);
  const floating = page.waitForFunction(() => {
    const reaction = document.querySelector("[data-reaction]");
    return reaction && `${reaction.textContent} ${getComputedStyle(reaction).pointerEvents}`;
  });
  await button(mia, "Party").tap();
  expect(await (await floating).jsonValue()).toBe("🎉 none");
  await expect(button(mia, "Party")).toHaveCount(0);
  await expect(announcements(page)).toContainText("Mia reacted: Party.");
  await expect(page.locator("[data-reaction]")).toHaveCount(0);

  for (const [sheet, name, left] of [
    ["Rules", "Blue Skip", 2],
    ["Chat", "Blue 1", 1],
  ] as const) {
    await button(mia, sheet).tap();
    await expectAccessible(mia);
    await card(mia, name).tap();
    await card(mia, name).tap();
    await expect(seat(page, "Mia").getByRole("img", { name: `${left} card` })).toBeVisible();
    await expect(mia.getByRole("dialog")).toBeVisible();
  }
});

test("a muted person's reactions are not shown, in any tab", async ({ page, context, newPlayer }) => {
  const [mia, leo] = [await newPlayer(), await newPlayer()];
  await gather(page, { Mia: mia, Leo: leo });
  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  for (const [player, name, tab] of [
    [mia, "Mia", page],
    [leo, "Leo", otherTab],
  ] as const) {
    await player.getByRole("textbox", { name: "Message the room" }).fill(`I am ${name}`);
    await player.keyboard.press("Enter");
    await button(tab, `Mute ${name}`).click();
  }
  for (const tab of [page, otherTab]) await expect(tab.getByRole("button", { name: /^Unmute/ })).toHaveCount(2);

  await button(page, "Unmute Leo").click();
  for (const player of [mia, leo]) {
    await button(player, "React").click();
    await button(player, "Party").click();
    await expect(announcements(player)).toContainText("You reacted");
  }
  for (const tab of [page, otherTab]) {
    await expect(announcements(tab)).toContainText("Leo reacted");
    await expect(announcements(tab)).not.toContainText("Mia reacted");
  }
});

test("a tablet's keyboard takes neither the focus nor the draft, and Esc returns to the hand", async ({
  page,
  server,
  newPlayer,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await deal(server, { hands: [7, 7], top: "blue-3", turn: 0 }, page, { Mia: await newPlayer() });
  const box = page.getByRole("textbox", { name: "Message the room" });
  await box.pressSequentially("goo");
  await page.setViewportSize({ width: 1280, height: 400 });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.keyboard.type("d");
  await expect(box).toHaveValue("good");
  await expect(box).toBeFocused();
  await expect(box).toBeInViewport({ ratio: 1 });

  await page.keyboard.press("Escape");
  await expect(hand(page).and(page.locator(":focus"))).toHaveCount(1);
  await expect(hand(page)).toHaveCount(7);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(box).toHaveValue("good");
});

test.describe("on a phone", () => {
  test.use(TOUCH);

  test("Back closes whatever is open, and leaves the table only when nothing is", async ({ page }) => {
    await page.goto("/rules");
    const code = await gather(page, {}, { opponents: ["human"] });
    for (const opener of ["Chat", "Rules", "Leave", "Table", "Change seat 2"]) {
      await button(page, opener).tap();
      await expect(page.getByRole("dialog")).toBeVisible();
      await page.goBack();
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expect(page).toHaveURL(tableUrl(code));
    }

    // Sheets that were closed by hand cost no extra presses.
    for (const opener of ["Chat", "Rules"]) {
      await button(page, opener).tap();
      await button(page, "Close").tap();
    }
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL("/rules");
  });

  test("with chat open on a small screen, both the log and a reaction can be read", async ({
    page,
    server,
    newPlayer,
  }) => {
    const mia = await newPlayer();
    await page.setViewportSize({ width: 320, height: 568 });
    await deal(server, { hands: [7, 7], top: "blue-3" }, page, { Mia: mia });
    await button(page, "Chat").tap();
    await page.getByRole("tab", { name: "Global" }).tap();
    expect((await page.getByRole("log", { name: "Global messages" }).boundingBox())?.height).toBeGreaterThan(150);

    const stacked = page.waitForFunction(() => {
      const reaction = document.querySelector<HTMLElement>("[data-reaction]");
      if (!reaction) return null;
      reaction.style.pointerEvents = "auto";
      const { x, y, width, height } = reaction.getBoundingClientRect();
      return document
        .elementsFromPoint(x + width / 2, y + height / 2)
        .map((layer) => (layer === reaction ? "reaction" : layer.tagName));
    });
    await button(mia, "React").click();
    await button(mia, "Party").click();
    const layers = await (await stacked).jsonValue();
    expect(layers?.[0]).toBe("reaction");
    expect(layers).toContain("DIALOG");
  });
});
