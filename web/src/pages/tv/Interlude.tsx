import { Link } from "wouter";
import { CardFan } from "../../cards/CardFan";
import { t } from "../../i18n";
import { buttonClass } from "../../ui/Button";
import { LanguageButton } from "../../ui/LanguageButton";

type Reason = "no_watching" | "trouble" | "no_socket" | "cookies";

/** In place of a table that cannot be shown for now. */
export function Interlude({ reason }: { reason: Reason }) {
  return (
    <main className="felt grid h-full place-content-center justify-items-center gap-6 p-8 text-center">
      <CardFan cards={["yellow-reverse", "green-skip", "blue-reverse"]} className="mb-6 w-28 [--spread:14deg]!" />
      <h1 className="text-balance font-black text-5xl">{t(`door.${reason}.title`)}</h1>
      <p className="max-w-4xl text-balance text-2xl text-muted">
        {t(reason === "trouble" ? "tv.trouble" : `door.${reason}.advice`)}
      </p>
      <div className="flex items-center gap-4">
        <Link to="/wild8/tv" className={buttonClass({ size: "lg" })}>
          {t("tv.otherRoom")}
        </Link>
        <LanguageButton variant="secondary" />
      </div>
    </main>
  );
}
