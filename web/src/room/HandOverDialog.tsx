import { useEffect } from "react";
import type { Game } from "../game/game";
import { playerAt } from "../game/story";
import { t } from "../i18n";
import type { RoomView, Seat } from "../protocol.gen";
import { Confirmation } from "./Confirmation";

type Props = { game: Game; view: RoomView; seat: Seat; onClose: () => void };

/** Confirms giving an absent player's hand to a bot. */
export function HandOverDialog({ game, view, seat, onClose }: Props) {
  // Once the player is back or the round is over, the same command would put them out of the room.
  const offered = view.status === "playing" && view.controls?.set_seat.includes(seat) && !view.seats[seat]?.folded;
  useEffect(() => {
    if (!offered) onClose();
  }, [offered, onClose]);

  const { name } = playerAt(view, seat);
  return (
    offered && (
      <Confirmation
        question={t("room.handOver.question", { name })}
        outcome={t("room.handOver.outcome", { name })}
        no={t("room.handOver.no")}
        yes={t("room.handOver.yes")}
        onYes={() => game.ask({ type: "set_seat", seat, kind: "medium" })}
        onClose={onClose}
      />
    )
  );
}
