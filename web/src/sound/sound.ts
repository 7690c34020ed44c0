import { createStore } from "zustand/vanilla";
import { soundMuted } from "../settings";
import { type SoundName, VOLUME, voices } from "./voices";

/** A burst of events must not pile the same sound up into a roar. */
const REPEAT_GAP_S = 0.04;

let output: GainNode | undefined;
const lastStart = new Map<SoundName, number>();

/** Whether the browser lets this page be heard. */
export const soundAllowed = createStore(() => false);

const volume = () => (soundMuted.getState() ? 0 : VOLUME);

/** Phones stop the audio for a call, an alarm or sleep, and do not start it again themselves. */
function resume(): void {
  const context = output?.context as AudioContext | undefined;
  if (context && context.state !== "running" && !document.hidden) context.resume().catch(() => {});
}

/** Most browsers let audio start only from a gesture. A page that expects none may try without. */
export function startAudio(): void {
  if (typeof AudioContext === "undefined") return;
  if (!output) {
    const context = new AudioContext();
    output = new GainNode(context, { gain: volume() });
    output.connect(context.destination);
    context.onstatechange = () => soundAllowed.setState(context.state === "running");
  }
  resume();
}

if (typeof document !== "undefined") {
  for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, startAudio, { capture: true });
  document.addEventListener("visibilitychange", resume);
  soundMuted.subscribe(() => {
    if (output) output.gain.value = volume();
  });
}

/** Silent while muted, and before the player's first click or key. */
export function playSound(name: SoundName, delayMs = 0, heat = 0): void {
  if (soundMuted.getState()) return;
  if (output || navigator.userActivation?.hasBeenActive) startAudio();
  if (output?.context.state !== "running") return;
  const start = output.context.currentTime + delayMs / 1000;
  if (Math.abs(start - (lastStart.get(name) ?? -1)) < REPEAT_GAP_S) return;
  lastStart.set(name, start);
  voices[name](output, start, heat);
}
