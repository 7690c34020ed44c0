import { createContext, use, useId, useRef, useState } from "react";
import { useLocation } from "wouter";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Confirmation } from "../Confirmation";
import { GuardedButton } from "../GuardedButton";
import { useSighting } from "./useSighting";
import { wordsRoundLink } from "./words";

/** The table at which the reader sits, if the chat is shown at one. */
export const ReadersTable = createContext<{ game: Game; view: RoomView } | null>(null);

/** A line of the lobby that links to a table. Its button leads to this site, whatever address was typed. */
export function InviteLine({ code, text }: { code: string; text: string }) {
  const line = useRef<HTMLDivElement>(null);
  const seatsId = useId();
  const sighting = useSighting(code, line);
  const table = use(ReadersTable);
  const [confirming, setConfirming] = useState(false);
  const [, navigate] = useLocation();
  const go = () => navigate(`/wild8/play/${encodeURIComponent(code)}`);
  const state = table?.view.code === code ? "own" : (sighting?.is ?? "checking");
  const canGo = state === "open" || state === "unknown" || (state === "own" && table?.view.code !== code);
  const words = wordsRoundLink(text);
  const beckons = !words && (state === "open" || state === "checking");
  // The last seat has gone meanwhile, and nobody should give up theirs for nothing.
  if (confirming && !canGo) setConfirming(false);

  async function changeTables() {
    if ((await table?.game.ask({ type: "leave" }))?.ok) go();
  }

  return (
    <div ref={line} className="w-72 max-w-[88%] rounded-2xl border border-brass/40 bg-night/50 px-3 py-2 leading-snug">
      {words && (
        <p dir="auto" className="wrap-anywhere mb-1 overflow-hidden whitespace-pre-wrap">
          {words}
        </p>
      )}
      <div className="flex min-h-11 items-center gap-3">
        <div className="min-w-0 flex-1">
          <p className="font-extrabold">{beckons ? t("invite.title") : t("invite.table", { code })}</p>
          {/* The log would read out every change of every table. */}
          <p id={seatsId} aria-live="off" className={`text-sm ${state === "open" ? "text-brass" : "text-muted"}`}>
            {t(`invite.${state}`, { count: sighting?.is === "open" ? sighting.count : 0 })}
          </p>
        </div>
        {canGo && (
          <GuardedButton
            variant={state === "open" ? "primary" : "secondary"}
            className="shrink-0"
            aria-label={state === "own" ? undefined : t("invite.joinTable", { code })}
            aria-describedby={seatsId}
            onPress={table ? () => setConfirming(true) : go}
          >
            {t(state === "own" ? "home.continue" : "invite.join")}
          </GuardedButton>
        )}
      </div>
      {confirming && table?.view.leaving && (
        <Confirmation
          question={t("invite.switch.question")}
          outcome={t("room.leave.outcome", { leaving: table.view.leaving })}
          no={t("room.leave.no")}
          yes={t("invite.switch.yes")}
          onYes={changeTables}
          onClose={() => setConfirming(false)}
        />
      )}
    </div>
  );
}
