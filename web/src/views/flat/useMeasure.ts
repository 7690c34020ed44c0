import { type RefObject, useLayoutEffect, useRef, useState } from "react";

/** What `read` says of an element, again whenever it or the window changes size. `read` must be stable. */
export function useMeasure<Measures extends object>(
  read: (element: HTMLElement) => Measures,
): [RefObject<HTMLDivElement | null>, Measures | null] {
  const ref = useRef<HTMLDivElement>(null);
  const [measures, setMeasures] = useState<Measures | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const next = read(element);
      setMeasures((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    window.addEventListener("resize", measure);
    measure();
    return () => {
      observer.disconnect();
      window.removeEventListener("resize", measure);
    };
  }, [read]);
  return [ref, measures];
}
