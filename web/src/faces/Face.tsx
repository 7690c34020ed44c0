import sprite from "virtual:faces";
import type { Animal } from "../protocol.gen";
import type { Expression } from "./expression";

type Props = { animal: Animal; expression?: Expression; className?: string };

/** An animal on its disc, at whatever size it is given. A name always stands beside it, so it has no label. */
export function Face({ animal, expression = "calm", className = "" }: Props) {
  return (
    <svg
      aria-hidden="true"
      viewBox="-50 0 100 100"
      className={`flex-none rounded-full bg-ivory/15 ${className}`}
      data-animal={animal}
      data-expression={expression}
    >
      <use href={`${sprite}#${animal}`} />
      <use href={`${sprite}#${animal}-${expression}`} />
    </svg>
  );
}
