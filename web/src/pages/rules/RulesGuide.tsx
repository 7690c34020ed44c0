import { t } from "../../i18n";
import { guideTo, type TableRules } from "./guide";
import { OptionsInForce } from "./HouseRules";
import { Section } from "./parts";
import { CardRules, Keys, Matching, Scoring, Shapes, Topics } from "./sections";

/** One table's rules. Whatever sets it apart from Classic comes early, since that is what people open it for. */
export function RulesGuide({ table }: { table: TableRules }) {
  const { mayhem, options, cards, play, choices, keys } = guideTo(table);
  const { goal } = table;
  return (
    <>
      <Matching table={table} />
      {mayhem.length > 0 && (
        <Section title={t("rules.mayhem.title")} lead={t("rules.about.mayhem")}>
          <Topics topics={mayhem} />
        </Section>
      )}
      {options.length > 0 && (
        <Section title={t("rules.house.here")}>
          <OptionsInForce table={table} options={options} />
        </Section>
      )}
      {goal !== null && (
        <Section title={t("rules.match.here", { goal })} lead={t("rules.match.leadHere", { goal })}>
          <Scoring table={table} />
        </Section>
      )}
      <Section title={t("rules.cards")}>
        <CardRules cards={cards} />
      </Section>
      <Section title="Wild8" lead={t("rules.about.wild8")}>
        <Topics topics={play} />
      </Section>
      <Section title={t("rules.choices")}>
        <Topics topics={choices} />
      </Section>
      <Shapes />
      <Keys rules={keys} />
    </>
  );
}
