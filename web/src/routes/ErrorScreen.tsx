import { t } from "../i18n";
import { Button } from "../ui/Button";

/** Shown when a page's code fails to load or throws. The server holds the game, so a reload loses nothing. */
export function ErrorScreen() {
  return (
    <main className="felt grid h-dvh place-content-center justify-items-center gap-4 p-6 text-center">
      <h1 className="font-black text-3xl">{t("site.crash.title")}</h1>
      <p className="text-balance">{t("site.crash.body")}</p>
      <Button variant="primary" size="lg" onClick={() => location.reload()}>
        {t("site.crash.reload")}
      </Button>
    </main>
  );
}
