import { type CSSProperties, memo, type ReactNode } from "react";
import { ColorShape } from "../../cards/ColorShape";
import { COLORS, PALETTE } from "../../cards/card";
import type { BigMoment } from "../../game/moments";
import type { Color, Direction, Seat } from "../../protocol.gen";
import { type Box, centerOf } from "../layout/box";
import styles from "./felt.module.css";
import type { Ground } from "./ground";
import { star } from "./star";

const SPIKES = star(14, 0.5);
const ARROW = "M-44-16A47 47 0 0 1 18-43.4M13.5-53.5 20-42.6 7.5-37";
const CHEVRON = "M-4-7 4 0-4 7";

const vars = (values: Record<`--${string}`, string | number>) => values as CSSProperties;
const paint = (color: Color) => vars({ "--paint": PALETTE[color].base });
const times = (count: number) => [...Array(count).keys()];

/** Its children are centred on the box. */
function At({ box, children }: { box: Box | undefined; children: ReactNode }) {
  if (!box) return null;
  const { x, y } = centerOf(box);
  return (
    <div className={styles.at} style={{ left: x, top: y }}>
      {children}
    </div>
  );
}

/** Shapes thrown out evenly, as a sunflower sets its seeds. */
function scatter(colors: readonly Color[], count: number) {
  return times(count).map((n) => {
    const color = colors[n % colors.length] ?? "red";
    const style = { ...paint(color), ...vars({ "--n": n, "--far": Math.sqrt((n + 2) / (count + 1)) }) };
    return (
      <i key={n} className={styles.shape} style={style} data-pale={colors.length === 1 || undefined}>
        <ColorShape color={color} className="size-full" />
      </i>
    );
  });
}

/** Arrows that run from one place to another. */
function darts(from: Box | undefined, to: Box | undefined) {
  if (!from || !to) return null;
  const [start, end] = [centerOf(from), centerOf(to)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  const way = vars({ "--way": `${Math.atan2(down, across)}rad`, "--length": `${Math.hypot(across, down)}px` });
  return (
    <At box={from}>
      {times(5).map((n) => (
        <i key={n} className={styles.dart} style={{ ...way, ...vars({ "--n": n }) }}>
          <svg viewBox="-10 -10 20 20" aria-hidden="true">
            <path d={CHEVRON} />
          </svg>
        </i>
      ))}
    </At>
  );
}

const sweep = (direction: Direction) => (
  <i className={styles.sweep} style={vars({ "--direction": direction })}>
    <svg viewBox="-56 -56 112 112" aria-hidden="true">
      {[0, 120, 240].map((angle) => (
        <path key={angle} d={ARROW} transform={`rotate(${angle})`} />
      ))}
    </svg>
  </i>
);

const wash = (color: Color) => (
  <>
    <i className={styles.flood} style={paint(color)} />
    {scatter([color], 20)}
  </>
);

const spikes = (
  <i className={styles.spikes}>
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <path d={SPIKES} />
      <path d={SPIKES} transform="scale(.74) rotate(12)" fill="#fff3c9" />
    </svg>
  </i>
);
const wave = <i className={styles.wave} />;
const rays = <i className={styles.rays} />;
const glow = <i className={styles.glow} />;
const gloom = <i className={styles.gloom} />;

type Props = { moment: BigMoment; ground: Ground };

function Effects({ moment, ground: { pile, seats } }: Props) {
  const atPile = (effects: ReactNode) => <At box={pile}>{effects}</At>;
  const atSeat = (seat: Seat, effects?: ReactNode) => (
    <At box={seats[seat]}>
      {glow}
      {effects}
    </At>
  );
  switch (moment.kind) {
    case "slam":
      return (
        <>
          {atPile(moment.color && wash(moment.color))}
          {darts(pile, seats[moment.seat])}
          {atPile(wave)}
          {atPile(spikes)}
          {atSeat(moment.seat)}
        </>
      );
    case "take":
    case "verdict":
    case "knockout":
      return (
        <>
          {gloom}
          {atSeat(moment.seat, wave)}
          {moment.kind === "knockout" ? atSeat(moment.seat, rays) : darts(pile, seats[moment.seat])}
        </>
      );
    case "caught":
      return (
        <>
          {gloom}
          {darts(seats[moment.by], seats[moment.seat])}
          {atSeat(moment.seat, wave)}
        </>
      );
    case "wash":
      return atPile(wash(moment.color));
    case "skip":
    case "again":
      return atSeat(moment.seat, wave);
    case "reverse":
    case "rotate":
      return (
        <>
          {gloom}
          {atPile(sweep(moment.direction))}
        </>
      );
    case "swap":
      return (
        <>
          {darts(seats[moment.seat], seats[moment.with])}
          {darts(seats[moment.with], seats[moment.seat])}
          {atSeat(moment.seat)}
          {atSeat(moment.with)}
        </>
      );
    case "uno":
      return (
        <>
          {atSeat(moment.seat, rays)}
          {atPile(scatter(COLORS, 28))}
        </>
      );
    case "out":
      return (
        <>
          {atPile(rays)}
          {atPile(glow)}
          {atPile(scatter(COLORS, 24))}
        </>
      );
  }
}

/** Light on the cloth. It lies under everything else. */
export const FeltEffects = memo(function FeltEffects({ moment, ground }: Props) {
  const { area, pile, felt, dock } = ground;
  const { left, top } = felt ?? area;
  const beside = dock !== undefined && dock.left > centerOf(pile).x;
  const style = vars({
    "--reach": `${Math.hypot(area.width, area.height) / 2}px`,
    "--origin": `${-left}px ${-top}px`,
    "--to-dock": beside ? "to right" : "to bottom",
    "--dock": `${dock ? (beside ? dock.left - left : dock.top - top) : 2 * area.height}px`,
    "--fade-in": felt || beside ? "0em" : "0.9em",
  });
  const place = { ...style, ...felt, fontSize: pile.width };
  return (
    <>
      {"color" in moment && moment.color && (
        <div
          className={`${styles.felt} ${styles.dye}`}
          data-dye={moment.color}
          style={{ ...place, ...paint(moment.color) }}
        />
      )}
      <div className={styles.felt} style={place}>
        <Effects moment={moment} ground={ground} />
      </div>
    </>
  );
});
