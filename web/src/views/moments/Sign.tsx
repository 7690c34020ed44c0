import { ArrowLeftRight, Eye, Gavel, RotateCcw, RotateCw } from "lucide-react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { CardBack } from "../../cards/CardBack";
import { ColorShape } from "../../cards/ColorShape";
import { GLYPHS } from "../../cards/glyphs";
import type { Expression } from "../../faces/expression";
import { Face } from "../../faces/Face";
import type { BigMoment } from "../../game/moments";
import { colorStyle } from "../../hud/colors";
import { t, useLanguage } from "../../i18n";
import type { Color, Seat, SeatView } from "../../protocol.gen";
import { centerOf, inset } from "../layout/box";
import type { Ground } from "./ground";
import { placeSign } from "./place-sign";
import styles from "./sign.module.css";

/** A sign is a row or a column of these, each an em tall and `width` em wide. */
type Part = { node: ReactNode; width: number };

const LETTER_EM = 0.7;
const FULL_WIDTH = /[\u3000-\u9fff\uff00-\uff60]/;
/** Room for a sign to lean and bounce in. */
const MARGIN_EM = 0.3;

const square = (node: ReactNode): Part => ({ node, width: 1 });

function word(text: string): Part {
  const letters = [...text.replace(/\p{Cf}/gu, "")];
  const width = letters.reduce((sum, letter) => sum + (FULL_WIDTH.test(letter) ? 1 : LETTER_EM), 0.1);
  return { node: <b className={styles.word} data-word={text} />, width };
}

const cards = (count: number) => word(t("game.drawCard", { count }));

/** The same mark as on the card, so that a child who cannot read knows it. */
function glyph(value: keyof typeof GLYPHS, className?: string) {
  const { d, pen } = GLYPHS[value];
  return (
    <svg viewBox="-42 -42 84 84" className={`${styles.glyph} ${className ?? ""}`} aria-hidden="true">
      <path d={d} strokeWidth={pen + 7} />
      <path d={d} strokeWidth={pen} />
    </svg>
  );
}

const colorDisc = (color: Color) => (
  <span className={styles.disc} style={colorStyle(color)} data-color>
    <ColorShape color={color} className="" />
  </span>
);

function partsOf(moment: BigMoment, people: readonly SeatView[]): Part[] {
  function face(seat: Seat, expression: Expression, over?: ReactNode): Part {
    const animal = people[seat]?.animal;
    return square(
      <span className={styles.face}>
        {animal && <Face animal={animal} expression={expression} className="size-full" />}
        {over}
      </span>,
    );
  }
  const badge = (icon: ReactNode) => <span className={styles.badge}>{icon}</span>;

  switch (moment.kind) {
    case "slam":
      return [face(moment.seat, moment.stacked ? "nervous" : "flinch"), cards(moment.count)];
    case "take":
      return [face(moment.seat, "flinch"), cards(moment.count)];
    case "verdict":
      return [face(moment.seat, "flinch", badge(<Gavel />)), cards(moment.count)];
    case "caught":
      return [face(moment.seat, "flinch", badge(<Eye />)), cards(moment.count)];
    case "wash":
      return [square(colorDisc(moment.color))];
    case "skip":
      return [face(moment.seat, "sad", glyph("skip", styles.ban))];
    case "again":
      return [face(moment.seat, "grin"), square(glyph("skip-all"))];
    case "reverse":
      return [square(<span className={styles.disc}>{glyph("reverse", styles.flip)}</span>)];
    case "rotate":
      return [
        square(
          <span className={styles.disc} data-hands>
            <CardBack />
            <CardBack />
            {moment.direction === 1 ? <RotateCw /> : <RotateCcw />}
          </span>,
        ),
      ];
    case "swap":
      return [face(moment.seat, "grin"), { node: badge(<ArrowLeftRight />), width: 0.3 }, face(moment.with, "flinch")];
    case "uno":
      return [face(moment.seat, "grin"), word(t("hud.stamp.uno"))];
    case "knockout":
      return [face(moment.seat, "sad"), word(t("hud.stamp.knockout"))];
    case "out":
      return [];
  }
}

/** The height of a sign on a table with room to spare, in widths of the discard. */
function sizeOf(moment: BigMoment): number {
  if ("count" in moment) return Math.min(1.9, 1 + moment.count * 0.09);
  return moment.kind === "uno" || moment.kind === "knockout" ? 1.9 : 1.5;
}

type Props = { moment: BigMoment; ground: Ground; people: readonly SeatView[] };

/** Who, and what happens to them, in pictures. It stands between the discard and their seat if there is room. */
export const Sign = memo(function Sign({ moment, ground, people }: Props) {
  useLanguage();
  const parts = partsOf(moment, people);
  if (parts.length === 0) return null;
  const widths = parts.map(({ width }) => width);
  const row = { width: widths.reduce((sum, width) => sum + width, MARGIN_EM), height: 1 + MARGIN_EM };
  const column = { width: Math.max(...widths) + MARGIN_EM, height: 1.9 + MARGIN_EM };
  const pile = centerOf(ground.pile);
  const seat = centerOf(("seat" in moment && ground.seats[moment.seat]) || ground.pile);
  const aim = { x: pile.x + (seat.x - pile.x) * 0.6, y: pile.y + (seat.y - pile.y) * 0.6 };
  const room = { area: inset(ground.area, 2), taken: ground.taken };
  const place = placeSign(room, parts.length === 2 ? [row, column] : [row], ground.pile.width * sizeOf(moment), aim);
  if (!place) return null;
  return (
    <div
      className={styles.sign}
      style={{ ...place.box, fontSize: place.unit }}
      data-part="sign"
      data-column={place.shape === column || undefined}
    >
      {parts.map(({ node, width }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a sign's parts never change
        <div key={index} style={{ width: `${width}em`, "--n": index } as CSSProperties}>
          {node}
        </div>
      ))}
    </div>
  );
});
