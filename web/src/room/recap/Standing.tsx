import { Check, Crown } from "lucide-react";
import { t } from "../../i18n";
import { Avatar } from "../../ui/Avatar";
import { Wins } from "../../ui/Wins";
import { isLong } from "../names";
import type { Highlight } from "./highlights";
import styles from "./recap.module.css";
import type { Row } from "./standings";

function handAtTheEnd({ card, sitter }: Row): string {
  if (!card) return "";
  if (card.left || !sitter) return t("recap.left");
  return card.folded ? t("seat.out") : t("recap.cardsLeft", { count: card.cards_left });
}

function praise(highlight: Highlight | undefined): string {
  if (!highlight) return t("recap.newcomer");
  return t(`recap.award.${highlight.kind}`, "count" in highlight ? { count: highlight.count } : {});
}

export function Standing({ row, won, highlight }: { row: Row; won: boolean; highlight: Highlight | undefined }) {
  const { seat, name, player, card, sitter } = row;
  return (
    <li data-winner={won || undefined}>
      <span className={styles.place}>{won ? <Crown className="size-6" /> : card?.place}</span>
      <Avatar seat={seat} name={name} kind={sitter?.kind ?? "open"} className="text-[11.5px]">
        {sitter && (sitter.rematch || sitter.kind !== "human") && (
          <span className={styles.ready} role="img" aria-label={t("recap.ready")} title={t("recap.ready")}>
            <Check className="size-3.5 stroke-4" />
          </span>
        )}
      </Avatar>
      <p className={styles.who}>
        <b dir="auto" translate="no" data-long={isLong(player.name)}>
          {player.you ? t("recap.you", { name: player.name }) : player.name}
        </b>
        {praise(highlight)}
      </p>
      <p className={styles.score}>
        {sitter && <Wins count={sitter.wins} className="font-black text-[1.1rem]" />}
        {handAtTheEnd(row)}
      </p>
    </li>
  );
}
