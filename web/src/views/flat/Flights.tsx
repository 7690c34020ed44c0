import { useLayoutEffect, useRef } from "react";
import { CardBack } from "../../cards/CardBack";
import type { ShownCue } from "../../game/state";
import type { Table } from "../../game/table";
import type { Anchor } from "../../hud/focus";
import type { RuleSetName, Seat } from "../../protocol.gen";
import styles from "./centre.module.css";
import { BUNDLE, flyBetween, type Timing } from "./flight";

const MOST_BACKS = 7;

type Route = { from: Anchor; to: Anchor; count: number; timing?: Timing };

function routeOf(cue: ShownCue, you: Seat | null): Route | null {
  switch (cue.type) {
    case "flight":
      return { from: "deck", to: `seat-${cue.seat}`, count: 1 };
    case "discard":
      return { from: `seat-${cue.seat}`, to: "pile", count: cue.count, timing: BUNDLE };
    case "hand": {
      const from: Anchor = cue.from === you ? "hand" : `seat-${cue.from}`;
      return cue.to === you ? null : { from, to: `seat-${cue.to}`, count: cue.count, timing: BUNDLE };
    }
    case "stamp":
    case "suspense":
    case "lost_hand":
    case "expression":
    case "headline":
    case "moment":
      return null;
  }
}

function Flight({ from, to, count, timing, delayMs, rules }: Route & { delayMs: number; rules: RuleSetName }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => flyBetween(ref.current, from, to, delayMs, timing), [from, to, delayMs, timing]);
  const backs = Math.min(count, MOST_BACKS);
  const angles = Array.from({ length: backs }, (_, place) => (place - (backs - 1) / 2) * 10);
  return (
    <div ref={ref} className={styles.flight} data-part="flight">
      {angles.map((angle) => (
        <CardBack key={angle} rules={rules} style={{ rotate: `${angle}deg` }} />
      ))}
    </div>
  );
}

/** Face-down cards on their way. Those that come to the viewer fly as themselves, in the hand. */
export function Flights({ table: { cues, view } }: { table: Table }) {
  return cues.map((cue) => {
    const route = routeOf(cue, view.you);
    return route && <Flight key={cue.id} {...route} delayMs={cue.delayMs} rules={view.rules} />;
  });
}
