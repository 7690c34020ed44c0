import { ArrowRight } from "lucide-react";
import { Link } from "wouter";
import { NO_MERCY_TITLE, NO_MERCY_UNBROKEN } from "../../cards/title";
import { t } from "../../i18n";
import { buttonClass } from "../../ui/Button";
import { SiteLayout } from "../../ui/SiteLayout";
import { CLASSIC, keysAt, MAYHEM_CARDS, specialCards, topics } from "./guide";
import { AllOptions } from "./HouseRules";
import { ARROW, Captioned, Example, Section } from "./parts";
import { CardRules, Keys, Matching, Scoring, Shapes, Topics } from "./sections";

const PLAY = buttonClass({ variant: "primary", size: "lg", className: "mt-1 @xl:justify-self-start" });
const MAYHEM = { ...CLASSIC, rules: "mayhem" } as const;
const EVERY_KEY = {
  ...CLASSIC,
  house_rules: { ...CLASSIC.house_rules, challenge: true, jump_in: true, seven_zero: true },
};

function NoMercy() {
  return (
    <Section title={NO_MERCY_TITLE.join(" ")} lead={t("rules.about.no_mercy")}>
      <Example>
        <Captioned card="green-draw2" caption={t("rules.stack.start")} />
        <Captioned card="yellow-draw2" caption={t("rules.stack.answer")} />
        <Captioned card="wild-draw4" caption={t("rules.stack.finish")} />
        <ArrowRight className={ARROW} />
        <Captioned back="no_mercy" caption={t("rules.stack.result")} />
      </Example>
      <Topics topics={topics(CLASSIC, ["drawUntil", "stacking", "sayUno", "firstCard"])} />
      <Link to="/no-mercy" className={PLAY}>
        {t("home.solo.play", { game: NO_MERCY_UNBROKEN })}
      </Link>
    </Section>
  );
}

export function RulesPage() {
  const everywhere = { anyTable: true, game: NO_MERCY_TITLE[1] };
  return (
    <SiteLayout className="@container mx-auto grid w-full max-w-5xl gap-10 pb-6 sm:gap-14">
      <div className="mt-4 text-center sm:mt-8">
        <h1 className="font-black text-4xl tracking-tight sm:text-6xl">{t("play.guide.title")}</h1>
        <p className="mt-3 text-balance sm:text-xl">{t("rules.lead")}</p>
      </div>
      <Matching table={CLASSIC} />
      <Section title={t("rules.cards")}>
        <CardRules cards={specialCards(CLASSIC)} />
      </Section>
      <Shapes />
      <Section title="Wild8" lead={t("rules.about.wild8")}>
        <Topics topics={topics(CLASSIC, ["drawing", "uno", "noStacking", "anyClock", "droppingOut", "bots"])} />
        <Link to="/wild8" className={PLAY}>
          {t("home.wild8.friends")}
        </Link>
      </Section>
      <Section title={t("rules.together")}>
        <Topics topics={topics(CLASSIC, ["watching", "pausing", "tv", "handOnly"])} />
      </Section>
      <Section title={t("rules.house.title")} lead={t("rules.house.lead")}>
        <AllOptions />
      </Section>
      <Section title={t("rules.mayhem.title")} lead={t("rules.mayhem.lead")}>
        <CardRules cards={MAYHEM_CARDS} />
        <Topics topics={topics(MAYHEM, ["knockOut", "lastCard"])} />
      </Section>
      <Section title={t("rules.match.title")} lead={t("rules.match.lead")}>
        <Scoring table={MAYHEM} />
      </Section>
      <NoMercy />
      <Section title={t("rules.choices")}>
        <Topics topics={topics(CLASSIC, ["noExcuse", "unoAnyTime", "emptyRoom", "emptyDeck"], everywhere)} />
      </Section>
      <Keys rules={keysAt(EVERY_KEY)} />
    </SiteLayout>
  );
}
