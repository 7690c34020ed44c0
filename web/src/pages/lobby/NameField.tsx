import { useId, useRef, useState } from "react";
import { reasonMessage, shownName, t } from "../../i18n";
import type { Why } from "../../net/api";
import { nameFault } from "../../room/names";
import { playerName } from "../../settings";
import { FittedInput } from "../../ui/FittedInput";

/** The name being typed. One that is known to be unusable is shown with its fault, and is not remembered. */
export function useName() {
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(playerName.getState() ?? "");
  const [refusal, setRefusal] = useState<Why | null>(null);
  return {
    box,
    typed,
    chosen: typed.trim() || undefined,
    fault: nameFault(typed) ?? refusal,
    type(text: string): void {
      setTyped(text);
      setRefusal(null);
      playerName.set(nameFault(text) ? null : text.trim());
    },
    refuse(reason: Why): void {
      setRefusal(reason);
      playerName.set(null);
      box.current?.focus();
    },
  };
}

/** Left empty, the player goes by the made-up name that it shows. */
export function NameField({ name, madeUp }: { name: ReturnType<typeof useName>; madeUp: string | undefined }) {
  const id = useId();
  const faultId = useId();
  return (
    <div className="flex-1">
      <label htmlFor={id} className="flex items-center gap-3 font-extrabold">
        {t("lobby.name")}
        <FittedInput
          id={id}
          ref={name.box}
          value={name.typed}
          onChange={(event) => name.type(event.target.value)}
          disabled={import.meta.env.SSR}
          placeholder={madeUp && shownName(madeUp)}
          aria-invalid={name.fault !== null}
          aria-describedby={faultId}
          autoComplete="nickname"
          dir="auto"
          className="field w-0 flex-1 sm:w-56 sm:flex-none"
        />
      </label>
      <p id={faultId} role="alert" className="w-0 min-w-full text-danger text-sm not-empty:mt-1.5">
        {name.fault && t(reasonMessage(name.fault))}
      </p>
    </div>
  );
}
