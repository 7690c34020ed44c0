import { Smile } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import { IconButton } from "../../ui/Button";
import { BotMutes } from "./BotMutes";
import { EMOJI, emojiName } from "./emoji";

/** A button for the bar. The tray hangs from the nearest positioned ancestor. */
export function ReactionTray({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  const seats = useStore(game, ({ view }) => (open ? view?.seats : undefined));
  const ref = useRef<HTMLDivElement>(null);

  function close() {
    setOpen(false);
    ref.current?.querySelector("button")?.focus();
  }

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const closeOutside = ({ target }: Event) => {
      if (target instanceof Node && !ref.current?.contains(target)) setOpen(false);
    };
    for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, closeOutside, listening);
    return () => listening.abort();
  }, [open]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the buttons inside
    <div ref={ref} onKeyDown={(event) => event.key === "Escape" && open && close()}>
      <IconButton icon={Smile} label={t("room.react")} aria-expanded={open} onClick={() => setOpen(!open)} />
      {open && (
        <fieldset
          aria-label={t("room.reactions")}
          data-part="tray"
          className="absolute end-2 top-full grid grid-cols-[repeat(6,auto)] rounded-[1.75rem] border border-line bg-night p-1 shadow-float motion-safe:animate-pop"
        >
          {EMOJI.map((emoji) => (
            <button
              key={emoji}
              type="button"
              aria-label={t(emojiName(emoji))}
              className="size-12 rounded-full text-[1.7rem] hover:scale-120 motion-safe:transition-[scale]"
              onClick={() => {
                void game.ask({ type: "react", emoji });
                close();
              }}
            >
              {emoji}
            </button>
          ))}
          {seats && <BotMutes seats={seats} />}
        </fieldset>
      )}
    </div>
  );
}
