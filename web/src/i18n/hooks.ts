import { useEffect, useLayoutEffect, useSyncExternalStore } from "react";
import { catalogue } from "./catalogue";
import type { Language, Part } from "./languages";
import { loadCatalogue, RETRY_MS } from "./load";

/** Unlike zustand's hook, this gives prerendering the state as it is now. */
const useCurrent = <T>(read: () => T): T => useSyncExternalStore(catalogue.subscribe, read, read);

/** The whole page renders again when this changes, so only a memoised component or an effect need ask. */
export const useLanguage = (): Language => useCurrent(() => catalogue.getState().language);

/** For the root component: marks the page with its language, in the same paint as the words. */
export function usePageLanguage(): Language {
  const language = useLanguage();
  useLayoutEffect(() => {
    const page = document.documentElement;
    page.lang = language.lang ?? language.tag;
    page.dir = language.rtl ? "rtl" : "ltr";
    page.removeAttribute("data-translating");
  }, [language]);
  return language;
}

/** Whether a part's messages can be said. It fetches them, and keeps trying for as long as they are `wanted`. */
export function useCatalogue(part: Part, wanted = true): boolean {
  const arrived = useCurrent(() => catalogue.getState().parts.includes(part));
  useEffect(() => {
    if (arrived || !wanted) return;
    const load = () => void loadCatalogue(part).catch(() => {});
    load();
    const retry = setInterval(load, RETRY_MS);
    return () => clearInterval(retry);
  }, [part, arrived, wanted]);
  return arrived;
}

/** Names the tab, once there is a `title`. */
export function useTitle(title: string | null | undefined): void {
  const language = useLanguage();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new language first puts the page's usual title back
  useEffect(() => {
    if (title) document.title = title;
  }, [title, language]);
}
