import { createRoom, expect, expectAccessible, SCREENS, test } from "./support/fixtures";

test("a lone host finds a player in the lobby, who is asked before leaving a round", async ({ page, newPlayer }) => {
  await page.setViewportSize(SCREENS.smallPhone);
  const code = await createRoom(page, { rules: "wild8", opponents: ["human", "human"], name: "Ann" });
  await page.goto(`/wild8/play/${code}`);
  await page.getByRole("button", { name: /^Post in the lobby/ }).dblclick();
  await expect(page.getByRole("button", { name: /^Posted in the lobby/ })).toBeInViewport({ ratio: 1 });

  const bo = await newPlayer({ viewport: SCREENS.smallPhone });
  await bo.goto(`/wild8/play/${await createRoom(bo, { rules: "wild8", opponents: ["easy"], name: "Bo" })}`);
  await bo.getByRole("button", { name: /^Chat/ }).click();
  await bo.getByRole("tab", { name: "Global" }).click();
  const log = bo.getByRole("log", { name: "Global messages" });
  const join = log.getByRole("button", { name: `Join table ${code}` });
  await expect(join).toHaveAccessibleDescription("2 seats free");
  await expect(log).not.toContainText("/wild8/play");
  await expectAccessible(bo);

  // A change of mind closes the question and not the chat under it.
  await join.click();
  await expect(bo.getByRole("dialog")).toHaveCount(2);
  await bo.keyboard.press("Escape");
  await expect(bo.getByRole("button", { name: "Leave and join" })).toBeHidden();
  await join.press("Enter");
  await bo.getByRole("button", { name: "Leave and join" }).click();
  await expect(bo).toHaveURL(`/wild8/play/${code}`);
  await expect(page.getByText("Waiting for 1 more player…")).toBeVisible();
});

test.describe("on a server that allows only reactions", () => {
  test.use({ serverOptions: { chat: "reactions" } });

  test("no chat is offered, and Save leaves the room's own choice alone", async ({ page }) => {
    const sent: string[] = [];
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
    const littleOnes = { house_rules: { hand_size: 5, auto_uno: true }, turn_seconds: null };
    await page.goto(`/wild8/play/${await createRoom(page, { rules: "wild8", opponents: ["human"], ...littleOnes })}`);
    await page.getByRole("button", { name: "Table", exact: true }).click();
    await page.getByRole("radio", { name: "Classic" }).check();
    await page.getByRole("button", { name: "Customise" }).click();
    await expect(page.getByRole("radiogroup", { name: "Chat" }).getByRole("radio")).toHaveCount(2);
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(sent.filter((frame) => frame.includes("set_table"))).toEqual([expect.not.stringContaining("chat")]);
    await expect(page.getByRole("main").getByRole("button", { name: /Post in|Reactions only/ })).toHaveCount(0);
  });
});
