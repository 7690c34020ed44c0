import { type RefObject, useEffect } from "react";
import { useStore } from "zustand";
import { getRoomWithPresence } from "../../net/api";
import { createLookout, type Sighting } from "./lookout";

const lookout = createLookout(getRoomWithPresence, () => document.hidden);

/** How the table stands, kept fresh while `element` is on screen. Nothing until the first answer. */
export function useSighting(code: string, element: RefObject<HTMLElement | null>): Sighting | undefined {
  useEffect(() => {
    let stop: (() => void) | undefined;
    const observer = new IntersectionObserver((changes) => {
      stop?.();
      stop = changes.at(-1)?.isIntersecting ? lookout.watch(code) : undefined;
    });
    if (element.current) observer.observe(element.current);
    const resume = () => lookout.resume();
    document.addEventListener("visibilitychange", resume);
    return () => {
      document.removeEventListener("visibilitychange", resume);
      observer.disconnect();
      stop?.();
    };
  }, [code, element]);
  return useStore(lookout, (sightings) => sightings[code]);
}
