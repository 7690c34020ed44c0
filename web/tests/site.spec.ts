import { expect, expectAccessible, SCREENS, test } from "./support/fixtures";

const PAGES = [
  { path: "/", heading: "Game night, one link away.", title: /^Wild8/ },
  { path: "/wild8", heading: "Play Wild8", title: /^Start or join/ },
  { path: "/rules", heading: "How to play", title: /^How to play/ },
  { path: "/no/such/page", heading: "That card isn’t in the deck", title: /^Page not found/, status: 404 },
];

for (const { path, heading, title, status = 200 } of PAGES) {
  test(`${path} is accessible and fits every screen`, async ({ page, watchdog }) => {
    if (status === 404) watchdog.allow(/status of 404/);
    const response = await page.goto(path, { waitUntil: "networkidle" });
    expect(response?.status()).toBe(status);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await expect(page.getByRole("contentinfo")).toContainText("UNO is a trademark of Mattel");
    await expectAccessible(page);

    // 320 px is the width that WCAG asks a page to reflow to.
    for (const screen of [...Object.values(SCREENS), { width: 320, height: 568 }]) {
      await page.setViewportSize(screen);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.width);
    }
    await expectAccessible(page);
  });

  test(`${path} shows without scripts`, async ({ newPlayer, watchdog }) => {
    if (status === 404) watchdog.allow(/status of 404/);
    const page = await newPlayer({ javaScriptEnabled: false });
    await page.goto(path);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await expect(page.locator("main svg[viewBox='0 0 100 140']").first()).toBeVisible();
  });
}

test("every game is on the first screen of a laptop and of a small phone", async ({ page }) => {
  await page.goto("/");
  for (const screen of [SCREENS.laptop, SCREENS.smallPhone]) {
    await page.setViewportSize(screen);
    for (const name of ["Play against bots", "Play No Mercy", "Play Mayhem"]) {
      await expect(page.getByRole("link", { name })).toBeInViewport({ ratio: 1 });
    }
  }
});

test("one click deals a game against bots, and Back returns home", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Play against bots" }).click();
  await expect(page.getByRole("list", { name: "Your hand" }).getByRole("button").nth(6)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Play against bots" })).toBeVisible();
  await expect(page).toHaveTitle("Wild8: the card game for game night");

  await page.getByRole("link", { name: "Play Mayhem" }).click();
  await expect(page.getByRole("button", { name: "Mayhem", exact: true })).toBeVisible();
});

// Loopback counts as secure and a LAN address does not, so the same server is reached under another name.
test("a game starts over plain HTTP, where a page is not secure", async ({ page, server, watchdog }) => {
  watchdog.allow(/^Request to http:\/\/lan\.test/);
  await page.goto(`${server.url.replace("127.0.0.1", "lan.test")}/wild8?play=bots`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByRole("list", { name: "Your hand" })).toBeVisible();
});

test("the rules picture the cards and state our three choices", async ({ page }) => {
  await page.goto("/rules");
  await expect(page.getByRole("img", { name: "Blue 7" })).toBeVisible();
  for (const choice of ["A +4 needs no excuse", "SAY UNO! never has to wait", "An empty room stands still"]) {
    await expect(page.getByRole("heading", { name: choice })).toBeVisible();
  }
});

test("an invite link has a preview picture, and the site has its icons", async ({ newPlayer, server }) => {
  const page = await newPlayer({ javaScriptEnabled: false });
  await page.goto("/wild8/play/K7XQ2M");
  await expect(page.locator("meta[property='og:title']")).toHaveAttribute("content", "Join my game · Wild8");
  await expect(page.locator("meta[property='og:image']")).toHaveAttribute("content", `${server.url}/preview.jpg`);

  const manifest: { icons: { src: string }[] } = await (await page.request.get("/manifest.webmanifest")).json();
  expect(manifest.icons).toHaveLength(2);
  for (const path of ["/preview.jpg", "/favicon.svg", ...manifest.icons.map(({ src }) => src)]) {
    expect((await page.request.get(path)).headers()["content-type"], path).toMatch(/^image\//);
  }
});

test("a page whose code fails to arrive offers a reload", async ({ page, watchdog }) => {
  watchdog.allow(/Failed to (load|fetch)/);
  // The code can be had from the moment that the page has given up, and the button must stay all the same.
  const failure = page.getByRole("heading", { name: "Something went wrong" });
  await page.route("**/assets/RulesPage-*.js", async (route) =>
    (await failure.isVisible()) ? route.continue() : route.abort(),
  );
  await page.goto("/rules", { waitUntil: "networkidle" });
  await expect(failure).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("a link still works when the code that it asks for has gone, as after an upgrade", async ({ page, watchdog }) => {
  watchdog.allow(/Failed to (load|fetch)/);
  await page.goto("/", { waitUntil: "networkidle" });
  await page.route("**/assets/RulesPage-*.js", (route) =>
    page.url().endsWith("/rules") ? route.continue() : route.abort(),
  );
  await page.getByRole("navigation").getByRole("link").first().click();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("a reader who scrolled before the scripts arrived keeps their place, with no blank frame", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/assets/*.js", (route) => released.then(() => route.continue()));
  await page.goto("/rules", { waitUntil: "commit" });
  await expect(page.getByRole("contentinfo")).toBeVisible();
  const prerendered = await page.getByRole("heading", { level: 1 }).elementHandle();
  const seen = await page.evaluateHandle(() => {
    scrollTo(0, 900);
    const headings = new Set<string | undefined>();
    const look = () => headings.add(document.querySelector("h1")?.textContent);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return headings;
  });

  release();
  await expect.poll(() => prerendered?.evaluate((heading) => heading.isConnected)).toBe(false);
  await page.waitForLoadState("networkidle");
  expect(await seen.evaluate((headings) => [...headings])).toEqual(["How to play"]);
  await expect(page.getByRole("heading", { level: 1 })).not.toBeInViewport();

  // A new page still starts at its top.
  await page.getByRole("link", { name: "Play with friends" }).click();
  await expect(page.getByRole("heading", { name: "Play Wild8" })).toBeVisible();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);

  await page.evaluate(() => document.querySelector<HTMLElement>("nav a")?.click());
  await expect(page.getByRole("navigation").getByRole("link").first()).toHaveAttribute("aria-current", "page");
  await page.evaluate(() => {
    scrollTo(0, 900);
    document.querySelector<HTMLElement>("header a")?.click();
  });
  await expect(page).toHaveTitle(/^Wild8/);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(900);
});
