import type { ComponentType } from "react";
import { NO_MERCY_TITLE } from "../cards/title";
import { loadCatalogue, t } from "../i18n";

/** Fetches each page's code. */
export const PAGES = {
  home: async () => (await import("../pages/home/HomePage")).HomePage,
  lobby: async () => (await import("../pages/lobby/LobbyPage")).LobbyPage,
  rules: async () => (await Promise.all([import("../pages/rules/RulesPage"), loadCatalogue("rules")]))[0].RulesPage,
  play: async () => (await import("../pages/play/PlayPage")).PlayPage,
  tv: async () => (await import("../pages/tv/TvPage")).TvPage,
  solo: async () => (await import("../pages/solo/SoloPage")).SoloPage,
  notFound: async () => (await import("./NotFoundPage")).NotFoundPage,
} satisfies Record<string, () => Promise<PageComponent>>;

export type PageName = keyof typeof PAGES;

/** `code` is the room's, as the address spells it, or empty. */
export type PageComponent = ComponentType<{ code: string }>;

const PATHS: [RegExp, PageName][] = [
  [/^\/$/, "home"],
  [/^\/wild8\/?$/i, "lobby"],
  [/^\/rules\/?$/i, "rules"],
  [/^\/wild8\/play\/([^/]+)\/?$/i, "play"],
  [/^\/wild8\/tv(?:\/([^/]+))?\/?$/i, "tv"],
  [/^\/no-mercy\/?$/i, "solo"],
];

export function pageAt(path: string): { name: PageName; code: string } {
  for (const [pattern, name] of PATHS) {
    const match = pattern.exec(path);
    if (match) return { name, code: match[1] ?? "" };
  }
  return { name: "notFound", code: "" };
}

/** What a tab, a search result and a link preview say about a page. */
export function pageText(page: PageName) {
  const values = { soloTitle: NO_MERCY_TITLE.join(" ") };
  return { title: t(`page.${page}.title`, values), description: t(`page.${page}.description`, values) };
}
