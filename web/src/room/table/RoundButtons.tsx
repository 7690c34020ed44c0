import { Pause, Play } from "lucide-react";
import { useState } from "react";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import type { Command, RoomView } from "../../protocol.gen";
import { Spinner } from "../../ui/Spinner";
import { Confirmation } from "../Confirmation";
import { GuardedButton } from "../GuardedButton";

type Props = { game: Game; view: RoomView; onDone: () => void };

/** What the host does to the round itself. These act at once, and need no Save. */
export function RoundButtons({ game, view: { paused, controls, round }, onDone }: Props) {
  const [sending, setSending] = useState(false);
  const [throwingIn, setThrowingIn] = useState<number | null>(null);

  async function send(command: Command) {
    setSending(true);
    const reply = await game.ask(command);
    setSending(false);
    if (reply.ok) onDone();
  }

  const Icon = paused ? Play : Pause;
  return (
    <div className="flex gap-2 py-1 [&>button]:flex-1 [&>button]:px-3">
      <GuardedButton key={String(paused)} variant="primary" onPress={() => send({ type: paused ? "resume" : "pause" })}>
        {sending ? <Spinner /> : <Icon fill="currentColor" />}
        {t(paused ? "hud.resume" : "table.pause")}
      </GuardedButton>
      {controls?.deal_again && round && (
        <GuardedButton onPress={() => setThrowingIn(round.number)}>{t("hud.dealAgain")}</GuardedButton>
      )}
      {round?.number === throwingIn && (
        <Confirmation
          question={t("table.dealAgain.question")}
          outcome={t("table.dealAgain.outcome")}
          no={t("table.dealAgain.no")}
          yes={t("hud.dealAgain")}
          onYes={() => send({ type: "deal_again", round: throwingIn })}
          onClose={() => setThrowingIn(null)}
        />
      )}
    </div>
  );
}
