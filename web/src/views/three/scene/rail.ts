import { BufferGeometry, Color, DoubleSide, Float32BufferAttribute, Mesh, MeshBasicMaterial } from "three";
import { centerOf, inset } from "../../layout/box";
import type { Edge } from "../frame";
import type { Viewpoint } from "./viewpoint";

const SEGMENTS = 96;
/** Below 1, the outline is squarer than an ellipse. */
const ROUNDNESS = 0.72;
/** How much narrower the far side looks than the middle. */
const TAPER = 0.05;
/** Over the felt's lighter circle, and under the ring and every card. */
const HEIGHT = 0.005;

/** Across the rail from the felt outwards: how far in rail widths, the colour, and its opacity. */
const PROFILE = [
  [-2.4, "#000000", 0],
  [-0.7, "#000000", 0.14],
  [-0.1, "#000000", 0.45],
  [-0.08, "#b69b5c", 1],
  [0, "#b69b5c", 1],
  [0.02, "#3a2312", 1],
  [0.3, "#744a29", 1],
  [0.5, "#8d5e36", 1],
  [0.75, "#5f3b1f", 1],
  [1, "#2a180b", 1],
  [1.04, "#020806", 1],
  [3, "#071711", 1],
  [30, "#040f0c", 1],
] as const;

function pointOn(edge: Edge, out: number, turn: number): [number, number] {
  const box = inset(edge, -out * edge.rail);
  const { x, y } = centerOf(box);
  const squared = (value: number) => Math.sign(value) * Math.abs(value) ** ROUNDNESS;
  const [across, down] = [squared(Math.cos(turn)), squared(Math.sin(turn))];
  return [x + (across * (1 + TAPER * down) * box.width) / 2, y + (down * box.height) / 2];
}

/** The table's wooden rail and the dark beyond it. It is painted flat on the felt, so it costs one draw and no light. */
export class Rail {
  readonly mesh = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false, side: DoubleSide }),
  );

  constructor() {
    Object.assign(this.mesh, { renderOrder: -2, frustumCulled: false });
    this.mesh.material.forceSinglePass = true;
  }

  fit(viewpoint: Viewpoint): void {
    const { edge, height } = viewpoint.frame;
    this.mesh.visible = edge !== undefined;
    if (!edge) return;
    const positions: number[] = [];
    const colors: number[] = [];
    const triangles: number[] = [];
    for (const [loop, [out, color, opacity]] of PROFILE.entries()) {
      for (let step = 0; step < SEGMENTS; step++) {
        const [x, y] = pointOn(edge, out, (2 * Math.PI * step) / SEGMENTS);
        // Far above the window, a ray would pass over the horizon.
        positions.push(...viewpoint.feltAt(x, Math.max(y, -height / 10)).setY(HEIGHT));
        colors.push(...new Color(color), opacity);
        const [here, next] = [loop * SEGMENTS + step, loop * SEGMENTS + ((step + 1) % SEGMENTS)];
        if (loop > 0) triangles.push(here, next, next - SEGMENTS, here, next - SEGMENTS, here - SEGMENTS);
      }
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(positions, 3))
      .setAttribute("color", new Float32BufferAttribute(colors, 4))
      .setIndex(triangles);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
