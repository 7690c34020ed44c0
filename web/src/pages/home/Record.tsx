import { Star } from "lucide-react";
import { Link } from "wouter";
import { useStore } from "zustand";
import { t } from "../../i18n";
import { botRecord, LEVELS, levelName, nudgeFor } from "../../room/record/record";

const TILE = "grid min-h-11 content-center justify-items-center rounded-2xl border px-1 py-1 leading-tight lg:py-2";
const USUAL = "border-ivory/30 bg-night/70 hover:bg-night";
const NEXT = "border-ivory bg-brass text-ink shadow-[0_0_1.25rem_rgb(240_213_149/0.55)] hover:bg-ivory";

/** It takes its room from its positioned parent's picture, so that nothing which can be pressed moves when it comes. */
export function Record() {
  const record = useStore(botRecord);
  if (LEVELS.every((level) => record[level].played === 0)) return null;
  const nudge = nudgeFor(record);
  return (
    <div data-record className="absolute inset-x-0 bottom-0 px-3 pb-3 lg:px-6">
      <p id="record" className="mb-1.5 text-center font-extrabold text-sm lg:text-base">
        {nudge
          ? t("record.ready", { won: nudge.won, beaten: levelName(nudge.beaten), next: levelName(nudge.next) })
          : t("record.title")}
      </p>
      <ul aria-labelledby="record" className="grid grid-cols-3 gap-2">
        {LEVELS.map((level, index) => (
          <li key={level}>
            <Link to={`/wild8?play=bots&level=${level}`} className={`${TILE} ${level === nudge?.next ? NEXT : USUAL}`}>
              <span className="flex items-center font-black text-sm lg:text-lg">
                <span className="me-1">{t(levelName(level))}</span>
                {LEVELS.slice(0, index + 1).map((star) => (
                  <Star key={star} className="size-[0.75em]! fill-current" />
                ))}
              </span>{" "}
              <span className="text-xs lg:text-sm">{t("record.score", record[level])}</span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
