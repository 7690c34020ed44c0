import { Pencil } from "lucide-react";
import { createContext, useContext } from "react";
import { t } from "../i18n";
import { useTailGuard } from "./press";

/** Opens the page's name dialog, from wherever the viewer's own face is drawn. */
export const OpenRename = createContext<(() => void) | null>(null);

/** Lies over the viewer's own face. Its pencil gives way to the clock on their turn. */
export function RenameButton() {
  const open = useContext(OpenRename);
  const guard = useTailGuard(() => open?.());
  if (!open) return null;
  return (
    <button
      type="button"
      className="pointer-events-auto absolute inset-0 min-h-6 min-w-6 rounded-full text-ivory/80 hover:text-ivory"
      aria-label={t("hud.rename")}
      title={t("hud.rename")}
      aria-haspopup="dialog"
      {...guard}
    >
      <Pencil className="absolute -start-[0.2em] -top-[0.1em] size-[1.55em] rounded-full bg-night p-[0.25em] in-data-turn:hidden" />
    </button>
  );
}
