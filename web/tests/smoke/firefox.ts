import { execSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { type Browser, WINDOW } from "./browser";

const installedFirefox = () => execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();

export async function launchFirefox(): Promise<Browser> {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.WILD8_FIREFOX || installedFirefox(),
    // Without a window it has no WebGL 2.
    headless: false,
    defaultViewport: WINDOW,
    // It would otherwise call home. The variable lets a release build heed the second setting.
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "network.proxy.type": 0,
    },
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
  const page = await firefox.newPage();
  return {
    open: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    press: (letter) => page.keyboard.type(letter),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => firefox.close(),
  };
}
