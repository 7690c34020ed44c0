import { Pencil } from "lucide-react";
import { createContext, useContext } from "react";
import { t } from "../i18n";
import { useTailGuard } from "./press";

/** Opens the page's dialog for a name and an animal, from wherever the viewer's own face is drawn. */
export const OpenRename = createContext<(() => void) | null>(null);

/** Lies over the viewer's own face. Its pencil gives way to the clock on their turn. */
export function FaceButton({ label, onPress }: { label: string; onPress: () => void }) {
  const guard = useTailGuard(onPress);
  return (
    <button
      type="button"
      className="pointer-events-auto absolute inset-0 min-h-6 min-w-6 rounded-full text-ivory/80 hover:text-ivory"
      aria-label={label}
      title={label}
      aria-haspopup="dialog"
      {...guard}
    >
      <Pencil className="absolute -start-[0.2em] -top-[0.1em] size-[1.55em] overflow-visible rounded-full bg-night p-[0.32em] in-data-turn:hidden" />
    </button>
  );
}

export function RenameButton() {
  const open = useContext(OpenRename);
  return open && <FaceButton label={t("hud.rename")} onPress={open} />;
}
