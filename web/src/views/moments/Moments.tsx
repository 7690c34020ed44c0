import { type CSSProperties, memo, useLayoutEffect, useRef, useState } from "react";
import { PALETTE } from "../../cards/card";
import { type BigMoment, heatOfMoment } from "../../game/moments";
import type { Table } from "../../game/table";
import type { SeatView } from "../../protocol.gen";
import { FeltEffects } from "./FeltEffects";
import { type Ground, surveyGround } from "./ground";
import styles from "./moments.module.css";
import { Sign } from "./Sign";

const [GOLD, EMBER, VIOLET, ICE] = ["#ffd95e", "#ff3b1d", "#b79bff", "#8fe3ff"];

/** Only a wild's moment has one of the cards' four colours. */
function toneOf(moment: BigMoment): string {
  switch (moment.kind) {
    case "slam":
    case "take":
      return `color-mix(in oklab, #ffa02e, ${EMBER} ${heatOfMoment(moment) * 100}%)`;
    case "wash":
      return PALETTE[moment.color].base;
    case "uno":
    case "out":
    case "verdict":
      return GOLD;
    case "caught":
    case "knockout":
    case "skip":
      return EMBER;
    case "reverse":
    case "again":
      return ICE;
    case "swap":
    case "rotate":
      return VIOLET;
  }
}

type PlayingProps = { moment: BigMoment; people: readonly SeatView[]; latest: boolean };

const Playing = memo(function Playing({ moment, latest, ...props }: PlayingProps) {
  const ref = useRef<HTMLDivElement>(null);
  const [people] = useState(props.people);
  const [ground, setGround] = useState<Ground | null>(null);
  useLayoutEffect(() => setGround(ref.current && surveyGround(ref.current, people.length)), [people]);
  const style = { "--tone": toneOf(moment), "--heat": heatOfMoment(moment) } as CSSProperties;
  return (
    <div
      ref={ref}
      className={styles.moment}
      style={style}
      data-part="moment"
      data-kind={moment.kind}
      aria-hidden="true"
    >
      {ground && <FeltEffects moment={moment} ground={ground} />}
      {ground && latest && <Sign moment={moment} ground={ground} people={people} />}
    </div>
  );
});

/**
 * The big moments of any table: light on the felt, and a sign where there is room. It fills its parent, which must be
 * a stacking context. The story and the live region say the same in words.
 */
export function Moments({ table: { cues, view } }: { table: Table }) {
  const playing = cues.filter((cue) => cue.type === "moment");
  return playing.map((cue) => (
    <Playing key={cue.id} moment={cue.moment} people={view.seats} latest={cue === playing.at(-1)} />
  ));
}
