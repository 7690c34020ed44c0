import { X } from "lucide-react";
import { useState } from "react";
import { isTail } from "../../hud/press";
import { t, useCatalogue } from "../../i18n";
import { IconButton } from "../../ui/Button";
import { Spinner } from "../../ui/Spinner";
import { findTopics, question } from "./help";

/** What Wild8 Bot's buttons do. */
export type Asking = { ask: (topic: string) => void; browse: () => void };

const CHIP = "min-h-9 max-w-full rounded-2xl border px-3 py-1 text-start text-sm leading-snug hover:bg-ivory/12";

function Chip({ label, quiet, onPress }: { label: string; quiet?: boolean; onPress: () => void }) {
  return (
    <button
      type="button"
      className={`${CHIP} ${quiet ? "border-line text-muted" : "border-brass/60 font-bold text-brass"}`}
      // A press changes what lies under the finger, so the second half of a double tap must do nothing.
      onClick={(press) => isTail(press) || onPress()}
    >
      {label}
    </button>
  );
}

function QuestionChips({ topics, ask }: { topics: readonly string[]; ask: Asking["ask"] }) {
  return topics.map((topic) => {
    const asked = question(topic);
    return asked && <Chip key={topic} label={t(asked)} onPress={() => ask(topic)} />;
  });
}

type OffersProps = { topics: readonly string[]; asking: Asking; className?: string };

/** A few questions to tap, and the way to all the others. */
export function Offers({ topics, asking, className = "" }: OffersProps) {
  if (!useCatalogue("bot")) return null;
  return (
    <fieldset aria-label={t("chat.ask")} className={`flex min-w-0 flex-wrap gap-1.5 ${className}`}>
      <QuestionChips topics={topics} ask={asking.ask} />
      <Chip quiet label={t("chat.moreQuestions")} onPress={asking.browse} />
    </fieldset>
  );
}

/** Every question that the bot can answer. It needs no English, since the search is of the page's own words. */
export function QuestionList({ ask, onClose }: { ask: Asking["ask"]; onClose: () => void }) {
  const [search, setSearch] = useState("");
  const arrived = useCatalogue("bot");
  const topics = findTopics(search);
  return (
    <section aria-label={t("chat.ask")} className="flex min-h-0 flex-1 flex-col">
      <div className="flex gap-2 px-3 pt-2 pb-1.5">
        <input
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          aria-label={t("chat.findQuestion")}
          placeholder={t("chat.findQuestion")}
          className="field w-0 flex-1"
        />
        <IconButton ref={takeFocus} icon={X} label={t("site.close")} onClick={(press) => isTail(press) || onClose()} />
      </div>
      <div className="flex min-h-0 flex-1 flex-wrap content-start gap-1.5 overflow-y-auto overscroll-contain px-3 pt-1 pb-3">
        <QuestionChips topics={topics} ask={ask} />
        <p role="status" className="text-muted">
          {!arrived ? <Spinner /> : topics.length === 0 && t("chat.noQuestion")}
        </p>
      </div>
    </section>
  );
}

/** Not the search box, whose keyboard would cover the list on a phone. */
const takeFocus = (button: HTMLElement | null) => button?.focus();
