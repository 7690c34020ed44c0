import type { ReactNode } from "react";
import { t } from "../../i18n";
import type { RuleSetName } from "../../protocol.gen";
import { Choices, GameRules, Keys, Matching, Shapes, SpecialCards } from "./sections";

/** One game's rules, for a `Sheet`. It scrolls by itself; children follow the list of keys. */
export function RulesGuide({ game, children }: { game: RuleSetName; children?: ReactNode }) {
  return (
    <article
      aria-label={t("rules.title")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className="@container grid min-h-0 flex-1 gap-7 overflow-y-auto overscroll-contain px-5 pt-2 pb-6 -outline-offset-3"
    >
      <Matching />
      <SpecialCards game={game} />
      <GameRules game={game} />
      <Choices />
      <Shapes />
      <Keys />
      {children}
    </article>
  );
}
