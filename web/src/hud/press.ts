import { type MouseEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Step } from "../protocol.gen";

// A double tap, or Enter pressed twice, is one wish. By the time of its second half the table has changed, and
// something else may be under the finger or have the focus. Only some browsers count taps for us, and only quick ones.

/** A press this soon after another, in the same place, is its tail. */
export const TAIL_MS = 750;
/** Someone who keeps pressing for this long, and is ignored all the while, means it. */
const LONGEST_TAIL_MS = 2 * TAIL_MS;
const SAME_PLACE_PX = 20;

type Point = { x: number; y: number };

/** A run of presses. It has no `point` when made with a key. */
type Run = {
  point: Point | null;
  /** When it began, last did anything, or met a new button. */
  heededAt: number;
  lastAt: number;
  presses: number;
  taken?: { target: unknown; step?: Step };
};

let run: Run | null = null;

function samePlace(a: Point | null, b: Point | null): boolean {
  return a && b ? Math.hypot(a.x - b.x, a.y - b.y) <= SAME_PLACE_PX : a === b;
}

const msLeft = () => (run ? Math.min(run.lastAt + TAIL_MS, run.heededAt + LONGEST_TAIL_MS) - performance.now() : 0);

function notePress(point: Point | null, countedByBrowser: boolean): void {
  const continued = run && msLeft() > 0 && (countedByBrowser || samePlace(run.point, point)) ? run : null;
  const now = performance.now();
  run = { heededAt: now, ...continued, point, lastAt: now, presses: (continued?.presses ?? 0) + 1 };
}

if (typeof document !== "undefined") {
  document.addEventListener(
    "click",
    ({ detail, clientX, clientY }) => detail > 0 && notePress({ x: clientX, y: clientY }, detail > 1),
    true,
  );
  document.addEventListener(
    "keydown",
    ({ key }) => {
      if (key === "Enter" || key === " ") notePress(null, false);
      else run = null;
    },
    true,
  );
}

/**
 * Asked in a click handler: is this press the tail of one that began on something other than `target`?
 * For a move, give the round's `step`: a press then counts again once somebody else has moved.
 */
export function isTail(target: unknown, step?: Step): boolean {
  if (!run || msLeft() <= 0) return false;
  const { presses, taken, lastAt } = run;
  const meant = step !== undefined && taken?.step !== undefined && step > taken.step + 1;
  if (presses > 1 && taken?.target !== target && !meant) return true;
  run = { ...run, heededAt: lastAt, taken: { target, step } };
  return false;
}

function isUnderPointer(element: Element | null): boolean {
  if (!element || !run?.point || msLeft() <= 0) return false;
  const { x, y } = run.point;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * Props for a button that appears as the result of a press, which ignores the rest of that press. If it appears
 * right under the pointer, it also shows as disabled until the press is over. `step` is as for `isTail`.
 */
export function useTailGuard(onPress: () => void, step?: Step) {
  const ref = useRef<HTMLButtonElement>(null);
  const [waiting, setWaiting] = useState(false);
  useLayoutEffect(() => {
    // What was pressed before the button came says nothing about wanting it.
    if (run) run.heededAt = performance.now();
    setWaiting(isUnderPointer(ref.current));
  }, []);
  useEffect(() => {
    if (!waiting) return;
    const check = () => {
      if (isUnderPointer(ref.current)) timer = setTimeout(check, msLeft());
      else setWaiting(false);
    };
    let timer = setTimeout(check, msLeft());
    return () => clearTimeout(timer);
  }, [waiting]);
  return {
    ref,
    "aria-disabled": waiting || undefined,
    onClick({ detail }: MouseEvent) {
      if (!(waiting && detail > 0) && !isTail(ref, step)) onPress();
    },
  };
}
