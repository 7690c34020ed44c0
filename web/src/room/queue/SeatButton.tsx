import { useState } from "react";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import { Spinner } from "../../ui/Spinner";
import { GuardedButton } from "../GuardedButton";
import type { Proposal } from "./proposals";

type Props = { game: Game; proposal: Proposal; ready: boolean; describedBy: string };

/** The host's one tap. Until it is `ready` it takes none. */
export function SeatButton({ game, proposal: { claims, command }, ready, describedBy }: Props) {
  const [sending, setSending] = useState(false);
  async function press() {
    if (!command || !ready) return;
    setSending(true);
    await game.ask(command);
    setSending(false);
  }
  if (!command) return null;
  return (
    <GuardedButton
      variant="primary"
      className="flex-none gap-1! px-3! text-sm"
      aria-disabled={!ready}
      aria-describedby={describedBy}
      onPress={press}
    >
      {sending && <Spinner />}
      {t(claims ? "queue.confirm" : "queue.give")}
    </GuardedButton>
  );
}
