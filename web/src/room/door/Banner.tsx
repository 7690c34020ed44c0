import { useId, useState } from "react";
import { useStore } from "zustand";
import { madeUpName } from "../../faces/animals";
import { FaceButton } from "../../hud/RenameButton";
import { paragraph } from "../../hud/words";
import { t } from "../../i18n";
import type { LinkStatus } from "../../net/connection";
import type { RoomView } from "../../protocol.gen";
import { playerAnimal, playerName } from "../../settings";
import { Avatar } from "../../ui/Avatar";
import { GuardedButton } from "../GuardedButton";
import { RenameDialog } from "../RenameDialog";
import { useSession } from "../useSession";
import { NameField } from "../waiting/NameField";
import styles from "./banner.module.css";
import { candidatesIn, standingOf } from "./standing";
import type { Visit, Watcher } from "./visit";
import { WhoAreYou } from "./WhoAreYou";

type Props = { watcher: Watcher; visit: Visit; view: RoomView; link: LinkStatus };

/** Tells a watcher where they stand, and takes their name, their animal and their claim to a seat. */
export function Banner({ watcher: { game, author }, visit, view, link }: Props) {
  const titleId = useId();
  const asking = useStore(visit, (state) => state.asking);
  const chosenName = useStore(playerName);
  const chosenAnimal = useStore(playerAnimal);
  const session = useSession();
  const [picking, setPicking] = useState(false);
  const { title, advice } = standingOf(view, link, author, asking);
  const request = asking ? view.requests.find((request) => request.author === author) : undefined;
  const claiming = request !== undefined && request.seat !== null;
  const animal = request?.animal ?? chosenAnimal ?? session?.animal;
  const name = request?.name ?? chosenName ?? (session && animal ? madeUpName(session, animal) : "");
  return (
    <section aria-labelledby={titleId} className={styles.banner}>
      <div role="status" className={styles.standing}>
        <h2 id={titleId}>{t(title)}</h2>
        <p>{paragraph(advice)}</p>
      </div>
      <div className={styles.action}>
        {!asking && <GuardedButton onPress={() => visit.ask()}>{t("door.ask")}</GuardedButton>}
        {claiming && <GuardedButton onPress={() => visit.ask()}>{t("door.claim.undo")}</GuardedButton>}
        {asking && !claiming && (
          <div className={styles.me}>
            <Avatar animal={animal} kind="human">
              <FaceButton label={t("hud.rename")} onPress={() => setPicking(true)} />
            </Avatar>
            <NameField game={game} name={name} />
          </div>
        )}
      </div>
      {!claiming && (
        <WhoAreYou candidates={candidatesIn(view)} onClaim={(claim) => visit.ask(claim)} className={styles.who} />
      )}
      {picking && animal && (
        <RenameDialog game={game} view={view} name={name} animal={animal} onClose={() => setPicking(false)} />
      )}
    </section>
  );
}
