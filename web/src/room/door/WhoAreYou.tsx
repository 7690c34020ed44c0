import { useId, useState } from "react";
import { Face } from "../../faces/Face";
import { shownName, t } from "../../i18n";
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
    <section
      aria-label={t("door.who.region")}
      className={`flex min-w-0 flex-none short:flex-nowrap flex-wrap items-center short:justify-start justify-center gap-x-2 short:overflow-x-auto text-sm ${className}`}
    >
      {shown.length > 0 && (
        <fieldset
          aria-labelledby={questionId}
          className="flex min-w-0 short:shrink-0 short:flex-nowrap flex-wrap items-center justify-center gap-1.5 p-1.5"
        >
          <p id={questionId} className="short:w-20 font-extrabold text-brass leading-tight">
            {t("door.who")}
          </p>
          {shown.map(({ seat, name, animal, label }, index) => (
            <GuardedButton
              key={seat}
              variant="primary"
              autoFocus={all && index === 0}
              className="gap-1.5! ps-1! pe-4! shadow-none!"
              onPress={() => onClaim({ seat, name })}
            >
              {animal && <Face animal={animal} className="size-9" />}
              <bdi className="max-w-44 truncate">{shownName(label)}</bdi>
            </GuardedButton>
          ))}
          {no && (
            <GuardedButton className="px-4!" onPress={no}>
              {t("door.who.none")}
            </GuardedButton>
          )}
        </fieldset>
      )}
      {shown.length < candidates.length && (
        <GuardedButton
          variant="ghost"
          className="min-h-7! short:min-w-36 px-2! font-bold! text-muted! text-xs underline"
          onPress={() => setAll(true)}
        >
          {t("door.who.elsewhere")}
        </GuardedButton>
      )}
    </section>
  );
}
