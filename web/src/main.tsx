import { RouterProvider } from "@tanstack/react-router";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createAppRouter } from "./routes/router";
import { isTooOld, TooOldScreen } from "./routes/TooOldScreen";
import { surviveTranslation } from "./ui/surviveTranslation";

async function start(root: HTMLElement): Promise<void> {
  if (isTooOld()) return createRoot(root).render(<TooOldScreen />);
  const router = createAppRouter();
  // The prerendered page stays up until its code has arrived, and is then replaced in one paint.
  await router.load();
  surviveTranslation(root);
  createRoot(root).render(
    <StrictMode>
      <RouterProvider router={router} />
    </StrictMode>,
  );
}

// No top-level await: page chunks import this one, and would wait for it for ever.
const root = document.getElementById("root");
if (root) void start(root);
