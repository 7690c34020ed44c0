import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import type { CreatedRoom, NewRoom } from "../../src/protocol.gen";
import { hostRoom, type Person, seatPerson, startWatching } from "./person";
import { type Relay, startRelay } from "./relay";
import { type Server, type ServerOptions, startServer } from "./server";

export { expect };

export const SCREENS = {
  smallPhone: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  phoneLandscape: { width: 844, height: 390 },
  tablet: { width: 820, height: 1180 },
  laptop: { width: 1366, height: 768 },
  desktop: { width: 1920, height: 1080 },
  laptopAt200Percent: { width: 683, height: 384 },
};

type Watchdog = {
  /** Accepts console errors that the test provokes on purpose, such as a 404. */
  allow: (pattern: RegExp) => void;
  /** `home` is the one origin that its pages may ask anything of. */
  watch: (context: BrowserContext, home?: string) => void;
};

type Fixtures = {
  /** Set with `test.use({ serverOptions })`. */
  serverOptions: ServerOptions;
  server: Server;
  /** Whether the test's browsers are new to the game, and so get the first game's pointers. */
  newcomer: boolean;
  /** Fails the test on a console error, an uncaught exception or a request to another host. */
  watchdog: Watchdog;
  /** A link to the server that can be slowed or killed. Give its `url` to `newPlayer` as the `baseURL`. */
  relay: Relay;
  /** Another person: a page in a browser profile of its own. */
  newPlayer: (options?: BrowserContextOptions) => Promise<Page>;
  /** Another person, seated and online, who has no page. Far cheaper than `newPlayer`. */
  newPerson: (code: string, name: string) => Promise<Person>;
  /** A new room, and its host, who has no page. */
  newHost: (room: NewRoom) => Promise<[code: string, host: Person]>;
  /** A watcher who has no page. Given a name they ask for a seat, and given a `seat` too, for that one. */
  newWatcher: (code: string, name?: string, seat?: number) => Promise<Person>;
};

/** Playwright's "only-on-failure" photographs every page as it closes, in case the test fails later. That is slow. */
async function photographIfFailed(context: BrowserContext): Promise<void> {
  const info = base.info();
  if (info.status === info.expectedStatus) return;
  for (const page of context.pages()) {
    const path = info.outputPath(`test-failed-${info.attachments.length + 1}.png`);
    await page.screenshot({ path, timeout: 5000 }).then(
      () => info.attachments.push({ name: "screenshot", path, contentType: "image/png" }),
      () => console.warn(`No screenshot of ${page.url()}`),
    );
  }
}

async function skipPointers(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    if (location.protocol === "http:") localStorage.setItem("wild8.pointers", "none");
  });
}

export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],

  newcomer: [false, { option: true }],

  server: async ({ serverOptions }, use) => {
    const server = await startServer(serverOptions);
    await use(server);
    await server.stop();
  },

  relay: async ({ server }, use) => {
    const relay = await startRelay(server.url);
    await use(relay);
    await relay.stop();
  },

  baseURL: ({ server }, use) => use(server.url),

  watchdog: async ({ server }, use) => {
    const problems: string[] = [];
    const allowed: RegExp[] = [];
    await use({
      allow: (pattern) => allowed.push(pattern),
      watch(context, home = server.url) {
        context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
        context.on("weberror", (error) => problems.push(String(error.error().stack)));
        context.on("request", (request) => {
          const { protocol, origin } = new URL(request.url());
          if (protocol.startsWith("http") && origin !== home) problems.push(`Request to ${request.url()}`);
        });
      },
    });
    expect(problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
  },

  context: async ({ context, watchdog, newcomer }, use) => {
    watchdog.watch(context);
    if (!newcomer) await skipPointers(context);
    await use(context);
    await photographIfFailed(context);
  },

  newPlayer: async ({ browser, server, watchdog, newcomer }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      watchdog.watch(context, options?.baseURL);
      if (!newcomer) await skipPointers(context);
      return context.newPage();
    });
    for (const context of contexts) {
      await photographIfFailed(context);
      await context.close();
    }
  },

  newPerson: async ({ server }, use) => {
    const people: Person[] = [];
    await use(async (code, name) => {
      const person = await seatPerson(server.url, code, name);
      people.push(person);
      return person;
    });
    for (const person of people) person.disconnect();
  },

  newHost: async ({ server }, use) => {
    const hosts: Person[] = [];
    await use(async (room) => {
      const [code, host] = await hostRoom(server.url, room);
      hosts.push(host);
      return [code, host];
    });
    for (const host of hosts) host.disconnect();
  },

  newWatcher: async ({ server }, use) => {
    const watchers: Person[] = [];
    await use(async (code, name, seat) => {
      const watcher = await startWatching(server.url, code, name, seat);
      watchers.push(watcher);
      return watcher;
    });
    for (const watcher of watchers) watcher.disconnect();
  },
});

/** Creates a room as this page's player, without opening it, and returns its code. */
export async function createRoom(page: Page, room: NewRoom): Promise<string> {
  await page.request.post("/api/session");
  const response = await page.request.post("/api/rooms", { data: room });
  expect(response.status(), await response.text()).toBe(201);
  return ((await response.json()) as CreatedRoom).code;
}

/** Seats this page's player under a name, without opening the table. */
export async function joinRoom(page: Page, code: string, name: string): Promise<void> {
  await page.request.post("/api/session");
  await expect(await page.request.post(`/api/rooms/${code}/join`, { data: { name } })).toBeOK();
}

/** Runs every axe rule that is on by default, and WCAG 2.2's target size. */
export async function expectAccessible(page: Page): Promise<void> {
  const axe = new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } }).setLegacyMode();
  const { violations } = await axe.analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}
