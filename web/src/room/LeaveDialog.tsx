import type { Game } from "../game/game";
import { t } from "../i18n";
import type { RoomView } from "../protocol.gen";
import { Confirmation } from "./Confirmation";

export function LeaveDialog({ game, view, onClose }: { game: Game; view: RoomView; onClose: () => void }) {
  if (!view.leaving) return null;
  return (
    <Confirmation
      question={t("room.leave.question")}
      outcome={t("room.leave.outcome", { leaving: view.leaving })}
      no={t("room.leave.no")}
      yes={t("room.leave.yes")}
      onYes={() => game.ask({ type: "leave" })}
      onClose={onClose}
    />
  );
}
