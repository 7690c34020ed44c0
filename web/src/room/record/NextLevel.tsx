import { ChevronsUp } from "lucide-react";
import { useState } from "react";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { GuardedButton } from "../GuardedButton";
import { botRecord, levelName } from "./record";
import { nudgeAt, playLevel } from "./step-up";

/** One line at the recap, which deals this table again against stronger bots. */
export function NextLevel({ game, view }: { game: Game; view: RoomView }) {
  // It stays as it came, or the buttons would jump while the seats change.
  const [nudge] = useState(() => nudgeAt(view, botRecord.getState()));
  if (!nudge) return null;
  const { won, beaten, next } = nudge;
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-3 font-extrabold text-brass text-sm">
      {t("record.nudge", { won, beaten: levelName(beaten) })}
      <GuardedButton className="gap-1! border-brass/60! px-3!" onPress={() => playLevel(game, next)}>
        <ChevronsUp />
        {t("record.try", { next: levelName(next) })}
      </GuardedButton>
    </div>
  );
}
