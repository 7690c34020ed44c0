import type NoSleep from "@zakj/no-sleep";
import { useEffect } from "react";

function holdLock(until: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  // The browser lets go whenever the tab is hidden.
  const request = () => {
    if (document.visibilityState === "visible") lock = navigator.wakeLock.request().catch(() => null);
  };
  request();
  document.addEventListener("visibilitychange", request, { signal: until });
  until.addEventListener("abort", () => void lock?.then((held) => held?.release()));
}

let video: Promise<InstanceType<typeof NoSleep> | null> | undefined;

/** A screen also stays on while a video plays. A phone starts one only from a tap, and pauses it when hidden. */
async function playSilentVideo(until: AbortSignal, mayAutoplay: boolean): Promise<void> {
  video ??= import("@zakj/no-sleep").then((library) => new library.default()).catch(() => null);
  const player = await video;
  if (!player || until.aborted) return;
  const play = () => void player.enable();
  if (mayAutoplay || navigator.userActivation?.hasBeenActive) play();
  document.addEventListener("click", play, { capture: true, signal: until });
  until.addEventListener("abort", () => player.disable());
}

/** Keeps a phone's screen on through other people's turns. Over plain HTTP there is no `wakeLock` to ask. */
export function useWakeLock(wanted: boolean, mayAutoplay = false): void {
  useEffect(() => {
    if (!wanted) return;
    const awake = new AbortController();
    if ("wakeLock" in navigator) holdLock(awake.signal);
    else void playSilentVideo(awake.signal, mayAutoplay);
    return () => awake.abort();
  }, [wanted, mayAutoplay]);
}
