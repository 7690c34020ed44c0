import { ArrowLeftRight } from "lucide-react";
import { playerAt } from "../../game/story";
import { t } from "../../i18n";
import type { Seat } from "../../protocol.gen";
import { Fit } from "../../ui/Fit";
import type { Controls } from "../controls";
import { Pointer } from "../Finger";
import { useTailGuard } from "../press";
import styles from "./action.module.css";

/** Makes a whole plate the button that swaps hands with its seat. */
export function SwapButton({ table, act, seat }: Controls & { seat: Seat }) {
  const { view, picture } = table;
  const guard = useTailGuard(() => act({ type: "swap", seat }), view.round.step);
  return (
    <button
      type="button"
      className={styles.swap}
      aria-label={t("seat.swapWith", { who: playerAt(view, seat), count: picture.counts[seat] ?? 0 })}
      data-swap
      {...guard}
    >
      <span>
        <ArrowLeftRight className="size-[1em]" />
        <Fit>{t("seat.swap")}</Fit>
      </span>
      <Pointer table={table} at={`seat-${seat}`} />
    </button>
  );
}
