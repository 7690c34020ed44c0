import { useEffect, useEffectEvent, useState } from "react";
import type { Game } from "../../game/game";
import { type Message, message, reasonMessage, t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Sheet } from "../../ui/Dialog";
import { Spinner } from "../../ui/Spinner";
import { GuardedButton } from "../GuardedButton";
import { QueueList } from "../queue/QueueList";
import { TvLine } from "../TvLine";
import { UntimedField, WatchersField } from "./AccessFields";
import { type Access, UNTOUCHED, unsavedCommands } from "./access";
import { ChatField, ClockField } from "./fields";
import { LazySetupEditor } from "./LazySetupEditor";
import { RoundButtons } from "./RoundButtons";
import { cappedChat, changes, costsPoints, edited, type Setup, setupOf } from "./setup";
import { useChatCap } from "./useChatCap";

type Props = { game: Game; view: RoomView; className: string; onClose: () => void };

/** The host's controls. No setting is sent until Save, so the table hears of one change and not of each try. */
export function TableSheet({ game, view, className, onClose }: Props) {
  const [edits, setEdits] = useState<Partial<Setup>>({});
  const [access, setAccess] = useState(UNTOUCHED);
  const [saving, setSaving] = useState(false);
  const [problem, setProblem] = useState<Message | null>(null);
  const cap = useChatCap();
  const now = setupOf(view);
  const setup = edited(view, edits);
  const commands = unsavedCommands(view, access, changes(now, setup));
  const upToDate = commands.length === 0;
  const restarts = costsPoints(view, setup);
  const ends = setup.goal === null;

  // The view says when it is done, since an answer may be lost on a link that drops.
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (saving && upToDate) close();
  }, [saving, upToDate]);

  function edit(next: Setup, nextAccess = access) {
    // The view shows the mode in force. Sending any more would overwrite the room's own choice, and never show.
    setEdits(changes(now, { ...next, chat: cappedChat(next.chat, cap) }));
    setAccess(nextAccess);
    setSaving(false);
    setProblem(null);
  }

  async function save() {
    setSaving(true);
    setProblem(null);
    const reply = (await Promise.all(commands.map(game.send))).find((each) => !each.ok);
    if (!reply) return;
    setSaving(false);
    setProblem(reply.unanswered ? message("site.unconfirmed") : reasonMessage(reply.reason));
  }

  const field = { setup, onChange: edit };
  const accessField = { view, access, onChange: (next: Access) => edit(setup, next) };
  const untimed = setup.turn_seconds !== null && <UntimedField {...accessField} />;
  const playing = view.status === "playing";
  return (
    <Sheet title={t("table.title")} className={className} onClose={onClose}>
      <div className="@container min-h-0 flex-1 overflow-y-auto overscroll-contain px-3 pb-2">
        <div className="flex flex-col gap-2">
          {playing && <RoundButtons game={game} view={view} onDone={() => upToDate && onClose()} />}
          <QueueList game={game} view={view} />
          {playing ? (
            <>
              <ClockField {...field} />
              {untimed}
              <ChatField {...field} />
            </>
          ) : (
            <>
              <LazySetupEditor {...field} seats={view.seats.length} />
              {untimed}
            </>
          )}
          <WatchersField {...accessField} />
          {(access.watchable ?? view.watchable) && <TvLine code={view.code} className="text-sm" />}
          {playing && <p className="text-muted text-sm">{t("table.betweenRounds")}</p>}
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
