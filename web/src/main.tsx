import "./early";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./routes/App";
import { loadPage, preloadOnIntent } from "./routes/navigation";
import { pageAt } from "./routes/pages";
import { TooOldScreen } from "./routes/TooOldScreen";
import { isTooOld } from "./routes/too-old";
import { surviveTranslation } from "./ui/surviveTranslation";

async function start(root: HTMLElement): Promise<void> {
  if (isTooOld()) return createRoot(root).render(<TooOldScreen />);
  // The prerendered page stays up until its code has arrived, and is then replaced in one paint.
  await loadPage(pageAt(location.pathname).name);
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
