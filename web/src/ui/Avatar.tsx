import { Bot, User } from "lucide-react";
import type { ReactNode } from "react";
import type { Expression } from "../faces/expression";
import { Face } from "../faces/Face";
import type { Animal, SeatKind } from "../protocol.gen";
import styles from "./avatar.module.css";

type Props = {
  /** None for an open seat. */
  animal: Animal | null | undefined;
  kind: SeatKind;
  expression?: Expression;
  away?: boolean;
  className?: string;
  children?: ReactNode;
};

/** A seat's face, 3.9 em square. Children lie on top of it, and it makes room for the ring of a clock. */
export function Avatar({ animal, kind, expression = "calm", away, className = "", children }: Props) {
  return (
    <div className={`relative size-[3.9em] flex-none p-[0.1em] has-[[role=timer]]:p-[0.38em] ${className}`}>
      <span
        aria-hidden="true"
        className={`relative block size-full rounded-full ${away ? "opacity-50" : ""} ${styles[expression] ?? ""}`}
      >
        {animal ? (
          <Face animal={animal} expression={expression} className="size-full" />
        ) : (
          <User className="size-full overflow-visible rounded-full border-2 border-ivory/45 border-dashed p-[19%] text-muted" />
        )}
        {kind !== "human" && kind !== "open" && (
          <Bot className="absolute -start-[6%] -bottom-[4%] size-[max(28%,12px)] overflow-visible rounded-full bg-ivory p-[4%] text-ink ring-1 ring-night" />
        )}
      </span>
      {children}
    </div>
  );
}
