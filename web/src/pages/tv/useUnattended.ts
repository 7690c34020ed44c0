import { useEffect } from "react";
import { useStore } from "zustand";
import { soundAllowed, startAudio } from "../../sound/sound";
import { useWakeLock } from "../../ui/useWakeLock";

/** Tries for sound and keeps the screen on, without waiting for a press that may never come. */
export function useUnattended(): void {
  useEffect(startAudio, []);
  // A browser that plays sound also plays the video that stands in for a wake lock.
  useWakeLock(true, useStore(soundAllowed));
}
