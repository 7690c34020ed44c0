import { useEffect } from "react";

type Heading = { x: number; y: number };

const HEADINGS: Record<string, Heading> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The room between two spans of one axis, which is negative where they overlap. */
const gap = (start: number, end: number, otherStart: number, otherEnd: number) =>
  Math.max(otherStart - end, start - otherEnd);

/** How far `to` lies along a heading, with sideways counting for more. Infinite unless it is wholly ahead. */
function distance(from: DOMRect, to: DOMRect, { x, y }: Heading): number {
  const across = gap(from.left, from.right, to.left, to.right);
  const down = gap(from.top, from.bottom, to.top, to.bottom);
  const [ahead, aside] = x === 0 ? [down, across] : [across, down];
  const forwards = (to.left - from.left) * x + (to.top - from.top) * y > 0;
  return forwards && ahead > -1 ? ahead + 4 * Math.max(0, aside) : Infinity;
}

function nextFrom(focused: Element, heading: Heading, controls: HTMLElement[]): HTMLElement | undefined {
  const from = focused.getBoundingClientRect();
  return controls
    .map((control) => ({ control, far: distance(from, control.getBoundingClientRect(), heading) }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far)[0]?.control;
}

function onKey(event: KeyboardEvent): void {
  const heading = HEADINGS[event.key];
  if (!heading || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const page = document.querySelector("dialog:modal") ?? document;
  const controls = [...page.querySelectorAll<HTMLElement>('input, button:not([tabindex="-1"]), a[href]')];
  const focused = controls.find((control) => control === document.activeElement);
  // In a field, left and right move the caret.
  if (focused instanceof HTMLInputElement && heading.y === 0) return;
  event.preventDefault();
  (focused ? nextFrom(focused, heading, controls) : controls[0])?.focus();
}

/** Moves the focus to the nearest control in an arrow's direction, since a remote has no Tab. */
export function useArrows(): void {
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
