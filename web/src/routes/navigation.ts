import type { AroundNavHandler } from "wouter";
import { createStore } from "zustand/vanilla";
import { ErrorScreen } from "./ErrorScreen";
import { PAGES, type PageComponent, type PageName, pageAt } from "./pages";

/** How long a page stays up while the next one's code is on its way. */
const PATIENCE_MS = 1000;

export const loadedPages = createStore<Partial<Record<PageName, PageComponent>>>(() => ({}));

export async function loadPage(name: PageName): Promise<void> {
  loadedPages.setState({ [name]: await PAGES[name]().catch(() => ErrorScreen) });
}

/** Fetches a page's code when a link to it is pointed at, touched or focused. */
export function preloadOnIntent(root: HTMLElement): void {
  function preload({ target }: Event) {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.origin === location.origin) PAGES[pageAt(link.pathname).name]().catch(() => {});
  }
  for (const event of ["pointerover", "focusin"]) root.addEventListener(event, preload);
}

let latest = 0;
// Back, too, overtakes a link that is still waiting.
globalThis.addEventListener?.("popstate", () => latest++);

/** Follows a link as a browser does: the old page stays until the new one can be drawn, from its top. */
export const followLink: AroundNavHandler = async (navigate, to, options) => {
  const attempt = ++latest;
  const { pathname, href } = new URL(to, location.href);
  const { name } = pageAt(pathname);
  await Promise.race([loadPage(name), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  if (attempt !== latest) return;
  const replace = options?.replace || href === location.href;
  // A server that has been upgraded no longer has this version's files.
  if (loadedPages.getState()[name] === ErrorScreen) return location[replace ? "replace" : "assign"](to);
  navigate(to, { replace });
  scrollTo(0, 0);
};
