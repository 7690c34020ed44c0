import "./i18n/install-english";
import { renderToStaticMarkup } from "react-dom/server";
import { Router } from "wouter";
import { PAGES, type PageName, pageText } from "./routes/pages";
import { LoadingScreen } from "./ui/LoadingScreen";

/**
 * Each page's HTML file, an address that renders it, and the source module whose code it preloads.
 * The tables have nothing to show until they connect, so their files hold the loading screen.
 */
const FILES = [
  { file: "index.html", path: "/", module: "pages/home/HomePage.tsx", name: "home" },
  { file: "wild8.html", path: "/wild8", module: "pages/lobby/LobbyPage.tsx", name: "lobby" },
  { file: "rules.html", path: "/rules", module: "pages/rules/RulesPage.tsx", name: "rules" },
  { file: "404.html", path: "/404", module: "routes/NotFoundPage.tsx", name: "notFound" },
  { file: "play.html", path: null, module: "pages/play/PlayPage.tsx", name: "play" },
  { file: "tv.html", path: null, module: "pages/tv/TvPage.tsx", name: "tv" },
  { file: "no-mercy.html", path: null, module: "pages/solo/SoloPage.tsx", name: "solo" },
] as const;

/** The server replaces `__ORIGIN__`: link previews need an absolute address. */
function Head({ title, description }: { title: string; description: string }) {
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Wild8" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content="__ORIGIN__/preview.jpg" />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

/** An invite link spends its bandwidth on scripts first: it asks for the typeface last. */
const isHurried = (name: PageName) => name === "play";

async function renderBody(name: PageName, path: string | null): Promise<string> {
  if (isHurried(name)) {
    return renderToStaticMarkup(
      <div className="font-[ui-rounded,system-ui,sans-serif]">
        <LoadingScreen />
      </div>,
    );
  }
  if (path === null) return renderToStaticMarkup(<LoadingScreen />);
  const Page = await PAGES[name]();
  return renderToStaticMarkup(
    <Router ssrPath={path}>
      <Page code="" />
    </Router>,
  );
}

/** Called by scripts/build.js. */
export async function renderPages() {
  const pages = [];
  for (const { file, module, path, name } of FILES) {
    pages.push({
      file,
      module,
      hurried: isHurried(name),
      head: renderToStaticMarkup(<Head {...pageText(name)} />),
      body: await renderBody(name, path),
    });
  }
  return pages;
}
