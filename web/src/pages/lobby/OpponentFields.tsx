import { t } from "../../i18n";
import type { Opponent } from "../../protocol.gen";
import { LEVELS } from "../../room/record/record";
import { Choice } from "../../ui/Choice";
import { botsAmong, levelOf, lineup } from "./lineup";

const KINDS: Opponent[] = ["human", "easy", "medium", "hard"];
/** As people number them: the host has seat 1. */
const SEATS_WITH_A_ROW = [2, 3, 4];

type Props = { opponents: Opponent[]; onChange: (opponents: Opponent[]) => void };

/** A row a seat at a small table. At a large one: how many are bots, and how good. */
export function OpponentFields({ opponents, onChange }: Props) {
  const seats = opponents.length;
  if (seats <= SEATS_WITH_A_ROW.length) {
    return SEATS_WITH_A_ROW.slice(0, seats).map((number, index) => (
      <Choice
        key={number}
        label={t("lobby.seat", { number })}
        options={KINDS}
        value={opponents[index]}
        describe={(kind) => t(kind === "human" ? "lobby.friend" : `seat.bot.${kind}`)}
        onChange={(kind) => onChange(opponents.with(index, kind))}
      />
    ));
  }

  const bots = botsAmong(opponents).length;
  const level = levelOf(opponents);
  return (
    <>
      <Choice
        label={t("lobby.bots")}
        options={[...Array(seats + 1).keys()]}
        value={bots}
        describe={String}
        onChange={(count) => onChange(lineup(seats, count, level))}
      />
      {bots > 0 && (
        <Choice
          label={t("lobby.level")}
          options={bots > 1 ? [...LEVELS, "mixed" as const] : LEVELS}
          value={level}
          describe={(option) => t("lobby.levelName", { level: option })}
          onChange={(option) => onChange(lineup(seats, bots, option))}
        />
      )}
    </>
  );
}
