import { Trophy } from "lucide-react";
import { t } from "../i18n";

/** Rounds won at this table, sized by the surrounding font. */
export function Wins({ count, className = "" }: { count: number; className?: string }) {
  const label = t("seat.wins", { count });
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={`inline-flex items-center gap-[0.15em] font-extrabold text-brass ${className}`}
    >
      <Trophy className="size-[1.05em]" />
      {count}
    </span>
  );
}
