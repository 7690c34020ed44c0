import { Check, Link } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { encode } from "uqr";
import type { Game } from "../../game/game";
import { message, t } from "../../i18n";
import { Button } from "../../ui/Button";
import { TvLine } from "../TvLine";
import styles from "./invite.module.css";

const COPIED_MS = 2000;

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 2 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [text]);
  return (
    <svg
      className={styles.qr}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("waiting.qr")}
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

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

type Props = { game: Game; code: string; link: string; qr: boolean; className?: string };

export function Invite({ game, code, link, qr, className = "" }: Props) {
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
      {qr && <QrCode text={link} />}
      <p className={styles.code}>
        <span>{t("waiting.code")}</span>
        <b translate="no">{code}</b>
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
        value={link}
        aria-label={t("waiting.link")}
        onClick={(event) => event.currentTarget.select()}
      />
      {qr && <TvLine code={code} className={styles.tv} />}
    </section>
  );
}
