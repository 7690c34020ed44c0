import { useEffect, useEffectEvent } from "react";

// While a sheet is open, the history has a spare entry for Back to use up. Closing the sheet another way leaves the
// entry in place, since taking it back would race with the next navigation; Back then steps over it.

type Mark = "spare" | "under the spare" | undefined;

/** Innermost last. */
const closers: (() => void)[] = [];

const currentMark = (): Mark => history.state?.sheet;

/** Goes round the router's own versions of these methods, because the page is not changing. */
function mark(how: "pushState" | "replaceState", sheet: Mark): void {
  History.prototype[how].call(history, { ...history.state, sheet }, "");
}

function keepSpareEntry(): void {
  if (currentMark() === "spare") return;
  mark("replaceState", "under the spare");
  mark("pushState", "spare");
}

globalThis.addEventListener?.("popstate", () => {
  const usedSpare = currentMark() === "under the spare";
  if (usedSpare) mark("replaceState", undefined);
  const close = closers.at(-1);
  if (usedSpare && !close) history.back();
  if (usedSpare && closers.length > 1) keepSpareEntry();
  close?.();
});

/** While mounted, the browser's Back calls `onClose` and stays on the page. */
export function useCloseOnBack(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const closer = () => close();
    closers.push(closer);
    keepSpareEntry();
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, []);
}
