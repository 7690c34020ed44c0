import { Pencil } from "lucide-react";
import { type KeyboardEvent, useEffect, useEffectEvent, useId, useState } from "react";
import type { Game } from "../../game/game";
import { type Message, shownName, t } from "../../i18n";
import { isComposing } from "../../ui/typing";
import { isLong } from "../names";
import { rename } from "../rename";

/** Saves on Enter or on leaving the box. A refused name stays in the box, with the reason, to be put right. */
export function NameField({ game, name }: { game: Game; name: string }) {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Message | null>(null);

  const shown = shownName(name);

  function edit(text: string | null) {
    setDraft(text);
    setRefusal(null);
  }

  async function save(tell = game.say) {
    const chosen = draft?.trim();
    if (!chosen || chosen === name || chosen === shown) return edit(null);
    const reason = await rename(game, chosen);
    if (!reason) setDraft((current) => (current === draft ? null : current));
    setRefusal(reason);
    if (reason) tell(reason);
  }

  // The round may start in the middle of typing, and a box that is taken away hears no blur.
  const saveOnExit = useEffectEvent(() => save(game.notify));
  useEffect(() => () => void saveOnExit(), []);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (isComposing(event)) return;
    if (event.key === "Escape") edit(null);
    if (event.key !== "Enter") return;
    // On a phone, leaving the box is what puts the keyboard away.
    if (matchMedia("(pointer: coarse)").matches) event.currentTarget.blur();
    else void save();
  }

  return (
    <div className="relative grid min-w-0 flex-1">
      <label htmlFor={id} className="ps-3.5 font-extrabold text-[0.8rem] text-muted">
        {t("waiting.yourName")}
      </label>
      {/* The name sets its own direction, so the pencil's side is the page's to say. */}
      <input
        id={id}
        className="field text-ellipsis text-left pr-9 in-[[dir=rtl]]:pr-3.5 in-[[dir=rtl]]:pl-9 in-[[dir=rtl]]:text-right font-extrabold not-focus:data-[long=true]:text-[0.8rem]!"
        data-long={isLong(draft ?? shown)}
        dir="auto"
        value={draft ?? shown}
        autoComplete="nickname"
        enterKeyHint="done"
        spellCheck={false}
        aria-invalid={refusal !== null}
        aria-describedby={refusal ? `${id}refusal` : undefined}
        onChange={(event) => edit(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={() => save()}
        onKeyDown={onKeyDown}
      />
      <Pencil className="pointer-events-none absolute end-3 bottom-3 text-muted" />
      {/* It floats, so that the buttons below do not move from under the tap that left the box. */}
      {refusal && (
        <p
          id={`${id}refusal`}
          className="pointer-events-none absolute inset-x-0 bottom-full z-10 rounded-xl bg-danger px-3 py-1.5 font-extrabold text-ink text-sm leading-tight shadow-card"
        >
          {t(refusal)}
        </p>
      )}
    </div>
  );
}
