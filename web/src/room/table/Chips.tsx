import { type Message, message, t } from "../../i18n";
import { Fit } from "../../ui/Fit";

type Props = { labels: readonly Message[]; most?: number; className?: string };

/** A wrapping row of small labels. Past `most`, the last one counts the rest. */
export function Chips({ labels, most = Infinity, className = "" }: Props) {
  const more = message("table.label.more", { count: labels.length - most + 1 });
  const shown = labels.length > most ? [...labels.slice(0, most - 1), more] : labels;
  return (
    <span className={`flex flex-wrap gap-[0.3em] ${className}`}>
      {shown.map((label) => (
        <span
          key={label.id}
          className="max-w-full whitespace-nowrap rounded-full bg-brass/16 px-[0.65em] py-[0.15em] font-extrabold text-brass leading-tight in-[button:hover]:bg-brass/28"
        >
          <Fit>{t(label)}</Fit>
        </span>
      ))}
    </span>
  );
}
