import { LogOut } from "lucide-react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { type Message, t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { whoWaits } from "../../room/queue/waiting";
import { QrCode } from "../../room/waiting/QrCode";
import { soundMuted } from "../../settings";
import { MuteButton } from "../../sound/MuteButton";
import { soundAllowed } from "../../sound/sound";
import { IconButton } from "../../ui/Button";
import { LanguageButton } from "../../ui/LanguageButton";
import { Logo } from "../../ui/Logo";
import { Spinner } from "../../ui/Spinner";
import { ViewSwitch } from "../../views/ViewSwitch";
import { Scores } from "./Scores";
import styles from "./sidebar.module.css";

type Props = { view: RoomView; link: string; lost: boolean; news: Message | null };

/** There is room for one notice: the most pressing. */
function Notice({ view, lost, news }: Omit<Props, "link">) {
  const notice = news ?? whoWaits(view);
  return (
    <p role="status" className={styles.notice}>
      {lost && <Spinner />}
      {(lost || notice) && <span>{lost ? t("site.reconnecting") : notice && t(notice)}</span>}
    </p>
  );
}

/** Beside the table, so that it covers nothing: the scores, and in the corner the way to join. */
export function Sidebar({ link, ...notice }: Props) {
  const { view } = notice;
  const [, navigate] = useLocation();
  const muted = useStore(soundMuted);
  const silenced = !useStore(soundAllowed) && !muted;
  return (
    <aside className={styles.sidebar} data-inviting={view.round === null || undefined}>
      <header>
        <h1>
          <Logo />
        </h1>
        <MuteButton />
        <ViewSwitch />
        <LanguageButton />
        <IconButton icon={LogOut} label={t("tv.otherRoom")} onClick={() => navigate("/wild8/tv")} />
      </header>
      <p className={styles.hint}>{silenced && t("tv.sound")}</p>
      {view.round && <Scores view={view} round={view.round.number} />}
      <Notice {...notice} />
      <section className={styles.invite} aria-label={t("waiting.invite")}>
        <p>{t("tv.scan")}</p>
        <QrCode text={link} />
        <b translate="no" dir="ltr">
          {view.code}
        </b>
        {view.round === null && (
          <small translate="no" dir="ltr">
            {link.replace(/^https?:\/\//, "")}
          </small>
        )}
      </section>
    </aside>
  );
}
