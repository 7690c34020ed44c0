import { type CSSProperties, useEffect, useId } from "react";
import type { GameState } from "../../game/game";
import type { Caption } from "../../game/style";
import { useTailGuard } from "../../hud/press";
import { paragraph } from "../../hud/words";
import { type Message, message, reasonMessage, t } from "../../i18n";
import { Fit } from "../../ui/Fit";
import actionStyles from "./Actions.module.css";
import styles from "./Notices.module.css";

/** What is wrong with the link, which matters more than any message. */
function trouble({ link, table }: GameState): Message | null {
  if (link === "no_socket") return reasonMessage({ key: "not_a_socket" });
  if (link === "reconnecting") return message("site.reconnecting");
  return table?.unconfirmed ? message("hud.unconfirmed") : null;
}

/** One place for every passing word, so that none covers another, the score or the piles. */
export function Notices({ state, style }: { state: GameState | null; style?: CSSProperties }) {
  const banner = state && trouble(state);
  const { table } = state ?? {};
  const caption: Caption | null = table ? (table.notice ?? table.caption) : { text: [message("solo.dealing")] };
  return (
    <div className={styles.notices} style={style}>
      <div role="status">{banner && <p className={styles.banner}>{t(banner)}</p>}</div>
      {caption && !banner && (
        // The live region speaks these, in full sentences.
        <p className={styles.message} aria-hidden="true" data-part="message" data-alarm={caption.alarm || undefined}>
          <span>{paragraph(caption.text)}</span>{" "}
          {!!caption.hint?.length && <span className={styles.hint}>{paragraph(caption.hint)}</span>}
        </p>
      )}
    </div>
  );
}

type PanelProps = { title: string; detail: string; action: string; onAction: () => void; happy?: boolean };

export function Panel({ title, detail, action, onAction, happy }: PanelProps) {
  const id = useId();
  const guard = useTailGuard(onAction);
  useEffect(() => guard.ref.current?.focus(), [guard.ref]);
  return (
    <section className={styles.panel} data-part="panel" data-happy={happy || undefined} aria-labelledby={`${id}-title`}>
      <h2 id={`${id}-title`}>
        <Fit>{title}</Fit>
      </h2>
      <p id={`${id}-detail`}>{detail}</p>
      <button
        type="button"
        className={`${actionStyles.button} ${actionStyles.again}`}
        aria-describedby={`${id}-detail`}
        {...guard}
      >
        <Fit>{action}</Fit>
      </button>
    </section>
  );
}
