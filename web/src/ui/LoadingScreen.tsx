import { CardBack } from "../cards/CardBack";
import { t } from "../i18n";

export function LoadingScreen() {
  return (
    <main className="felt grid h-dvh place-content-center justify-items-center gap-5">
      <CardBack className="w-20 -rotate-6 rounded-card shadow-card" />
      <h1 className="font-extrabold text-xl">{t("site.loading")}</h1>
      <noscript>{t("site.needsScript")}</noscript>
    </main>
  );
}
