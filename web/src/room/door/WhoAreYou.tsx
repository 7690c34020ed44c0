import { useId, useState } from "react";
import { t } from "../../i18n";
import type { Claim } from "../../net/watch";
import { GuardedButton } from "../GuardedButton";
import type { Candidate } from "./standing";

type Props = { candidates: Candidate[]; onClaim: (claim: Claim) => void; onNo?: () => void; className?: string };

/** Offers the seats whose owners are away, and on request those that are in use. */
export function WhoAreYou({ candidates, onClaim, onNo, className = "" }: Props) {
  const questionId = useId();
  const [all, setAll] = useState(false);
  const shown = candidates.filter(({ away }) => all || away);
  if (candidates.length === 0) return null;
  const no = onNo ?? (all ? () => setAll(false) : undefined);
  return (
    <div className={`flex min-w-0 flex-wrap items-center justify-center gap-x-3 text-sm ${className}`}>
      {shown.length > 0 && (
        <fieldset aria-labelledby={questionId} className="flex min-w-0 items-center gap-1.5">
          <p id={questionId} className="min-w-20 font-extrabold text-brass leading-tight">
            {t("door.who")}
          </p>
          <div className="flex min-w-0 gap-1.5 overflow-x-auto p-1.5">
            {shown.map(({ seat, name, label }, index) => (
              <GuardedButton
                key={seat}
                variant="primary"
                autoFocus={all && index === 0}
                className="shrink-0 px-4! shadow-none!"
                onPress={() => onClaim({ seat, name })}
              >
                <bdi>{label}</bdi>
              </GuardedButton>
            ))}
          </div>
          {no && (
            <GuardedButton className="shrink-0 px-4!" onPress={no}>
              {t("door.who.none")}
            </GuardedButton>
          )}
        </fieldset>
      )}
      {shown.length < candidates.length && (
        <GuardedButton
          variant="ghost"
          className="min-h-7! px-2! font-bold! text-muted! text-xs underline"
          onPress={() => setAll(true)}
        >
          {t("door.who.elsewhere")}
        </GuardedButton>
      )}
    </div>
  );
}
