import type { Animal } from "../protocol.gen";
import type { Expression } from "./expression";

type Props = { animal: Animal; expression?: Expression; className?: string };

/** An animal on its disc, at whatever size it is given. A name always stands beside it, so it has no label. */
export function Face({ animal, expression = "calm", className = "" }: Props) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 100 100"
      className={className}
      data-animal={animal}
      data-expression={expression}
    >
      <circle cx="50" cy="50" r="50" fill="#d5dcc0" />
    </svg>
  );
}
