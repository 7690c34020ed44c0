import { useStore } from "zustand";
import { t } from "../i18n";
import { letterKeys } from "../settings";

/** Speech input types letters by accident, so single-letter shortcuts need an off switch (WCAG 2.1.4). */
export function LetterKeysSwitch() {
  return (
    <label className="flex min-h-11 shrink-0 items-center gap-3 px-3 text-muted text-sm pointer-coarse:hidden">
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-brass"
        checked={useStore(letterKeys)}
        onChange={(event) => letterKeys.set(event.target.checked)}
      />
      {t("hud.letterKeys")}
    </label>
  );
}
