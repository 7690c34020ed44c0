import { startProxy } from "../room/proxy";
import { expect } from "../support/fixtures";
import { button, network, tableUrl } from "../table/table";
import { host, other, type Scenes, type Stage, shown, start } from "./stage";

async function visitLosing(header: "upgrade" | "set-cookie", { page, server, newHost }: Stage): Promise<void> {
  const [code] = await newHost({ rules: "wild8", name: "Mia", opponents: ["human"] });
  const proxy = await startProxy(server.url, header);
  page.once("close", proxy.close);
  await page.goto(proxy.url + tableUrl(code));
}

/** What keeps somebody from a table. */
export const TROUBLE: Scenes = {
  async "door-cookies"(stage) {
    await visitLosing("set-cookie", stage);
    await shown(stage.page, "Wild8 needs cookies");
  },
  async "door-no-socket"(stage) {
    await visitLosing("upgrade", stage);
    await shown(stage.page, "WebSockets aren't getting through");
  },
  async "door-removed"(stage) {
    const { page } = stage;
    const [code, mia] = await stage.newHost({ rules: "wild8", name: "Mia", opponents: ["human"] });
    Object.assign(stage, { code, others: [mia] });
    await page.goto(tableUrl(code));
    await expect(button(page, "Leave")).toBeVisible();
    await page.goto("/rules");
    await stage.newWatcher(code, "Zoe", 1);
    const { requests } = await mia.until((view) => view.requests.length > 0 && !view.seats[1]?.connected);
    await mia.send({ type: "give_seat", author: requests[0]?.author ?? "", seat: 1 });
    await page.goto(tableUrl(code));
    await shown(page, "Your seat was given away");
  },
  async "door-blocked"(stage) {
    await other(stage).send({ type: "add_seat", kind: "open" });
    await button(stage.page, "Sit down again").press("Enter");
    await expect(button(stage.page, "Leave")).toBeVisible();
    await other(stage).send({ type: "set_seat", seat: 2, kind: "open" });
    await shown(stage.page, "You can't join this table");
  },
  async reconnecting(stage) {
    const link = await network(stage.page);
    await host(stage, { opponents: ["human"] });
    await start(stage, { top: "red-3", hands: [5, 5] });
    await link.cut();
    await shown(stage.page, "Reconnecting…");
  },
};
