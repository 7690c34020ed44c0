import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell comes first: a whole browser builds its toolbar and menus anew for every context.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** $WILD8_CHROMIUM, else one on PATH, else `undefined`, which makes Playwright use its own download. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.WILD8_CHROMIUM || candidates.find((path) => existsSync(path));
}

export function launchOptions(...moreFlags: string[]) {
  const flags = ["--enable-unsafe-swiftshader", "--host-resolver-rules=MAP lan.test 127.0.0.1", "--no-proxy-server"];
  return { executablePath: findChromium(), args: [...flags, ...moreFlags] };
}
