import { useId } from "react";
import { useStore } from "zustand";
import { paragraph } from "../../hud/words";
import { t } from "../../i18n";
import type { LinkStatus } from "../../net/connection";
import type { RoomView } from "../../protocol.gen";
import { playerName } from "../../settings";
import { GuardedButton } from "../GuardedButton";
import { useSession } from "../useSession";
import { NameField } from "../waiting/NameField";
import styles from "./banner.module.css";
import { candidatesIn, standingOf } from "./standing";
import type { Visit, Watcher } from "./visit";
import { WhoAreYou } from "./WhoAreYou";

type Props = { watcher: Watcher; visit: Visit; view: RoomView; link: LinkStatus };

/** Tells a watcher where they stand, and takes their name and their claim to a seat. */
export function Banner({ watcher: { game, author }, visit, view, link }: Props) {
  const titleId = useId();
  const asking = useStore(visit, (state) => state.asking);
  const chosenName = useStore(playerName);
  const givenName = useSession()?.name;
  const { title, advice } = standingOf(view, link, author, asking);
  const request = asking ? view.requests.find((request) => request.author === author) : undefined;
  const claiming = request !== undefined && request.seat !== null;
  return (
    <section aria-labelledby={titleId} className={styles.banner}>
      <div role="status" className={styles.standing}>
        <h2 id={titleId}>{t(title)}</h2>
        <p>{paragraph(advice)}</p>
      </div>
      <div className={styles.action}>
        {!asking && <GuardedButton onPress={() => visit.ask()}>{t("door.ask")}</GuardedButton>}
        {claiming && <GuardedButton onPress={() => visit.ask()}>{t("door.claim.undo")}</GuardedButton>}
        {asking && !claiming && <NameField game={game} name={request?.name ?? chosenName ?? givenName ?? ""} />}
      </div>
      {!claiming && (
        <WhoAreYou candidates={candidatesIn(view)} onClaim={(claim) => visit.ask(claim)} className={styles.who} />
      )}
    </section>
  );
}
