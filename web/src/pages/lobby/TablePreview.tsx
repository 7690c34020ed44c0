import { User } from "lucide-react";
import type { CSSProperties } from "react";
import { CardBack } from "../../cards/CardBack";
import { CardFace } from "../../cards/CardFace";
import { ANIMALS } from "../../faces/animals";
import { t } from "../../i18n";
import type { Animal, Opponent } from "../../protocol.gen";
import { Avatar } from "../../ui/Avatar";

const [LEFT, TOP, RIGHT] = ["top-1/2 left-[4%]", "top-0 left-1/2", "top-1/2 left-[96%]"];
/** Where the opponents sit, clockwise from you, by how many there are. These may be prerendered, so are classes. */
const PLACES = [[], [TOP], [LEFT, RIGHT], [LEFT, TOP, RIGHT]];

const SEAT =
  "-translate-1/2 absolute flex items-center gap-0.5 whitespace-nowrap rounded-full border font-extrabold @sm:text-sm text-xs shadow-card";
const NAMED = "pe-3";
const FACE = "m-0.5 text-[0.5rem] 2xl:text-[0.7rem]";
const CARD = "w-8 2xl:w-15 rounded-card shadow-card";

/** A place on the rim of a larger table, clockwise from you. */
function onRim(seat: number, seats: number): CSSProperties {
  const angle = (2 * Math.PI * seat) / seats;
  // The table is squarer than an ellipse.
  const down = Math.sign(Math.cos(angle)) * Math.abs(Math.cos(angle)) ** 0.7;
  return { left: `${50 - 50 * Math.sin(angle)}%`, top: `${50 + 50 * down}%` };
}

type Props = { animal: Animal | undefined; opponents: Opponent[]; mayhem: boolean };

/** A picture of the choices below it. The bots' animals are only examples: the server picks theirs. */
export function TablePreview({ animal, opponents, mayhem }: Props) {
  const examples = ANIMALS.filter((other) => other !== animal);
  const places = PLACES[opponents.length];
  const seats = opponents.map((kind, index) => ({ kind, seat: index + 1, place: places?.[index] }));
  return (
    <div
      aria-hidden="true"
      className="relative mx-auto my-4 flex short:hidden h-24 2xl:h-44 w-[74%] max-w-sm 2xl:max-w-md items-center justify-center gap-2 rounded-full border-6 border-[#4b2f1d] bg-radial from-[#27875f] to-felt shadow-[inset_0_2px_14px_rgb(0_0_0/0.5),0_8px_24px_rgb(0_0_0/0.4)] max-sm:hidden"
    >
      <CardBack className={`${CARD} -rotate-4`} />
      <CardFace card={mayhem ? "wild-draw10" : "red-8"} className={`${CARD} rotate-8`} />
      <span className={`${SEAT} ${NAMED} top-full left-1/2 border-ivory bg-ivory text-ink`}>
        <Avatar animal={animal} kind="human" className={FACE} />
        {t("site.you")}
      </span>
      {seats.map(({ kind, seat, place }) => (
        <span
          key={seat}
          className={`${SEAT} bg-night ${place ? `${NAMED} ${place}` : ""} ${kind === "human" ? "border-brass border-dashed text-brass" : "border-ivory/40"}`}
          style={place ? undefined : onRim(seat, seats.length + 1)}
        >
          {kind === "human" ? (
            <User className="m-2 size-4" />
          ) : (
            <Avatar animal={examples[seat]} kind={kind} className={FACE} />
          )}
          {place && t(kind === "human" ? "lobby.friend" : `seat.bot.${kind}`)}
        </span>
      ))}
    </div>
  );
}
