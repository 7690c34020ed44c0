import { useState } from "react";
import { type Message, t } from "../../i18n";
import type { Opponent } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { Choice, UnusedChoice } from "./Choice";
import { TablePreview } from "./TablePreview";
import type { Table } from "./useCreateRoom";

const PLAYER_COUNTS = [2, 3, 4];
const OPPONENTS: Opponent[] = ["human", "easy", "medium", "hard"];
const CLOCKS = [30, 60, null];
/** As people number them: the host has seat 1. */
const SEAT_NUMBERS = [2, 3, 4];

const opponentName = (kind: Opponent) => t(kind === "human" ? "lobby.friend" : `seat.bot.${kind}`);
const clockName = (seconds: number | null) => (seconds === null ? t("lobby.noClock") : t("lobby.seconds", { seconds }));

export function CreateForm({ onCreate, problem }: { onCreate: (table: Table) => void; problem: Message | null }) {
  const [players, setPlayers] = useState(2);
  const [kinds, setKinds] = useState<Record<number, Opponent>>({});
  const [clock, setClock] = useState<number | null>(30);
  const seats = SEAT_NUMBERS.slice(0, players - 1).map((number) => ({ number, kind: kinds[number] ?? "human" }));
  const opponents = seats.map(({ kind }) => kind);
  const friends = opponents.filter((kind) => kind === "human").length;

  return (
    <form
      className="@container flex flex-1"
      onSubmit={(event) => {
        event.preventDefault();
        onCreate({ opponents, turn_seconds: clock });
      }}
    >
      <fieldset disabled={import.meta.env.SSR} className="flex min-w-0 flex-1 flex-col gap-2 short:pt-2">
        <TablePreview opponents={opponents} />
        <Choice
          label={t("lobby.players")}
          options={PLAYER_COUNTS}
          value={players}
          describe={String}
          onChange={setPlayers}
        />
        {seats.map(({ number, kind }) => (
          <Choice
            key={number}
            label={t("lobby.seat", { number })}
            options={OPPONENTS}
            value={kind}
            describe={opponentName}
            onChange={(option) => setKinds({ ...kinds, [number]: option })}
          />
        ))}
        {SEAT_NUMBERS.slice(players - 1).map((number) => (
          <UnusedChoice key={number} label={t("lobby.seat", { number })} text={t("lobby.unused")} />
        ))}
        <Choice label={t("lobby.clock")} options={CLOCKS} value={clock} describe={clockName} onChange={setClock} />
        <div className="mt-auto short:mt-0 grid pt-2 text-center text-sm">
          <p role="alert" className="text-danger not-empty:mb-2">
            {problem && t(problem)}
          </p>
          <Button type="submit" variant="primary" size="lg">
            {friends === 0 ? t("lobby.deal") : t("lobby.submit")}
          </Button>
          <p className="mt-3 text-muted">{t("lobby.next", { friends })}</p>
        </div>
      </fieldset>
    </form>
  );
}
