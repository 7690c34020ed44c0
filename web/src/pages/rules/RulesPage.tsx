import { Link } from "@tanstack/react-router";
import { helpText } from "../../text/help";
import { homeText } from "../../text/site";
import { buttonClass } from "../../ui/Button";
import { SiteLayout } from "../../ui/SiteLayout";
import { Choices, Keys, Matching, Section, Shapes, SpecialCards, StackExample, Topics } from "./sections";

const PLAY = buttonClass({ variant: "primary", size: "lg", className: "mt-1 @xl:justify-self-start" });

export function RulesPage() {
  return (
    <SiteLayout className="@container mx-auto grid w-full max-w-5xl gap-10 pb-6 sm:gap-14">
      <div className="mt-4 text-center sm:mt-8">
        <h1 className="font-black text-4xl tracking-tight sm:text-6xl">{helpText.title}</h1>
        <p className="mt-3 text-balance sm:text-xl">{helpText.lead}</p>
      </div>
      <Matching />
      <SpecialCards game="wild8" />
      <Shapes />
      <Section title={helpText.games.wild8} lead={helpText.about.wild8}>
        <Topics topics={helpText.topics.wild8} />
        <Link to="/wild8" className={PLAY}>
          {homeText.wild8.friends}
        </Link>
      </Section>
      <Section title={helpText.games.no_mercy} lead={helpText.about.no_mercy}>
        <StackExample />
        <Topics topics={helpText.topics.no_mercy} />
        <Link to="/no-mercy" className={PLAY}>
          {homeText.noMercy.play}
        </Link>
      </Section>
      <Choices />
      <Keys />
    </SiteLayout>
  );
}
