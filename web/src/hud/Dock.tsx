import { Clock } from "lucide-react";
import { stakes } from "../game/prompt";
import type { Table } from "../game/table";
import { t } from "../i18n";
import { Spinner } from "../ui/Spinner";
import { ColorPicker } from "./ColorPicker";
import type { Controls } from "./controls";
import { Actions, UnoCall } from "./dock/Actions";
import { AdviceLine, HintButton } from "./dock/Advice";
import styles from "./dock/dock.module.css";
import { Headline } from "./dock/Headline";
import { OwnSeat } from "./dock/OwnSeat";
import { Notice } from "./Notice";
import { PauseNotice } from "./PauseNotice";
import { paragraph } from "./words";

/** In characters: more than two lines on a phone, where the Hint button leaves less of the row. */
const longNarration = ({ view }: Table) => (view.hints ? 60 : 72);

/** A Chinese or Japanese character is as wide as two letters. */
const widthOf = (text: string) => text.replace(/[\u3000-\u9fff\uff01-\uff60]/g, "xx").length;

const isRoulette = ({ compose }: Table) => compose.type === "color" && compose.id === null;

/** What the viewer is being asked, or else the story so far. */
function narration(table: Table): string {
  const { compose, challenge, swapTargets, caption, view } = table;
  if (compose.type === "color") return t(isRoulette(table) ? "hud.roulette" : "hud.pickColor");
  if (compose.type === "raised") return t("hud.tapAgain");
  if (challenge) return t(stakes(challenge, view));
  return swapTargets.length > 0 ? t("hud.swapPrompt") : paragraph(caption?.text ?? []);
}

function Narration({ table }: { table: Table }) {
  const { notice, compose, headline, advice } = table;
  const text = narration(table);
  const asked = isRoulette(table) || table.challenge !== null || table.swapTargets.length > 0;
  const picking = compose.type === "color" && table.canPutDown;
  return (
    <p className={styles.narration} data-part="narration" data-picking={picking || undefined}>
      {notice && !table.view.round.result ? (
        <Notice notice={notice} />
      ) : table.view.paused ? (
        <PauseNotice view={table.view} />
      ) : table.unconfirmed ? (
        <span key="unconfirmed" className={styles.unconfirmed}>
          <Spinner />
          <span>{t("hud.unconfirmed")}</span>
        </span>
      ) : advice ? (
        <AdviceLine key={advice.kind} advice={advice} />
      ) : headline && !asked && compose.type === "idle" ? (
        <Headline key={headline.id} event={headline.event} view={table.view} />
      ) : (
        <span
          key="story"
          className={styles.story}
          data-asking={asked || undefined}
          data-long={widthOf(text) > longNarration(table) || undefined}
        >
          {text}
        </span>
      )}
    </p>
  );
}

/**
 * The viewer's own seat, the story so far and the action bar. Its layout follows its own width,
 * and when it is wide, `--seat` sets its scale.
 */
export function Dock({ table, act }: Controls) {
  const { you, seats, round } = table.view;
  const me = you === null ? undefined : seats[you];
  return (
    <div className={styles.frame} data-part="dock">
      <div
        className={styles.dock}
        data-must-name={!table.canPutDown || undefined}
        data-hints={table.view.hints || undefined}
      >
        {me && you !== null && <OwnSeat table={table} seat={you} person={me} />}
        <Narration table={table} />
        {table.compose.type === "color" ? (
          <ColorPicker table={table} act={act} label={t("hud.pickColor")} className={styles.picker} focus="first" />
        ) : (
          <Actions table={table} act={act} />
        )}
        {me && !table.view.house_rules.auto_uno && (
          <UnoCall table={table} act={act} uno={round.result ? "none" : me.uno} />
        )}
        {table.canAskHint && <HintButton table={table} act={act} />}
      </div>
      {me?.timed && me.timeouts > 0 && !me.folded && !round.result && (
        <p className={styles.warning} data-part="warning">
          <Clock className="size-4" />
          <span>{t("hud.strikeWarning")}</span>
        </p>
      )}
    </div>
  );
}

/** Stands in for the hand of someone who is out of the round. */
export function SittingOut({ table, className = "" }: { table: Table; className?: string }) {
  const { you, seats, round } = table.view;
  const me = you === null ? undefined : seats[you];
  const limit = me?.knocked_out ? round.hand_limit : undefined;
  const why = me && me.timeouts > 1 ? "hud.sittingOut" : "hud.noHand";
  return (
    <p className={`${styles.sittingOut} ${className}`}>
      <b>{limit ? t("hud.knockedOut", { limit }) : t(why)}</b> <span>{t("hud.inTheNext")}</span>
    </p>
  );
}
