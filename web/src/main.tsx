import "./early";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { startLanguage } from "./i18n/load";
import { App } from "./routes/App";
import { loadPage, preloadOnIntent } from "./routes/navigation";
import { pageAt } from "./routes/pages";
import { TooOldScreen } from "./routes/TooOldScreen";
import { isTooOld } from "./routes/too-old";
import { surviveTranslation } from "./ui/surviveTranslation";

async function start(root: HTMLElement): Promise<void> {
  // The prerendered page stays up until its words and code have arrived, and is then replaced in one paint.
  await Promise.all([startLanguage(), isTooOld() || loadPage(pageAt(location.pathname).name)]);
  if (isTooOld()) return createRoot(root).render(<TooOldScreen />);
  preloadOnIntent(root);
  surviveTranslation(root);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

// No top-level await: page chunks import this one, and would wait for it for ever.
const root = document.getElementById("root");
if (root) void start(root);
