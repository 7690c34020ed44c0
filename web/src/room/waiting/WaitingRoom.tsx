import { ArrowLeft, Plus, SlidersHorizontal } from "lucide-react";
import { useId, useState } from "react";
import { useStore } from "zustand";
import type { Game } from "../../game/game";
import { RenameButton } from "../../hud/RenameButton";
import { t } from "../../i18n";
import type { RoomView, Seat } from "../../protocol.gen";
import { playerAnimal } from "../../settings";
import { Avatar } from "../../ui/Avatar";
import { Badge } from "../../ui/Badge";
import cloth from "../../views/cloth.module.css";
import { GuardedButton } from "../GuardedButton";
import { PostInvite } from "../invites/PostInvite";
import { Chips } from "../table/Chips";
import { setupOf } from "../table/setup";
import { useChatCap } from "../table/useChatCap";
import { chips } from "../table/wording";
import { Invite } from "./Invite";
import { NameField } from "./NameField";
import { advice, progress } from "./progress";
import { SeatDialog } from "./SeatDialog";
import { Seats } from "./Seats";
import styles from "./waiting.module.css";

/** The host chose the rules, and needs the room for other things. */
const HOSTS_CHIPS = 4;

type Props = {
  game: Game;
  view: RoomView;
  link: string;
  onRules: () => void;
  onTable: () => void;
  /** Given when the room is only being looked at from the recap. */
  onResults?: () => void;
};

/** The host's leads with the invitation, a guest's with who they are, and a watcher's with the seats. */
export function WaitingRoom({ game, view, link, onRules, onTable, onResults }: Props) {
  const adviceId = useId();
  const [changing, setChanging] = useState<Seat | null>(null);
  const { controls, you } = view;
  const me = you === null ? undefined : view.seats[you];
  const guest = !controls;
  const rules = chips(setupOf(view), useChatCap());
  const usual = useStore(playerAnimal);
  const lostFace = me && view.seats.some((other) => other !== me && other.kind === "human" && other.animal === usual);

  const own = me && you !== null && (
    <div className={guest ? styles.welcome : styles.own} data-anchor={`seat-${you}`}>
      <Avatar animal={me.animal} kind={me.kind} className={styles.avatar}>
        <RenameButton />
      </Avatar>
      <NameField game={game} name={me.name} />
    </div>
  );
  const invite = <Invite game={game} view={view} link={link} qr={!guest} className={guest ? styles.aside : ""} />;

  return (
    <div className={styles.room} data-guest={guest || undefined} data-watcher={!me || undefined}>
      <div className={`${cloth.oval} ${styles.felt}`} />
      <Seats view={view} onChange={setChanging} />
      <div className={styles.centre}>{guest ? own : invite}</div>
      <div className={styles.dock}>
        {!guest && own}
        <div className={styles.status}>
          <p className={styles.progress}>
            {t(progress(view))}
            <small id={adviceId}>{t(advice(view))}</small>
            {lostFace && <small>{t("faces.lost")}</small>}
          </p>
          <PostInvite game={game} view={view} link={link} />
          {rules.length > 0 && (
            <button type="button" className={styles.rules} aria-haspopup="dialog" onClick={onRules}>
              <Chips labels={rules} most={guest ? undefined : HOSTS_CHIPS} className="justify-center" />
            </button>
          )}
        </div>
        {guest && invite}
        <div className={styles.buttons}>
          {onResults && (
            <GuardedButton autoFocus onPress={onResults}>
              <ArrowLeft />
              {t("waiting.results")}
            </GuardedButton>
          )}
          {controls && !onResults && (
            <GuardedButton className="relative" aria-haspopup="dialog" onPress={onTable}>
              <SlidersHorizontal />
              {t("table.title")}
              <Badge count={view.requests.length} className="absolute -end-1 -top-1" />
            </GuardedButton>
          )}
          {controls?.add_seat && (
            <GuardedButton onPress={() => game.ask({ type: "add_seat", kind: "open" })}>
              <Plus />
              {t("waiting.addSeat")}
            </GuardedButton>
          )}
          {controls && (
            <GuardedButton
              variant="primary"
              disabled={!controls.start && !controls.drop_open}
              aria-describedby={adviceId}
              // The same command whoever arrives meanwhile, so that a second tap shares the first one's answer.
              onPress={() => game.ask({ type: "start", drop_open: true })}
            >
              {t("waiting.start")}
            </GuardedButton>
          )}
        </div>
      </div>
      {changing !== null && <SeatDialog game={game} view={view} index={changing} onClose={() => setChanging(null)} />}
    </div>
  );
}
