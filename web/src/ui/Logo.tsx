import { eightLayers } from "../cards/drawing";
import { Layers } from "../cards/Layers";

/** The wordmark, sized by the surrounding font. */
export function Logo({ className = "" }: { className?: string }) {
  return (
    <span
      role="img"
      aria-label="Wild8"
      dir="ltr"
      className={`inline-flex items-baseline font-black tracking-tight ${className}`}
    >
      Wild
      <Layers
        layers={eightLayers({ x: 25, y: 36, turn: 12 })}
        viewBox="0 0 50 72"
        className="ml-[0.04em] h-[0.92em] translate-y-[0.04em]"
      />
    </span>
  );
}
