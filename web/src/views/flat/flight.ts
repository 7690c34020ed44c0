import { BRISK, HAND_FLIGHT_MS } from "../../game/style";
import { type Anchor, anchorElement } from "../../hud/focus";
import { shouldAnimate } from "../../hud/surroundings";

// Cards are always laid out where they belong, and then animated from where they came.
// An animation that is cut short, or never runs, leaves the right picture.

const EASE = "cubic-bezier(0.2, 0.7, 0.3, 1)";

export type Timing = { duration: number; easing: string };

/** Several cards at once cross evenly, so that the eye can follow who gets what. */
export const BUNDLE: Timing = { duration: HAND_FLIGHT_MS, easing: "ease-in-out" };

export const anchorBox = (anchor: Anchor) => anchorElement(anchor)?.getBoundingClientRect();

const takeOffs = new Map<number, DOMRect | undefined>();

/** Notes where a card is in the hand, just before it leaves. The same render puts it on the pile, or nowhere. */
export function markTakeOff(id: number, face: HTMLElement | null): void {
  takeOffs.set(id, face?.getBoundingClientRect());
  queueMicrotask(() => takeOffs.delete(id));
}

/** Where a card left the hand, or still is while a finger holds the hand steady. */
export const takeOffBox = (id: number) =>
  anchorElement(`card-${id}`)?.firstElementChild?.getBoundingClientRect() ?? takeOffs.get(id);

/** The keyframe that puts `element` over `box`. */
function over(element: HTMLElement, box: DOMRect): Keyframe {
  const own = element.getBoundingClientRect();
  const x = box.x + box.width / 2 - (own.x + own.width / 2);
  const y = box.y + box.height / 2 - (own.y + own.height / 2);
  return { translate: `${x}px ${y}px`, scale: box.height / (element.offsetHeight || 1), rotate: "0deg" };
}

export function flyIn(element: HTMLElement | null, from: DOMRect | undefined, delay = 0, timing?: Timing): void {
  if (!element || !from || !shouldAnimate()) return;
  const start = over(element, from);
  const frames = [
    { ...start, opacity: delay > 0 ? 0 : 1, offset: 0 },
    { ...start, opacity: 1, offset: 0.01 },
  ];
  element.animate(frames, { duration: BRISK.flightMs, delay, easing: EASE, fill: "backwards", ...timing });
}

/** For a stand-in that is invisible except during its flight. */
export function flyBetween(
  element: HTMLElement | null,
  from: Anchor,
  to: Anchor,
  delay: number,
  timing?: Timing,
): void {
  const [start, end] = [anchorBox(from), anchorBox(to)];
  if (!element || !start || !end || !shouldAnimate()) return;
  const frames = [
    { ...over(element, start), opacity: 1 },
    { opacity: 1, offset: 0.9 },
    { ...over(element, end), opacity: 0 },
  ];
  element.animate(frames, { duration: BRISK.flightMs * 1.3, delay, easing: EASE, ...timing });
}

export function shake(element: Element | null | undefined): void {
  if (!shouldAnimate()) return;
  element?.animate({ transform: [0, -7, 6, -4, 2, 0].map((x) => `translateX(${x}px)`) }, 320);
}
