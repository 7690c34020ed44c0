import { useEffect, useState } from "react";
import type { Game } from "../../game/game";
import type { Message } from "../../i18n";
import { peopleNews, queueNews, renameNews } from "./people-news";
import { tableNews } from "./wording";

const SHOWN_MS = 6000;

/** Tells of changes to the table and its people, and holds the latest. It compares views, so a drop misses nothing. */
export function useTableNews(game: Game): Message | null {
  const [news, setNews] = useState<Message | null>(null);
  useEffect(
    () =>
      game.subscribe(({ view }, { view: before }) => {
        if (!view || !before || view === before) return;
        const told = tableNews(before, view) ?? renameNews(before, view);
        const shown = told ?? peopleNews(before, view);
        const spoken = told ?? queueNews(before, view);
        if (shown) setNews(shown);
        if (spoken) queueMicrotask(() => game.say(spoken));
      }),
    [game],
  );
  useEffect(() => {
    if (!news) return;
    // News waits for someone who is in another tab.
    const timer = setInterval(() => document.hidden || setNews(null), SHOWN_MS);
    return () => clearInterval(timer);
  }, [news]);
  return news;
}
