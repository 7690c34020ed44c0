import { ArrowLeft, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { CardBack } from "../../cards/CardBack";
import { CardFace } from "../../cards/CardFace";
import { ColorShape } from "../../cards/ColorShape";
import { COLORS, PALETTE } from "../../cards/card";
import { NO_MERCY_TITLE } from "../../cards/title";
import { cardName, faceName, type MessageId, t } from "../../i18n";
import type { Card, RuleSetName } from "../../protocol.gen";

// These lay themselves out by their container's width, so they serve both the page and the table's sheet.

function Section({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
  return (
    <section className="grid gap-4">
      <div>
        <h2 className="font-black @xl:text-3xl text-xl">{title}</h2>
        {lead && <p className="mt-1 @xl:text-lg text-muted">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

const EXAMPLE = "panel flex justify-center @xl:gap-6 gap-2 @xl:p-8 p-3";
const ARROW = "mb-8 @xl:size-9 size-5 self-center text-brass";
const PICTURE = "w-full rounded-card shadow-card";

/** Without a card, it shows the deck. */
function Captioned({ card, caption }: { card?: Card; caption: string }) {
  return (
    <figure className="grid max-w-28 flex-1 content-start gap-2 text-center @xl:text-base text-xs leading-tight">
      {card ? (
        <CardFace card={card} label={t(cardName(card))} className={PICTURE} />
      ) : (
        <CardBack rules="no_mercy" className={PICTURE} />
      )}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function Matching() {
  return (
    <Section title={t("rules.matching.title")} lead={t("rules.matching.body")}>
      <div className={EXAMPLE}>
        <Captioned card="red-7" caption={t("rules.matching.pile")} />
        <ArrowLeft className={ARROW} />
        <Captioned card="red-2" caption={t("rules.matching.color")} />
        <Captioned card="blue-7" caption={t("rules.matching.value")} />
        <Captioned card="wild" caption={t("rules.matching.wild")} />
      </div>
    </Section>
  );
}

function StackExample() {
  return (
    <div className={EXAMPLE}>
      <Captioned card="green-draw2" caption={t("rules.stack.start")} />
      <Captioned card="yellow-draw2" caption={t("rules.stack.answer")} />
      <Captioned card="wild-draw4" caption={t("rules.stack.finish")} />
      <ArrowRight className={ARROW} />
      <Captioned caption={t("rules.stack.result")} />
    </div>
  );
}

export function SpecialCards({ game }: { game: RuleSetName }) {
  const stacks = game === "no_mercy";
  const cards: [Card, MessageId][] = [
    ["blue-skip", "rules.card.skip"],
    ["green-reverse", "rules.card.reverse"],
    ["yellow-draw2", stacks ? "rules.stacking.draw2" : "rules.card.draw2"],
    ["wild", "rules.card.wild"],
    ["wild-draw4", stacks ? "rules.stacking.draw4" : "rules.card.draw4"],
  ];
  return (
    <Section title={t("rules.cards")}>
      <ul className="grid @3xl:grid-cols-5 @xl:grid-cols-2 gap-3">
        {cards.map(([card, effect]) => (
          <li key={card} className="panel flex @3xl:flex-col items-center gap-4 @3xl:py-5 p-3 @3xl:text-center">
            <CardFace card={card} className="@3xl:w-24 w-14 shrink-0 rounded-card shadow-card" />
            <div>
              <h3 className="font-black text-lg">{t(faceName(card))}</h3>
              <p className="text-muted leading-snug">{t(effect)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Shapes() {
  return (
    <Section title={t("rules.shapes.title")} lead={t("rules.shapes.body")}>
      <ul className="grid @3xl:grid-cols-4 grid-cols-2 gap-3">
        {COLORS.map((color) => (
          <li key={color} className="panel flex items-center gap-2.5 p-3 font-extrabold leading-tight">
            <svg viewBox="0 0 40 40" className="size-10 shrink-0" color={PALETTE[color].ink} aria-hidden="true">
              <rect width="40" height="40" rx="12" fill={PALETTE[color].base} />
              <g transform="translate(8 8) scale(.6)">
                <ColorShape color={color} className="" />
              </g>
            </svg>
            {t(`rules.shape.${color}`)}
          </li>
        ))}
      </ul>
    </Section>
  );
}

const TOPICS = {
  wild8: ["drawing", "uno", "noStacking", "clock", "droppingOut", "bots"],
  no_mercy: ["drawUntil", "stacking", "sayUno", "firstCard"],
  choices: ["noExcuse", "unoAnyTime", "emptyRoom", "emptyDeck"],
} as const;

function Topics({ of }: { of: keyof typeof TOPICS }) {
  return (
    <div className="grid @xl:grid-cols-2 gap-3">
      {TOPICS[of].map((topic) => (
        <div key={topic} className="panel @xl:p-5 p-4">
          <h3 className="font-black text-lg">{t(`rules.topic.${topic}.title`)}</h3>
          <p className="text-muted">{t(`rules.topic.${topic}.body`, { game: NO_MERCY_TITLE[1] })}</p>
        </div>
      ))}
    </div>
  );
}

/** What sets one game apart. Children follow its topics. */
export function GameRules({ game, children }: { game: RuleSetName; children?: ReactNode }) {
  return (
    <Section title={game === "wild8" ? "Wild8" : NO_MERCY_TITLE.join(" ")} lead={t(`rules.about.${game}`)}>
      {game === "no_mercy" && <StackExample />}
      <Topics of={game} />
      {children}
    </Section>
  );
}

export function Choices() {
  return (
    <Section title={t("rules.choices")}>
      <Topics of="choices" />
    </Section>
  );
}

const KEYS = [
  ["choose", ["←", "→"]],
  ["choosePlayable", ["↑", "↓"]],
  ["play", ["Enter"]],
  ["draw", ["D"]],
  ["uno", ["U"]],
  ["catch", ["C"]],
  ["color", ["1", "2", "3", "4"]],
  ["cancel", ["Esc"]],
] as const;

export function Keys() {
  return (
    <Section title={t("rules.keys")}>
      <dl className="panel grid @xl:grid-cols-2 gap-x-12 gap-y-2 @xl:p-5 p-4">
        {KEYS.map(([does, keys]) => (
          <div key={does} className="flex items-center justify-between gap-3">
            <dt className="text-muted">{t(`rules.key.${does}`)}</dt>
            <dd className="flex gap-1">
              {keys.map((key) => (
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
