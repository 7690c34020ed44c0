import type { ReactNode } from "react";
import { CardBack } from "../../cards/CardBack";
import { CardFace } from "../../cards/CardFace";
import { ColorShape } from "../../cards/ColorShape";
import { COLORS, cardName, PALETTE, valueName } from "../../cards/card";
import type { Card, RuleSetName } from "../../protocol.gen";
import { helpText } from "../../text/help";
import { Icon } from "../../ui/Icon";

// These lay themselves out by their container's width, so they serve both the page and the table's sheet.

export function Section({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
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
        <CardFace card={card} label={cardName(card)} className={PICTURE} />
      ) : (
        <CardBack rules="no_mercy" className={PICTURE} />
      )}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function Matching() {
  const text = helpText.matching;
  return (
    <Section title={text.title} lead={text.body}>
      <div className={EXAMPLE}>
        <Captioned card="red-7" caption={text.pile} />
        <Icon name="back" className={ARROW} />
        <Captioned card="red-2" caption={text.color} />
        <Captioned card="blue-7" caption={text.value} />
        <Captioned card="wild" caption={text.wild} />
      </div>
    </Section>
  );
}

export function StackExample() {
  return (
    <div className={EXAMPLE}>
      <Captioned card="green-draw2" caption={helpText.stack.start} />
      <Captioned card="yellow-draw2" caption={helpText.stack.answer} />
      <Captioned card="wild-draw4" caption={helpText.stack.finish} />
      <Icon name="arrow" className={ARROW} />
      <Captioned caption={helpText.stack.result} />
    </div>
  );
}

export function SpecialCards({ game }: { game: RuleSetName }) {
  const text = { ...helpText.cards, ...(game === "no_mercy" && helpText.stackingCards) };
  const cards: [Card, string][] = [
    ["blue-skip", text.skip],
    ["green-reverse", text.reverse],
    ["yellow-draw2", text.draw2],
    ["wild", text.wild],
    ["wild-draw4", text.draw4],
  ];
  return (
    <Section title={helpText.cardsTitle}>
      <ul className="grid @3xl:grid-cols-5 @xl:grid-cols-2 gap-3">
        {cards.map(([card, effect]) => (
          <li key={card} className="panel flex @3xl:flex-col items-center gap-4 @3xl:py-5 p-3 @3xl:text-center">
            <CardFace card={card} className="@3xl:w-24 w-14 shrink-0 rounded-card shadow-card" />
            <div>
              <h3 className="font-black text-lg">{valueName(card)}</h3>
              <p className="text-muted leading-snug">{effect}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Shapes() {
  return (
    <Section title={helpText.shapes.title} lead={helpText.shapes.body}>
      <ul className="grid @3xl:grid-cols-4 grid-cols-2 gap-3">
        {COLORS.map((color) => (
          <li key={color} className="panel flex items-center gap-2.5 p-3 font-extrabold leading-tight">
            <svg viewBox="0 0 40 40" className="size-10 shrink-0" color={PALETTE[color].ink} aria-hidden="true">
              <rect width="40" height="40" rx="12" fill={PALETTE[color].base} />
              <g transform="translate(8 8) scale(.6)">
                <ColorShape color={color} className="" />
              </g>
            </svg>
            {helpText.shapes.names[color]}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Topics({ topics }: { topics: { title: string; body: string }[] }) {
  return (
    <div className="grid @xl:grid-cols-2 gap-3">
      {topics.map(({ title, body }) => (
        <div key={title} className="panel @xl:p-5 p-4">
          <h3 className="font-black text-lg">{title}</h3>
          <p className="text-muted">{body}</p>
        </div>
      ))}
    </div>
  );
}

export function Choices() {
  return (
    <Section title={helpText.choices.title}>
      <Topics topics={helpText.choices.topics} />
    </Section>
  );
}

export function Keys() {
  return (
    <Section title={helpText.keys.title}>
      <dl className="panel grid @xl:grid-cols-2 gap-x-12 gap-y-2 @xl:p-5 p-4">
        {helpText.keys.list.map(({ keys, does }) => (
          <div key={does} className="flex items-center justify-between gap-3">
            <dt className="text-muted">{does}</dt>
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
