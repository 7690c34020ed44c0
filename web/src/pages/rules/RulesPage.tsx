import { Link } from "@tanstack/react-router";
import { NO_MERCY_TITLE } from "../../cards/title";
import { t } from "../../i18n";
import { buttonClass } from "../../ui/Button";
import { SiteLayout } from "../../ui/SiteLayout";
import { Choices, GameRules, Keys, Matching, Shapes, SpecialCards } from "./sections";

const PLAY = buttonClass({ variant: "primary", size: "lg", className: "mt-1 @xl:justify-self-start" });

export function RulesPage() {
  return (
    <SiteLayout className="@container mx-auto grid w-full max-w-5xl gap-10 pb-6 sm:gap-14">
      <div className="mt-4 text-center sm:mt-8">
        <h1 className="font-black text-4xl tracking-tight sm:text-6xl">{t("rules.title")}</h1>
        <p className="mt-3 text-balance sm:text-xl">{t("rules.lead")}</p>
      </div>
      <Matching />
      <SpecialCards game="wild8" />
      <Shapes />
      <GameRules game="wild8">
        <Link to="/wild8" className={PLAY}>
          {t("home.wild8.friends")}
        </Link>
      </GameRules>
      <GameRules game="no_mercy">
        <Link to="/no-mercy" className={PLAY}>
          {t("home.solo.play", { game: NO_MERCY_TITLE[1] })}
        </Link>
      </GameRules>
      <Choices />
      <Keys />
    </SiteLayout>
  );
}
