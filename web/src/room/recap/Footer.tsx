import { Check, Play } from "lucide-react";
import { useEffect } from "react";
import type { Game } from "../../game/game";
import { yieldsKeys } from "../../hud/focus";
import { useTailGuard } from "../../hud/press";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { GuardedButton } from "../GuardedButton";
import { NextLevel } from "../record/NextLevel";
import { type NextDeal, rematchNote } from "./standings";

function RematchButton({ game, asked, next }: { game: Game; asked: boolean; next: NextDeal }) {
  const guard = useTailGuard(() => asked || game.ask({ type: "rematch" }));
  useEffect(() => {
    if (yieldsKeys(document.activeElement)) guard.ref.current?.focus();
  }, [guard.ref]);
  return (
    <Button variant="primary" size="lg" {...guard} aria-disabled={asked || guard["aria-disabled"]}>
      {asked ? <Check /> : <Play className="fill-current" />}
      {asked ? t("recap.ready") : t("recap.rematch", { next })}
    </Button>
  );
}

type Props = { game: Game; view: RoomView; next: NextDeal; onSeats: () => void };

/** The ways on from a recap. */
export function Footer({ game, view, next, onSeats }: Props) {
  const note = rematchNote(view, next);
  const me = view.you === null ? undefined : view.seats[view.you];
  return (
    <footer>
      <p>{note && t(note)}</p>
      {me && <RematchButton game={game} asked={me.rematch} next={next} />}
      <NextLevel game={game} view={view} />
      <div>
        <GuardedButton variant="ghost" onPress={onSeats}>
          {t("recap.seats")}
        </GuardedButton>
        {me?.rematch && view.controls?.start && (
          <GuardedButton onPress={() => game.ask({ type: "start" })}>{t("recap.startNow")}</GuardedButton>
        )}
      </div>
    </footer>
  );
}
