import { NO_MERCY_TITLE } from "../cards/title";
import { t } from "../i18n";

/**
 * Each page's HTML file, an address that renders it, and the source module whose code it preloads.
 * The tables have nothing to show until they connect, so their files hold the loading screen.
 */
export const PAGES = [
  { file: "index.html", path: "/", module: "pages/home/HomePage.tsx", name: "home" },
  { file: "wild8.html", path: "/wild8", module: "pages/lobby/LobbyPage.tsx", name: "lobby" },
  { file: "rules.html", path: "/rules", module: "pages/rules/RulesPage.tsx", name: "rules" },
  { file: "404.html", path: "/404", module: "routes/NotFoundPage.tsx", name: "notFound" },
  { file: "play.html", path: null, module: "pages/play/PlayPage.tsx", name: "play" },
  { file: "tv.html", path: null, module: "pages/tv/TvPage.tsx", name: "tv" },
  { file: "no-mercy.html", path: null, module: "pages/solo/SoloPage.tsx", name: "solo" },
] as const;

export type PageName = (typeof PAGES)[number]["name"];

/** What a tab, a search result and a link preview say about a page. */
export function pageText(page: PageName) {
  const values = { soloTitle: NO_MERCY_TITLE.join(" ") };
  return { title: t(`page.${page}.title`, values), description: t(`page.${page}.description`, values) };
}
