import { ArrowLeft, Plus } from "lucide-react";
import { useState } from "react";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import type { RoomView, Seat } from "../../protocol.gen";
import { Avatar } from "../../ui/Avatar";
import cloth from "../../views/cloth.module.css";
import { GuardedButton } from "../GuardedButton";
import { Invite } from "./Invite";
import { NameField } from "./NameField";
import { progress } from "./progress";
import { SeatDialog } from "./SeatDialog";
import { Seats } from "./Seats";
import styles from "./waiting.module.css";

function advice({ controls, turn_seconds: seconds }: RoomView): string {
  if (controls && !controls.start) return t("waiting.fillSeats");
  return seconds === null ? t("waiting.noClock") : t("waiting.clock", { seconds });
}

/** `onResults` is given when the room is only being looked at from the recap. */
type Props = { game: Game; view: RoomView; link: string; onResults?: () => void };

export function WaitingRoom({ game, view, link, onResults }: Props) {
  const [changing, setChanging] = useState<Seat | null>(null);
  const { controls, you } = view;
  const me = you === null ? undefined : view.seats[you];

  return (
    <div className={styles.room}>
      <div className={`${cloth.oval} ${styles.felt}`} />
      <Seats view={view} onChange={setChanging} />
      <div className={styles.centre}>
        <Invite game={game} code={view.code} link={link} />
      </div>
      <div className={styles.dock}>
        {me && you !== null && (
          <div className={styles.own} data-anchor={`seat-${you}`}>
            <Avatar seat={you} name={me.name} kind={me.kind} className="mt-3.5 text-[13.5px]" />
            <NameField game={game} name={me.name} />
          </div>
        )}
        <p className={styles.progress}>
          {t(progress(view))}
          <small>{advice(view)}</small>
        </p>
        <div className={styles.buttons}>
          {onResults && (
            <GuardedButton autoFocus onPress={onResults}>
              <ArrowLeft />
              {t("waiting.results")}
            </GuardedButton>
          )}
          {controls?.add_seat && (
            <GuardedButton onPress={() => game.ask({ type: "add_seat", kind: "open" })}>
              <Plus />
              {t("waiting.addSeat")}
            </GuardedButton>
          )}
          {controls && (
            <GuardedButton variant="primary" disabled={!controls.start} onPress={() => game.ask({ type: "start" })}>
              {t("waiting.start")}
            </GuardedButton>
          )}
        </div>
      </div>
      {changing !== null && <SeatDialog game={game} view={view} index={changing} onClose={() => setChanging(null)} />}
    </div>
  );
}
