/** A comic book's burst, 100 across, for an SVG path. Its points are of uneven length, the same every time. */
export function star(points: number, hollow: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const angle = (corner * Math.PI) / points;
    const reach = corner % 2 ? 50 * hollow : 45 + 5 * Math.cos(corner * 2.4);
    return `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}Z`;
}
