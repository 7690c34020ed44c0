import type { Paragraph } from "../game/state";
import { useLanguage } from "../i18n";
import { Sentences } from "./Sentences";

/**
 * Reads each new paragraph to a screen reader. They are added rather than replaced,
 * so that a repeated sentence is read again and a quick one does not cut off the last.
 */
export function LiveRegion({ label, spoken }: { label: string; spoken: readonly Paragraph[] }) {
  // A new language gets a new region, or all that was said would be read out again.
  const { tag } = useLanguage();
  return (
    <div key={tag} className="sr-only" role="log" aria-live="polite" aria-label={label}>
      {spoken.map(({ id, text }) => (
        <p key={id}>
          <Sentences text={text} />
        </p>
      ))}
    </div>
  );
}
