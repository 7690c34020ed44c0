import { Mesh, MeshBasicMaterial, PlaneGeometry } from "three";
import { PALETTE } from "../../../cards/card";
import type { Color, Direction } from "../../../protocol.gen";
import { RING_RADIUS } from "../frame";
import { paintTexture } from "./paint";

const SIZE = 512;
/** The texture's half-width in ring radii; the rest is for the glow. */
const EXTENT = 1.25;
const MIDDLE = SIZE / 2;
const STROKE = 14;
const RADIUS = MIDDLE / EXTENT - STROKE / 2;
/** Where the arrows point, in degrees clockwise from the right: mirrored or not, clear of the colour's tag. */
const ARROW_TIPS = [-122, -32, 58, 148];
const ARROW_DEGREES = 72;
const BARB = 30;

const radians = (degrees: number) => (degrees * Math.PI) / 180;

function traceArrows(context: CanvasRenderingContext2D): void {
  for (const tip of ARROW_TIPS) {
    context.save();
    context.rotate(radians(tip - ARROW_DEGREES));
    context.moveTo(RADIUS, 0);
    context.arc(0, 0, RADIUS, 0, radians(ARROW_DEGREES));
    context.rotate(radians(ARROW_DEGREES));
    context.moveTo(RADIUS - BARB, -BARB);
    context.lineTo(RADIUS, 0);
    context.lineTo(RADIUS + BARB * 0.75, -BARB * 1.2);
    context.restore();
  }
}

function paintRing(context: CanvasRenderingContext2D, arrows: boolean): void {
  const glow = context.createRadialGradient(MIDDLE, MIDDLE, 0, MIDDLE, MIDDLE, MIDDLE);
  const stops = { 0.45: "00", 0.68: "14", 0.77: "50", 0.86: "16", 1: "00" };
  for (const [at, alpha] of Object.entries(stops)) glow.addColorStop(Number(at), `#ffffff${alpha}`);
  context.fillStyle = glow;
  context.fillRect(0, 0, SIZE, SIZE);
  context.translate(MIDDLE, MIDDLE);
  if (arrows) traceArrows(context);
  else context.arc(0, 0, RADIUS, 0, Math.PI * 2);
  Object.assign(context, { lineWidth: STROKE, lineCap: "round", lineJoin: "round", strokeStyle: "#fff" });
  context.stroke();
}

/** The ring of light round the discard pile. It has the active colour, and its arrows the direction of play. */
export class Ring {
  readonly mesh: Mesh<PlaneGeometry, MeshBasicMaterial>;

  #color: Color | null | undefined;

  constructor(arrows: boolean) {
    const side = 2 * EXTENT * RING_RADIUS;
    const map = paintTexture(SIZE, SIZE, (context) => paintRing(context, arrows));
    this.mesh = new Mesh(
      new PlaneGeometry(side, side).rotateX(-Math.PI / 2).translate(0, 0.007, 0),
      new MeshBasicMaterial({ map, transparent: true, depthWrite: false }),
    );
    this.mesh.renderOrder = -1;
  }

  /** Returns whether it changed. */
  set(color: Color | null, direction: Direction): boolean {
    if (color === this.#color && direction === this.mesh.scale.x) return false;
    this.#color = color;
    this.mesh.scale.x = direction;
    this.mesh.material.color.set(color ? PALETTE[color].base : "#2c7a58");
    return true;
  }

  dispose(): void {
    for (const resource of [this.mesh.geometry, this.mesh.material, this.mesh.material.map]) resource?.dispose();
  }
}
