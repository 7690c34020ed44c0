import { ArrowLeft } from "lucide-react";
import { CardFace } from "../../cards/CardFace";
import { ColorShape } from "../../cards/ColorShape";
import { COLORS, PALETTE } from "../../cards/card";
import { faceName, t } from "../../i18n";
import type { CardRule, KeyRule, TableRules, Topic } from "./guide";
import { ARROW, Captioned, Example, Section } from "./parts";

/** A wild that is in this table's deck. */
const wildOf = ({ rules }: TableRules) => (rules === "mayhem" ? "wild-draw6" : "wild");

export function Matching({ table }: { table: TableRules }) {
  const { hand_size } = table.house_rules;
  return (
    <Section title={t("rules.matching.title")} lead={t("rules.matching.body", { hand_size })}>
      <Example>
        <Captioned card="red-7" caption={t("rules.matching.pile")} />
        <ArrowLeft className={ARROW} />
        <Captioned card="red-2" caption={t("rules.matching.color")} />
        <Captioned card="blue-7" caption={t("rules.matching.value")} />
        <Captioned card={wildOf(table)} caption={t("rules.matching.wild")} />
      </Example>
    </Section>
  );
}

export function CardRules({ cards }: { cards: readonly CardRule[] }) {
  return (
    <ul className={`grid @xl:grid-cols-2 gap-3 ${cards.length > 5 ? "@3xl:grid-cols-4" : "@3xl:grid-cols-5"}`}>
      {cards.map(({ card, effect }) => (
        <li key={card} className="panel flex @3xl:flex-col items-center gap-4 @3xl:py-5 p-3 @3xl:text-center">
          <CardFace card={card} className="@3xl:w-24 w-14 shrink-0 rounded-card shadow-card" />
          <div className="min-w-0 max-w-full">
            <h3 className="font-black text-lg leading-snug">{t(faceName(card))}</h3>
            <p className="text-muted leading-snug">{t(effect)}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** What the cards left in a hand are worth. */
export function Scoring({ table }: { table: TableRules }) {
  return (
    <Example>
      <Captioned card="green-8" caption={t("rules.match.number")} />
      <Captioned card="blue-skip" caption={t("rules.match.action")} />
      <Captioned card={wildOf(table)} caption={t("rules.match.wild")} />
      {table.rules === "mayhem" && <Captioned back="mayhem" caption={t("rules.match.knockOut")} />}
    </Example>
  );
}

export function Shapes() {
  return (
    <Section title={t("rules.shapes.title")} lead={t("rules.shapes.body")}>
      <ul className="grid @3xl:grid-cols-4 grid-cols-2 gap-3">
        {COLORS.map((color) => (
          <li
            key={color}
            className="panel flex items-center @xs:gap-2.5 gap-1.5 @xs:p-3 p-2 font-extrabold @xs:text-base text-sm leading-tight"
          >
            <svg viewBox="0 0 40 40" className="size-10 shrink-0" color={PALETTE[color].ink} aria-hidden="true">
              <rect width="40" height="40" rx="12" fill={PALETTE[color].base} />
              <g transform="translate(8 8) scale(.6)">
                <ColorShape color={color} className="" />
              </g>
            </svg>
            <span className="min-w-0">{t(`rules.shape.${color}`)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Topics({ topics }: { topics: readonly Topic[] }) {
  return (
    <div className="grid @xl:grid-cols-2 gap-3">
      {topics.map(({ title, body }) => (
        <div key={title.id} className="panel @xl:p-5 p-4">
          <h3 className="font-black text-lg">{t(title)}</h3>
          <p className="text-muted">{t(body)}</p>
        </div>
      ))}
    </div>
  );
}

export function Keys({ rules }: { rules: readonly KeyRule[] }) {
  return (
    <Section title={t("rules.keys")}>
      <dl className="panel grid @xl:grid-cols-2 gap-x-12 gap-y-2 @xl:p-5 p-4">
        {rules.map(({ does, keys }) => (
          <div key={does.id} className="flex items-center justify-between gap-3">
            <dt className="text-muted">{t(does)}</dt>
            <dd className="flex gap-1" dir="ltr">
              {keys
                .map((key) => (typeof key === "string" ? key : t(key)))
                .map((key) => (
                  <kbd
                    key={key}
                    className="min-w-7 rounded-lg bg-ivory/15 px-2 py-0.5 text-center font-extrabold font-sans"
                  >
                    {key}
                  </kbd>
                ))}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
