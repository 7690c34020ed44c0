import { createMemoryHistory, RouterProvider } from "@tanstack/react-router";
import { renderToStaticMarkup } from "react-dom/server";
import { PAGES, pageText } from "./routes/pages";
import { createAppRouter } from "./routes/router";
import { LoadingScreen } from "./ui/LoadingScreen";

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

async function renderBody(path: string | null): Promise<string> {
  if (path === null) return renderToStaticMarkup(<LoadingScreen />);
  const router = createAppRouter(createMemoryHistory({ initialEntries: [path] }));
  await router.load();
  const body = renderToStaticMarkup(<RouterProvider router={router} />);
  // The router swallows a page's error and renders a fallback, which must not ship.
  if (!body.includes("<footer")) throw new Error(`${path} did not prerender: ${body}`);
  return body;
}

/** Called by scripts/build.js. */
export async function renderPages() {
  const pages = [];
  for (const { file, module, path, name } of PAGES) {
    pages.push({
      file,
      module,
      head: renderToStaticMarkup(<Head {...pageText(name)} />),
      body: await renderBody(path),
    });
  }
  return pages;
}
