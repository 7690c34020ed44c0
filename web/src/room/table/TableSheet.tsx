import { useEffect, useEffectEvent, useState } from "react";
import type { Game } from "../../game/game";
import { type Message, message, reasonMessage, t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Sheet } from "../../ui/Dialog";
import { Spinner } from "../../ui/Spinner";
import { GuardedButton } from "../GuardedButton";
import { ChatField, ClockField } from "./fields";
import { SetupEditor } from "./SetupEditor";
import { changes, costsPoints, edited, type Setup, setupOf } from "./setup";

type Props = { game: Game; view: RoomView; className: string; onClose: () => void };

/** The host's controls. Nothing is sent until Save, so the table hears of one change and not of each try. */
export function TableSheet({ game, view, className, onClose }: Props) {
  const [edits, setEdits] = useState<Partial<Setup>>({});
  const [saving, setSaving] = useState(false);
  const [problem, setProblem] = useState<Message | null>(null);
  const now = setupOf(view);
  const setup = edited(view, edits);
  const unsaved = changes(now, setup);
  const upToDate = Object.keys(unsaved).length === 0;
  const restarts = costsPoints(view, setup);
  const ends = setup.goal === null;

  // The view says when it is done, since an answer may be lost on a link that drops.
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (saving && upToDate) close();
  }, [saving, upToDate]);

  function edit(next: Setup) {
    setEdits(changes(now, next));
    setSaving(false);
    setProblem(null);
  }

  async function save() {
    setSaving(true);
    setProblem(null);
    const reply = upToDate ? null : await game.send({ type: "set_table", ...unsaved });
    if (!reply || reply.ok) return;
    setSaving(false);
    setProblem(reply.unanswered ? message("site.unconfirmed") : reasonMessage(reply.reason));
  }

  const field = { setup, onChange: edit };
  return (
    <Sheet title={t("table.title")} className={className} onClose={onClose}>
      <div className="@container min-h-0 flex-1 overflow-y-auto overscroll-contain px-3 pb-2">
        <div className="flex flex-col gap-2">
          {view.status === "playing" ? (
            <>
              <ClockField {...field} />
              <ChatField {...field} />
              <p className="text-muted text-sm">{t("table.betweenRounds")}</p>
            </>
          ) : (
            <SetupEditor {...field} seats={view.seats.length} />
          )}
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-end gap-x-3 border-line border-t px-3 py-2">
        <p role="alert" className="flex-[1_0_12rem] py-1 font-extrabold text-danger text-sm leading-tight empty:p-0">
          {problem ? t(problem) : restarts && t("table.restarts", { ends })}
        </p>
        <GuardedButton variant={restarts ? "danger" : "primary"} onPress={save}>
          {saving && <Spinner />}
          {t(restarts ? "table.saveAndRestart" : "table.save", { ends })}
        </GuardedButton>
      </div>
    </Sheet>
  );
}
