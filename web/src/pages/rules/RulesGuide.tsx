import type { ReactNode } from "react";
import type { RuleSetName } from "../../protocol.gen";
import { helpText } from "../../text/help";
import { Choices, Keys, Matching, Section, Shapes, SpecialCards, StackExample, Topics } from "./sections";

/** One game's rules, for a `Sheet`. It scrolls by itself; children follow the list of keys. */
export function RulesGuide({ game, children }: { game: RuleSetName; children?: ReactNode }) {
  return (
    <article
      aria-label={helpText.title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className="@container grid min-h-0 flex-1 gap-7 overflow-y-auto overscroll-contain px-5 pt-2 pb-6 -outline-offset-3"
    >
      <Matching />
      <SpecialCards game={game} />
      <Section title={helpText.games[game]} lead={helpText.about[game]}>
        {game === "no_mercy" && <StackExample />}
        <Topics topics={helpText.topics[game]} />
      </Section>
      <Choices />
      <Shapes />
      <Keys />
      {children}
    </article>
  );
}
