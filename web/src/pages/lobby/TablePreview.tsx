import { Bot, User } from "lucide-react";
import { CardBack } from "../../cards/CardBack";
import { CardFace } from "../../cards/CardFace";
import { t } from "../../i18n";
import type { Opponent } from "../../protocol.gen";

const [LEFT, TOP, RIGHT] = ["top-1/2 left-[4%]", "top-0 left-1/2", "top-1/2 left-[96%]"];
/** Where the opponents sit, clockwise from you, by how many there are. */
const PLACES = [[], [TOP], [LEFT, RIGHT], [LEFT, TOP, RIGHT]];

function Seat({ place, look, bot, name }: { place: string; look: string; bot?: boolean; name: string }) {
  return (
    <span
      className={`-translate-1/2 absolute flex items-center gap-1 whitespace-nowrap rounded-full border px-2.5 py-1 font-extrabold @sm:text-sm text-xs shadow-card ${place} ${look}`}
    >
      {bot ? <Bot className="size-4" /> : <User className="size-4" />}
      {name}
    </span>
  );
}

/** A picture of the choices below it. */
export function TablePreview({ opponents }: { opponents: Opponent[] }) {
  return (
    <div
      aria-hidden="true"
      className="relative mx-auto my-5 flex short:hidden h-32 2xl:h-44 w-[74%] max-w-sm 2xl:max-w-md items-center justify-center gap-2 rounded-full border-6 border-[#4b2f1d] bg-radial from-[#27875f] to-felt shadow-[inset_0_2px_14px_rgb(0_0_0/0.5),0_8px_24px_rgb(0_0_0/0.4)]"
    >
      <CardBack className="@sm:w-11 w-8 2xl:w-15 -rotate-4 rounded-card shadow-card" />
      <CardFace card="red-8" className="@sm:w-11 w-8 2xl:w-15 rotate-8 rounded-card shadow-card" />
      <Seat place="top-full left-1/2" look="border-ivory bg-ivory text-ink" name={t("site.you")} />
      {PLACES[opponents.length]?.map((place, index) => {
        const kind = opponents[index] ?? "human";
        return kind === "human" ? (
          <Seat
            key={place}
            place={place}
            look="border-brass border-dashed bg-night text-brass"
            name={t("lobby.friend")}
          />
        ) : (
          <Seat key={place} place={place} look="border-ivory/40 bg-night" bot name={t(`seat.bot.${kind}`)} />
        );
      })}
    </div>
  );
}
