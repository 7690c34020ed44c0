/** A place in an area, from 0 to 1 along each side. */
type Place = { x: number; y: number };

/** Places round a table, clockwise from the viewer: up the left side, along the top and down the right. */
export function placesRoundTable(count: number): Place[] {
  const perSide = Math.floor((count + 1) / 3);
  const onTop = count - 2 * perSide;
  const heights = Array.from({ length: perSide }, (_, index) => 0.1 + (0.8 * (index + 0.5)) / perSide);
  return [
    ...heights.toReversed().map((y) => ({ x: 0, y })),
    ...Array.from({ length: onTop }, (_, index) => ({ x: (index + 1) / (onTop + 1), y: 0 })),
    ...heights.map((y) => ({ x: 1, y })),
  ];
}
