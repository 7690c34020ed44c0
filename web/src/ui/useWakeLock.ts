import { useEffect } from "react";

/** Keeps a phone's screen on through other people's turns, where the browser allows it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go whenever the tab is hidden.
    const request = () => {
      if (document.visibilityState === "visible") lock = navigator.wakeLock.request().catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
