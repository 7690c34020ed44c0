import type { ReactNode } from "react";
import { loadCatalogue, t } from "../../i18n";
import { Spinner } from "../../ui/Spinner";
import { useLazy } from "../../ui/useLazy";
import type { TableRules } from "./guide";

const loadGuide = async () => (await Promise.all([import("./RulesGuide"), loadCatalogue("rules")]))[0];

/** The inside of a room's rules `Sheet`, fetched when it is first opened. Children follow the list of keys. */
export function RulesSheet({ table, children }: { table: TableRules; children?: ReactNode }) {
  const { loaded, failed } = useLazy(loadGuide);
  return (
    <article
      aria-label={t("play.guide.title")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className="@container grid min-h-0 flex-1 content-start gap-7 overflow-y-auto overscroll-contain px-5 pt-2 pb-6 -outline-offset-3"
    >
      {loaded ? (
        <loaded.RulesGuide table={table} />
      ) : (
        <p role="status" className="flex items-center gap-2 text-muted">
          {!failed && <Spinner />}
          {t(failed ? "play.guide.notLoaded" : "play.guide.loading")}
        </p>
      )}
      {(loaded || failed) && children}
    </article>
  );
}
