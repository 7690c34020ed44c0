import { Bot, Check, User } from "lucide-react";
import type { Game } from "../../game/game";
import { playerAt } from "../../game/story";
import { useTailGuard } from "../../hud/press";
import { t } from "../../i18n";
import type { Command, RoomView, Seat, SeatChoice } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { GuardedButton } from "../GuardedButton";

const CHOICES: SeatChoice[] = ["open", "easy", "medium", "hard"];

function Choice({ kind, chosen, onPress }: { kind: SeatChoice; chosen: boolean; onPress: () => void }) {
  const Figure = kind === "open" ? User : Bot;
  return (
    <button
      type="button"
      aria-pressed={chosen}
      className="flex items-center gap-3 rounded-2xl border border-line bg-ivory/6 px-3 py-2 text-start hover:bg-ivory/14 aria-pressed:border-brass"
      {...useTailGuard(onPress)}
    >
      <Figure className="size-7" />
      <span className="grid flex-1 text-[0.85rem] text-muted leading-tight">
        <b className="font-black text-[1.05rem] text-ivory">{t(kind === "open" ? "seat.open" : `seat.bot.${kind}`)}</b>
        {t(`waiting.choice.${kind}`)}
      </span>
      {chosen && <Check />}
    </button>
  );
}

type Props = { game: Game; view: RoomView; index: Seat; onClose: () => void };

export function SeatDialog({ game, view, index, onClose }: Props) {
  const seat = view.seats[index];
  if (!seat || !view.controls) return null;
  const choose = (command: Command) => {
    void game.ask(command);
    onClose();
  };
  return (
    <Dialog title={t("waiting.whoSits")} onClose={onClose} className="short:w-xl">
      {seat.kind === "human" && (
        <p className="wrap-anywhere text-danger">
          {t(seat.connected ? "waiting.removesForGood" : "waiting.removes", { name: playerAt(view, index).name })}
        </p>
      )}
      {seat.kept_for !== undefined && (
        <p className="wrap-anywhere text-danger">{t("waiting.kept", { name: seat.kept_for })}</p>
      )}
      <div className="mt-3 mb-4 grid short:grid-cols-2 gap-1.5">
        {CHOICES.map((kind) => (
          <Choice
            key={kind}
            kind={kind}
            chosen={kind === seat.kind}
            onPress={() => (kind === seat.kind ? onClose() : choose({ type: "set_seat", seat: index, kind }))}
          />
        ))}
      </div>
      <div className="flex flex-wrap justify-end gap-2">
        {view.controls.drop_seat.includes(index) && (
          <GuardedButton
            variant="ghost"
            className="-ms-2 me-auto px-3!"
            onPress={() => choose({ type: "drop_seat", seat: index })}
          >
            {t("waiting.dropSeat")}
          </GuardedButton>
        )}
        <Button onClick={onClose}>{t("site.cancel")}</Button>
      </div>
    </Dialog>
  );
}
