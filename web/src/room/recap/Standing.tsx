import { Check, Crown } from "lucide-react";
import type { CSSProperties } from "react";
import { RenameButton } from "../../hud/RenameButton";
import { shownName, t } from "../../i18n";
import { Avatar } from "../../ui/Avatar";
import { Wins } from "../../ui/Wins";
import { isLong } from "../names";
import type { Highlight } from "./highlights";
import { Points } from "./Points";
import type { Lane } from "./race";
import styles from "./standing.module.css";
import { handAtTheEnd } from "./standings";

function praise(highlight: Highlight | undefined): string {
  if (!highlight) return t("recap.newcomer");
  return t(`recap.award.${highlight.kind}`, "count" in highlight ? { count: highlight.count } : {});
}

type Props = {
  lane: Lane;
  /** Its place in the list, from 0. */
  index: number;
  won: boolean;
  crowned: boolean;
  highlight: Highlight | undefined;
  goal: number | null;
  countAfterMs: number | null;
};

export function Standing({ lane, index, won, crowned, highlight, goal, countAfterMs }: Props) {
  const { row, place, points, gain, worth } = lane;
  const { player, sitter } = row;
  const hand = handAtTheEnd(row, worth);
  return (
    <li className={styles.row} style={{ "--index": index } as CSSProperties} data-winner={won || undefined}>
      <span className={styles.place} data-place={place}>
        {crowned ? <Crown className="size-[1.1em] fill-current" /> : place}
      </span>
      <Avatar
        animal={row.animal}
        kind={sitter?.kind ?? "open"}
        expression={won ? "grin" : row.card?.knocked_out ? "sad" : "calm"}
        className={styles.face}
      >
        {sitter && (sitter.rematch || sitter.kind !== "human") && (
          <span className={styles.ready} role="img" aria-label={t("recap.ready")} title={t("recap.ready")}>
            <Check className="size-[1.22em] stroke-4" />
          </span>
        )}
        {player.you && <RenameButton />}
      </Avatar>
      <p className={styles.who}>
        <b translate="no" data-long={isLong(shownName(player.name))}>
          {player.you ? t("recap.you", { name: player.name }) : <bdi>{shownName(player.name)}</bdi>}
        </b>
        {sitter?.kept_for === undefined ? praise(highlight) : t("seat.keptFor", { name: sitter.kept_for })}
      </p>
      <p className={styles.score}>
        <span className={styles.tally}>
          {sitter && <Wins count={sitter.wins} className="font-black" />}
          {goal !== null && points !== undefined && (
            <Points points={points} gain={gain} goal={goal} countAfterMs={countAfterMs} />
          )}
        </span>
        {gain > 0 ? <b>{t("recap.gain", { points: gain })}</b> : hand && t(hand)}
      </p>
    </li>
  );
}
