import { t } from "../i18n";
import { usePageLanguage } from "../i18n/hooks";

/** Plain enough to read in a browser that cannot apply the style sheet. */
export function TooOldScreen() {
  usePageLanguage();
  return (
    <main className="felt grid h-dvh place-content-center p-6 text-center">
      <h1 className="max-w-lg font-black text-2xl">{t("site.tooOld")}</h1>
    </main>
  );
}
