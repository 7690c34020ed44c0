import type { ReactNode } from "react";

/** Scaling moves nothing else, and an observer measures without forcing a layout. */
function scaleToFit(words: HTMLElement | null) {
  const room = words?.parentElement;
  if (!words || !room) return;
  const observer = new ResizeObserver(() => {
    const share = room.offsetWidth / words.offsetWidth;
    words.style.scale = share < 1 ? String(share) : "";
  });
  observer.observe(room);
  observer.observe(words);
  return () => observer.disconnect();
}

/** A label in a box that cannot grow. It wraps where its parent allows, and shrinks if it is still too wide. */
export function Fit({ children }: { children: ReactNode }) {
  return (
    <span className="wrap-normal flex min-w-0 max-w-full justify-center">
      <span ref={scaleToFit}>{children}</span>
    </span>
  );
}
