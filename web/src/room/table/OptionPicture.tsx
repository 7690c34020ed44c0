import { CardFace } from "../../cards/CardFace";
import { OPTION_PICTURES, type Option } from "./options";

/** By how many cards there are. */
const TILTS = [[], ["-rotate-4"], ["-rotate-8", "rotate-8"], ["-rotate-12", "-translate-y-[4%]", "rotate-12"]];

/** An option in cards, as decoration. It is 4 em wide. */
export function OptionPicture({ option, className = "" }: { option: Option; className?: string }) {
  const cards = OPTION_PICTURES[option];
  const overlap = cards.length > 2 ? "not-first:-ms-[0.95em]" : "not-first:-ms-[0.4em]";
  return (
    <span aria-hidden="true" dir="ltr" className={`flex w-[4em] flex-none justify-center ${className}`}>
      {TILTS[cards.length]?.map((tilt, index) => {
        const card = cards[index];
        return (
          card && (
            <CardFace
              key={tilt}
              card={card}
              className={`w-[1.9em] flex-none rounded-card shadow-card ${overlap} ${tilt}`}
            />
          )
        );
      })}
    </span>
  );
}
