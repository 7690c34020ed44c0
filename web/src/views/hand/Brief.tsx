import { CardFace } from "../../cards/CardFace";
import { ColorShape } from "../../cards/ColorShape";
import { Face } from "../../faces/Face";
import { playerAt } from "../../game/story";
import { colorStyle } from "../../hud/colors";
import type { Controls } from "../../hud/controls";
import { useTailGuard } from "../../hud/press";
import { Stack } from "../../hud/Stack";
import { cardName, colorName, colorWord, t } from "../../i18n";
import type { Seat } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { handOnly } from "./hand-only";
import styles from "./hand-view.module.css";

function Catch({ table, act, seat }: Controls & { seat: Seat }) {
  const guard = useTailGuard(() => act({ type: "catch_uno", seat }));
  const animal = table.view.seats[seat]?.animal;
  return (
    <button type="button" className={styles.catch} {...guard}>
      <span>
        {animal && (
          <Face animal={animal} expression="nervous" className="me-[0.3em] inline size-[1.7em] align-middle" />
        )}
        {t("hud.catch", { who: playerAt(table.view, seat) })}
      </span>
    </button>
  );
}

/** It comes back where a seat was just pressed for a swap. */
function FullTable() {
  const guard = useTailGuard(() => handOnly.set(false));
  return (
    <Button className={styles.back} {...guard}>
      {t("hand.fullTable")}
    </Button>
  );
}

/** As much of the table as a move needs: the top card, the colour, a waiting stack and whoever can be caught. */
export function Brief({ table, act }: Controls) {
  const { pile, color, direction } = table.picture;
  const top = pile.at(-1);
  return (
    <div className={styles.brief}>
      <div className={`${styles.top} rounded-card`} data-anchor="pile">
        {top && <CardFace key={top.id} card={top.card} label={t("hud.discard", { card: cardName(top.card) })} />}
      </div>
      {color && (
        <p
          className={styles.color}
          style={colorStyle(color)}
          role="img"
          aria-label={t("hud.ring", { color: colorWord(color), clockwise: direction === 1 })}
        >
          <ColorShape color={color} className="size-[1.05em]" />
          {t(colorName(color))}
        </p>
      )}
      <FullTable />
      <div className={styles.pressing} data-anchor="deck">
        <Stack table={table} />
        {table.catchable.map((seat) => (
          <Catch key={seat} table={table} act={act} seat={seat} />
        ))}
      </div>
    </div>
  );
}
