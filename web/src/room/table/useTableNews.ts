import { useEffect, useState } from "react";
import type { Game } from "../../game/game";
import type { Message } from "../../i18n";
import { tableNews } from "./wording";

const SHOWN_MS = 6000;

/** Says what the host changed, and holds it for showing. It compares views, so a dropped link misses nothing. */
export function useTableNews(game: Game): Message | null {
  const [news, setNews] = useState<Message | null>(null);
  useEffect(
    () =>
      game.subscribe(({ view }, { view: before }) => {
        const told = view && before && view !== before && tableNews(before, view);
        if (told) setNews(told);
      }),
    [game],
  );
  useEffect(() => {
    if (!news) return;
    game.say(news);
    const timer = setTimeout(() => setNews(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [game, news]);
  return news;
}
