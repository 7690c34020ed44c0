import { Bot, User } from "lucide-react";
import type { ReactNode } from "react";
import type { Seat, SeatKind } from "../protocol.gen";

/** Muted on purpose: the four bright colours belong to the cards. */
const TONES = [
  "#d5dcc0",
  "#d9c2e0",
  "#b9d8dc",
  "#ebc3b2",
  "#e6d9a8",
  "#c0c8ea",
  "#e8bfd0",
  "#b5dcc5",
  "#d8cbbd",
  "#cdd5da",
];

const TAKEN = "bg-linear-to-b from-white/40 to-60% to-transparent text-ink shadow-[inset_0_-0.12em_0_rgb(0_0_0/0.2)]";
const OPEN = "border-2 border-ivory/45 border-dashed text-muted";

/** The first character as a reader sees it, so that an accent or an emoji stays whole. */
function initial(name: string): string {
  const [first] = new Intl.Segmenter().segment(name);
  return first?.segment.toLocaleUpperCase() ?? "";
}

type Props = { seat: Seat; name: string; kind: SeatKind; away?: boolean; className?: string; children?: ReactNode };

/** A face 3.9 em square. Children, such as a clock, lie on top of it. */
export function Avatar({ seat, name, kind, away, className = "", children }: Props) {
  const open = kind === "open";
  const Figure = open ? User : Bot;
  return (
    <div className={`relative size-[3.9em] flex-none p-[0.38em] ${className}`}>
      <span
        aria-hidden="true"
        translate="no"
        className={`grid h-full place-items-center overflow-hidden rounded-full font-[950] text-[1.8em] leading-none ${open ? OPEN : TAKEN} ${away ? "opacity-40" : ""}`}
        style={open ? undefined : { backgroundColor: TONES[seat % TONES.length] }}
      >
        {kind === "human" ? initial(name) : <Figure className="size-[62%]" />}
      </span>
      {children}
    </div>
  );
}
