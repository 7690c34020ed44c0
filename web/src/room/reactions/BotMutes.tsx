import { VolumeX } from "lucide-react";
import { useId } from "react";
import { useStore } from "zustand";
import { Face } from "../../faces/Face";
import { shownName, t } from "../../i18n";
import type { Animal, SeatView } from "../../protocol.gen";
import { mutedBots } from "../../settings";
import { isBot } from "./bots";

const toggle = (animal: Animal) =>
  mutedBots.update((muted) =>
    muted.includes(animal) ? muted.filter((other) => other !== animal) : [...muted, animal],
  );

/** A switch for each bot at the table. Bots write no chat line, which is where a person is muted. */
export function BotMutes({ seats }: { seats: readonly SeatView[] }) {
  const titleId = useId();
  const muted = useStore(mutedBots);
  const bots = seats.flatMap((seat) => (isBot(seat) && seat.animal ? { name: seat.name, animal: seat.animal } : []));
  if (bots.length === 0) return null;
  return (
    <fieldset
      aria-labelledby={titleId}
      className="col-span-full mt-1 flex w-0 min-w-full flex-wrap items-center border-line border-t pt-1"
    >
      <p id={titleId} className="min-w-33 px-3 font-extrabold text-muted text-sm">
        {t("faces.muteBot")}
      </p>
      {bots.map(({ name, animal }) => {
        const isMuted = muted.includes(animal);
        return (
          <button
            key={animal}
            type="button"
            className="relative size-11 rounded-full p-1.5 hover:bg-ivory/12"
            aria-label={shownName(name)}
            title={shownName(name)}
            aria-pressed={isMuted}
            onClick={() => toggle(animal)}
          >
            <Face animal={animal} className={isMuted ? "opacity-40 grayscale" : ""} />
            {isMuted && (
              <VolumeX className="absolute end-0 bottom-0 size-5 overflow-visible rounded-full bg-ivory p-0.75 text-ink" />
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
