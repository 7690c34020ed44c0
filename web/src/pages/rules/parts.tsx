import type { ReactNode } from "react";
import { CardBack } from "../../cards/CardBack";
import { CardFace } from "../../cards/CardFace";
import { cardName, t } from "../../i18n";
import type { Card, RuleSetName } from "../../protocol.gen";
import { Fit } from "../../ui/Fit";

// The rules lay themselves out by their container's width, so they serve both the page and the table's sheet.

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

/** A row of `Captioned` cards. */
export function Example({ children }: { children: ReactNode }) {
  return <div className="panel flex justify-center @xl:gap-6 gap-2 @xl:p-8 p-3">{children}</div>;
}

export const ARROW = "mb-8 @xl:size-9 size-5 self-center text-brass";
const PICTURE = "w-full rounded-card shadow-card";

/** A card, or the back of a game's deck, over a few words. */
export function Captioned(props: { caption: string } & ({ card: Card } | { back: RuleSetName })) {
  return (
    <figure className="grid min-w-0 max-w-28 flex-1 grid-cols-1 content-start gap-2 text-center @xl:text-base text-xs leading-tight">
      {"card" in props ? (
        <CardFace card={props.card} label={t(cardName(props.card))} className={PICTURE} />
      ) : (
        <CardBack rules={props.back} className={PICTURE} />
      )}
      <figcaption>
        <Fit>{props.caption}</Fit>
      </figcaption>
    </figure>
  );
}
