/** A rectangle in CSS pixels. It can be given as the `style` of an absolutely placed element. */
export type Box = { left: number; top: number; width: number; height: number };

export type Point = { x: number; y: number };

export const rightOf = ({ left, width }: Box) => left + width;
export const bottomOf = ({ top, height }: Box) => top + height;
export const centerOf = ({ left, top, width, height }: Box) => ({ x: left + width / 2, y: top + height / 2 });

export const boxAround = (x: number, y: number, width: number, height: number): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  width,
  height,
});

/** The part of `box` between two heights. */
export function band({ left, width }: Box, top: number, bottom: number): Box {
  return { left, top, width, height: bottom - top };
}

export const inset = (box: Box, across: number, down = across): Box => ({
  left: box.left + across,
  top: box.top + down,
  width: box.width - 2 * across,
  height: box.height - 2 * down,
});

/** Less than this is rounding. */
const HAIR = 0.01;

export function overlap(a: Box, b: Box): boolean {
  const across = Math.min(rightOf(a), rightOf(b)) - Math.max(a.left, b.left);
  const down = Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.top, b.top);
  return across > HAIR && down > HAIR;
}

export function contains(outer: Box, inner: Box): boolean {
  const margins = [
    inner.left - outer.left,
    inner.top - outer.top,
    rightOf(outer) - rightOf(inner),
    bottomOf(outer) - bottomOf(inner),
  ];
  return Math.min(...margins) > -HAIR;
}
