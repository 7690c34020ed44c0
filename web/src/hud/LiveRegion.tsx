import type { Paragraph } from "../game/state";
import { Sentences } from "./Sentences";

/**
 * Reads each new paragraph to a screen reader. They are added rather than replaced,
 * so that a repeated sentence is read again and a quick one does not cut off the last.
 */
export function LiveRegion({ label, spoken }: { label: string; spoken: readonly Paragraph[] }) {
  return (
    <div className="sr-only" role="log" aria-live="polite" aria-label={label}>
      {spoken.map(({ id, text }) => (
        <p key={id}>
          <Sentences text={text} />
        </p>
      ))}
    </div>
  );
}
