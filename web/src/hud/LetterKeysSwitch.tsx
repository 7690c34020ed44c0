import { t } from "../i18n";
import { letterKeys } from "../settings";
import { SettingSwitch } from "../ui/SettingSwitch";

/** Speech input types letters by accident, so single-letter shortcuts need an off switch (WCAG 2.1.4). */
export function LetterKeysSwitch() {
  return <SettingSwitch setting={letterKeys} label={t("hud.letterKeys")} className="pointer-coarse:hidden" />;
}
