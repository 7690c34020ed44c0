import { type KeyboardEvent, type ReactNode, useId } from "react";
import { useLanguage } from "../i18n";
import { Badge } from "./Badge";

type Tab<Key> = { key: Key; text: string; label?: string; badge?: number };

type Props<Key> = {
  label: string;
  tabs: Tab<Key>[];
  selected: Key;
  onSelect: (key: Key) => void;
  /** The selected tab's content. */
  children: ReactNode;
};

export function Tabs<Key extends string>({ label, tabs, selected, onSelect, children }: Props<Key>) {
  const id = useId();
  const { rtl } = useLanguage();

  function onKeyDown(event: KeyboardEvent, index: number) {
    const [before, after] = [index - 1, (index + 1) % tabs.length];
    const to = { ArrowLeft: rtl ? after : before, ArrowRight: rtl ? before : after, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to);
    if (!next) return;
    event.preventDefault();
    // At the table, arrows would otherwise move through the hand.
    event.stopPropagation();
    onSelect(next.key);
    document.getElementById(id + next.key)?.focus();
  }

  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <div role="tablist" aria-label={label} className="mx-3 mt-1 mb-2 flex gap-1 rounded-full bg-night p-1">
        {tabs.map((tab, index) => (
          <button
            key={tab.key}
            id={id + tab.key}
            type="button"
            role="tab"
            aria-label={tab.label}
            aria-selected={tab.key === selected}
            aria-controls={`${id}panel`}
            tabIndex={tab.key === selected ? 0 : -1}
            onClick={() => onSelect(tab.key)}
            onKeyDown={(event) => onKeyDown(event, index)}
            className="flex min-h-9 flex-1 items-center justify-center gap-2 rounded-full font-extrabold text-muted hover:text-ivory aria-selected:bg-ivory aria-selected:text-ink"
          >
            {tab.text}
            <Badge count={tab.badge ?? 0} className="" />
          </button>
        ))}
      </div>
      <div id={`${id}panel`} role="tabpanel" aria-labelledby={id + selected} className="flex min-h-0 flex-1 flex-col">
        {children}
      </div>
    </div>
  );
}
