import { useId, useState } from "react";
import { Face } from "../../faces/Face";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Confirmation } from "../Confirmation";
import { GuardedButton } from "../GuardedButton";
import { proposals } from "./proposals";
import { SeatButton } from "./SeatButton";
import { useSettled } from "./useSettled";
import { requestName } from "./waiting";

/** Every request, for the host's sheet: those that were put off too. */
export function QueueList({ game, view }: { game: Game; view: RoomView }) {
  const id = useId();
  const [author, setAuthor] = useState<string | null>(null);
  const all = proposals(view);
  const settled = useSettled(JSON.stringify(all.map(({ key, command }) => [key, command])));
  const unwanted = view.requests.find((request) => request.author === author);
  if (author !== null && !unwanted) setAuthor(null);
  if (all.length === 0) return null;
  return (
    <>
      <ul aria-label={t("queue.title")} className="grid gap-2">
        {all.map((proposal) => (
          <li key={proposal.author} className="flex flex-wrap items-center justify-end gap-1 rounded-2xl bg-night p-2">
            <Face animal={proposal.animal} className="size-10" />
            <p
              id={id + proposal.author}
              className="wrap-anywhere flex-[1_1_11rem] px-1 text-muted text-sm leading-tight"
            >
              <b className="block font-black text-ivory">{t(proposal.who)}</b> {t(proposal.how)}
            </p>
            <GuardedButton
              variant="ghost"
              className="px-3! text-sm"
              aria-describedby={id + proposal.author}
              onPress={() => setAuthor(proposal.author)}
            >
              {t("queue.turnAway")}
            </GuardedButton>
            <SeatButton game={game} proposal={proposal} ready={settled} describedBy={id + proposal.author} />
          </li>
        ))}
      </ul>
      {unwanted && (
        <Confirmation
          question={t("queue.turnAway.question", { name: requestName(view, unwanted) })}
          outcome={t("queue.turnAway.outcome")}
          no={t("site.cancel")}
          yes={t("queue.turnAway")}
          onYes={() => game.ask({ type: "turn_away", author: unwanted.author })}
          onClose={() => setAuthor(null)}
        />
      )}
    </>
  );
}
