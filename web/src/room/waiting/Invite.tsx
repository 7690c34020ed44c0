import { Check, Link } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Game } from "../../game/game";
import { message, t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { useLazy } from "../../ui/useLazy";
import { TvLine } from "../TvLine";
import styles from "./invite.module.css";

const COPIED_MS = 2000;

// Only the host's waiting room has one, so guests and tables in play are spared its encoder.
const loadQrCode = () => import("./QrCode");

/** The clipboard API exists only on HTTPS and localhost; a game on a home network needs the old way. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

type Props = { game: Game; view: RoomView; link: string; qr: boolean; className?: string };

export function Invite({ game, view, link, qr, className = "" }: Props) {
  const { loaded } = useLazy(loadQrCode, qr);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copyLink(button: HTMLElement) {
    if (!field.current || !(await copy(field.current))) return game.notify(message("waiting.copyByHand"));
    button.focus();
    setCopied(true);
    game.say(message("waiting.copied"));
  }

  return (
    <section className={`${qr ? styles.invite : styles.brief} ${className}`} aria-label={t("waiting.invite")}>
      {qr && (loaded ? <loaded.QrCode text={link} /> : <div className={`${styles.qr} aspect-square opacity-10`} />)}
      <p className={styles.code}>
        <span>{t("waiting.code")}</span>
        <b translate="no">{view.code}</b>
      </p>
      <Button
        variant={qr ? "primary" : "secondary"}
        className={styles.copy}
        onClick={(event) => copyLink(event.currentTarget)}
      >
        {copied ? <Check /> : <Link />}
        {t(copied ? "waiting.copied" : "waiting.copy")}
      </Button>
      <input
        ref={field}
        className={styles.link}
        readOnly
        dir="ltr"
        value={link}
        aria-label={t("waiting.link")}
        onClick={(event) => event.currentTarget.select()}
      />
      {qr && view.watchable && <TvLine code={view.code} className={styles.tv} />}
    </section>
  );
}
