import { X } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { isTail } from "../../hud/press";
import { t, useCatalogue } from "../../i18n";
import { IconButton } from "../../ui/Button";
import { FittedInput } from "../../ui/FittedInput";
import { Spinner } from "../../ui/Spinner";
import { isComposing } from "../../ui/typing";
import { findTopics, question } from "./help";

/** Puts a topic's question to Wild8 Bot. */
export type Ask = (topic: string) => void;

type Props = { topics: readonly string[]; ask: Ask; className?: string };

/** Questions to tap. */
export function Offers({ topics, ask, className = "" }: Props) {
  if (!useCatalogue("bot")) return null;
  return (
    <div className={`flex flex-wrap content-start gap-1 ${className}`}>
      {topics.map((topic) => {
        const asked = question(topic);
        return (
          asked && (
            <button
              key={topic}
              type="button"
              className="min-h-8 max-w-full rounded-2xl border border-brass/60 px-3 py-1 text-start font-bold text-brass text-sm leading-snug hover:bg-ivory/12"
              // A press changes what lies under the finger, so the second half of a double tap must do nothing.
              onClick={(press) => isTail(press) || ask(topic)}
            >
              {t(asked)}
            </button>
          )
        );
      })}
    </div>
  );
}

/** Every question that the bot can answer. It needs no English, since the search is of the page's own words. */
export function QuestionList({ ask, onClose }: { ask: Ask; onClose: () => void }) {
  const [search, setSearch] = useState("");
  const arrived = useCatalogue("bot");
  const topics = findTopics(search);

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || isComposing(event)) return;
    // The chat round the list stays open.
    event.stopPropagation();
    onClose();
  }

  return (
    <section aria-label={t("chat.ask")} className="flex min-h-0 flex-1 flex-col" onKeyDown={closeOnEscape}>
      <div className="flex gap-2 px-3 pt-2 pb-1.5">
        <FittedInput
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          aria-label={t("chat.findQuestion")}
          placeholder={t("chat.findQuestion")}
          className="field w-0 flex-1"
        />
        <IconButton ref={takeFocus} icon={X} label={t("site.close")} onClick={(press) => isTail(press) || onClose()} />
      </div>
      <div className="min-h-0 flex-1 overflow-y-auto overscroll-contain px-3 pt-1 pb-3">
        <Offers topics={topics} ask={ask} />
        <p role="status" className="text-muted">
          {!arrived ? <Spinner /> : topics.length === 0 && t("chat.noQuestion")}
        </p>
      </div>
    </section>
  );
}

/** Not the search box, whose keyboard would cover the list on a phone. */
const takeFocus = (button: HTMLElement | null) => button?.focus();
