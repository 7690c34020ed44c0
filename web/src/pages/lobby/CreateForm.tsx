import { useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { type Message, t } from "../../i18n";
import type { Animal, Opponent } from "../../protocol.gen";
import { SetupEditor } from "../../room/table/SetupEditor";
import { changes, DEFAULT_SETUP } from "../../room/table/setup";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { lastChoice } from "./last-choice";
import { PLAYER_COUNTS } from "./lineup";
import { OpponentFields } from "./OpponentFields";
import { TablePreview } from "./TablePreview";
import type { Table } from "./useCreateRoom";

type Props = { animal: Animal | undefined; onCreate: (table: Table) => void; problem: Message | null };

export function CreateForm({ animal, onCreate, problem }: Props) {
  const { players, setup } = useStore(lastChoice);
  // It outlasts a smaller table, so that a slip on the Players row loses nothing.
  const [kinds, setKinds] = useState<Opponent[]>([]);
  // A one-tap game that fails lands at the top of this page.
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (problem) alert.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);
  const opponents = Array.from({ length: players - 1 }, (_, index) => kinds[index] ?? "human");
  const friends = opponents.filter((kind) => kind === "human").length;

  return (
    <form
      className="@container flex flex-1"
      onSubmit={(event) => {
        event.preventDefault();
        onCreate({ ...changes(DEFAULT_SETUP, setup), rules: setup.rules, turn_seconds: setup.turn_seconds, opponents });
      }}
    >
      <fieldset disabled={import.meta.env.SSR} className="flex min-w-0 flex-1 flex-col gap-2 short:pt-2 max-sm:pt-2">
        <TablePreview animal={animal} opponents={opponents} mayhem={setup.rules === "mayhem"} />
        <Choice
          label={t("lobby.players")}
          options={PLAYER_COUNTS}
          value={players}
          describe={String}
          onChange={(count) => lastChoice.set({ players: count, setup })}
        />
        <OpponentFields
          opponents={opponents}
          onChange={(chosen) => setKinds([...chosen, ...kinds.slice(chosen.length)])}
        />
        <SetupEditor setup={setup} seats={players} onChange={(next) => lastChoice.set({ players, setup: next })} />
        <div className="mt-auto short:mt-0 grid pt-2 text-center text-sm">
          <p ref={alert} role="alert" className="scroll-mb-20 text-danger not-empty:mb-2">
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
