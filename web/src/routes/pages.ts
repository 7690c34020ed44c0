import { pageText } from "../text/site";

/**
 * Each page's HTML file, an address that renders it, and the source module whose code it preloads.
 * The tables have nothing to show until they connect, so their files hold the loading screen.
 */
export const PAGES = [
  { file: "index.html", path: "/", module: "pages/home/HomePage.tsx", ...pageText.home },
  { file: "wild8.html", path: "/wild8", module: "pages/lobby/LobbyPage.tsx", ...pageText.lobby },
  { file: "rules.html", path: "/rules", module: "pages/rules/RulesPage.tsx", ...pageText.rules },
  { file: "404.html", path: "/404", module: "routes/NotFoundPage.tsx", ...pageText.notFound },
  { file: "play.html", path: null, module: "table/TablePage.tsx", ...pageText.table },
  { file: "no-mercy.html", path: null, module: "no-mercy/NoMercyPage.tsx", ...pageText.noMercy },
];
