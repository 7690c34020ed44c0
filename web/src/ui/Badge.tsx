const MOST_SHOWN = 9;

/** An unread count; nothing at zero. Decoration only: put the count in the control's label too. */
export function Badge({ count, className = "absolute top-0 end-0" }: { count: number; className?: string }) {
  if (count === 0) return null;
  return (
    <span
      aria-hidden="true"
      className={`grid h-5 min-w-5 place-items-center rounded-full bg-brass px-1 font-black text-ink text-xs ${className}`}
    >
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
    </span>
  );
}
