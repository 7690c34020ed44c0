import { useEffect } from "react";
import { useStore } from "zustand";
import { t } from "../../i18n";
import { playSound } from "../../sound/sound";
import type { Seated, Visit } from "./visit";

const NEWS_MS = 5000;

/** Tells a player that they have come by a seat. It waits for somebody who is looking elsewhere. */
export function News({ game, visit }: Pick<Seated, "game"> & { visit: Visit }) {
  const news = useStore(visit, (state) => state.news);
  useEffect(() => {
    if (!news) return;
    game.say(news);
    playSound("pop");
    let timer: ReturnType<typeof setTimeout> | undefined;
    const countDown = () => {
      clearTimeout(timer);
      if (document.visibilityState === "visible") timer = setTimeout(visit.dismissNews, NEWS_MS);
    };
    countDown();
    document.addEventListener("visibilitychange", countDown);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", countDown);
    };
  }, [news, game, visit]);

  if (!news) return null;
  return (
    <p
      aria-hidden="true"
      data-part="seat-news"
      className="wrap-anywhere pointer-events-none fixed inset-x-2 top-1 z-60 mx-auto w-fit text-balance rounded-2xl bg-brass px-4 py-2 text-center font-black text-ink leading-tight shadow-float motion-safe:animate-pop"
    >
      {t(news)}
    </p>
  );
}
