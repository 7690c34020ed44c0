import { Hand } from "lucide-react";
import { useStore } from "zustand";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { IconButton } from "../../ui/Button";
import { ViewSwitch } from "../ViewSwitch";
import { handOnly } from "./hand-only";

/** Somebody watches who wants no seat, as a TV does. */
const isOnShow = ({ watchers, requests }: RoomView) => watchers > requests.length;

/** A player's choice of views. "Hand only" is offered where the table may be on another screen, and has no 3D. */
export function ViewSwitches({ view }: { view: RoomView }) {
  const on = useStore(handOnly);
  return (
    <>
      {!on && <ViewSwitch />}
      {(on || isOnShow(view)) && (
        <IconButton
          icon={Hand}
          label={t("hand.switch")}
          aria-pressed={on}
          className="aria-pressed:bg-ivory/12 aria-pressed:text-brass"
          onClick={() => handOnly.set(!on)}
        />
      )}
    </>
  );
}
