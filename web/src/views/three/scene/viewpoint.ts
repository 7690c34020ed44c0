import { Euler, Matrix4, PerspectiveCamera, Plane, Quaternion, Raycaster, Vector2, Vector3 } from "three";
import { CARD_RATIO } from "../../layout/hand";
import type { Frame } from "../frame";
import type { Place, Placement } from "../placements";

/** World units are widths of a card on the felt. The discard pile is at the origin and y is up. */
export const CARD_THICKNESS = 0.005;
/** Tight in a hand, or its last card would stand visibly higher than its first and cast a longer shadow. */
const LAYER_GAP = { hand: 0.008, fan: 0.005, pile: 0.012, deck: 0.022 };
/** Held cards lean back this far from facing the camera squarely. */
const LEAN = 0.16;
const UP = new Vector3(0, 1, 0);
const FELT = new Plane(UP, 0);

export type Pose = { position: Vector3; rotation: Quaternion; scale: number };

/** The fixed camera for one size of screen, and the way from the layout's pixels into its world. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera();
  readonly frame: Frame;

  #focalLength: number;
  #tilt: number;
  #caster = new Raycaster();

  constructor(frame: Frame) {
    const { width, height, elevation, piles } = frame;
    const { camera } = this;
    this.frame = frame;
    this.#focalLength = Math.max(height * (height > width ? 1.25 : 1.4), width * 0.8);
    const distance = this.#focalLength / piles.cardWidth;
    camera.fov = (Math.atan(height / 2 / this.#focalLength) * 360) / Math.PI;
    camera.near = distance / 4;
    camera.far = distance * 4;
    camera.position.set(0, Math.sin(elevation), Math.cos(elevation)).multiplyScalar(distance);
    camera.lookAt(0, 0, 0);
    camera.setViewOffset(width, height, width / 2 - piles.x, height / 2 - piles.y, width, height);
    camera.updateMatrixWorld();
    this.#tilt = elevation + LEAN;
  }

  /** The point of the felt that is seen at a pixel. */
  feltAt(x: number, y: number): Vector3 {
    return this.#rayThrough(x, y).intersectPlane(FELT, new Vector3()) ?? new Vector3();
  }

  poseOf({ zone, x, y, width, angle, layer, foot = y }: Place): Pose {
    const faceUp = zone === "hand" || zone === "pile";
    const turned = (tilt: number) =>
      new Quaternion().setFromEuler(new Euler(-tilt, faceUp ? 0 : Math.PI, faceUp ? -angle : angle));
    const depth = layer * LAYER_GAP[zone];
    if (zone === "pile" || zone === "deck") {
      const position = this.feltAt(x, y).setY(depth + CARD_THICKNESS * 3);
      return { position, rotation: turned(Math.PI / 2), scale: 1 };
    }
    const facing = new Vector3(0, Math.sin(this.#tilt), Math.cos(this.#tilt));
    const plane = new Plane().setFromNormalAndCoplanarPoint(facing, this.feltAt(x, foot));
    plane.constant -= depth;
    const position = this.#rayThrough(x, y).intersectPlane(plane, new Vector3()) ?? new Vector3();
    const distance = -position.clone().applyMatrix4(this.camera.matrixWorldInverse).z;
    return { position, rotation: turned(this.#tilt), scale: (width * distance) / this.#focalLength };
  }

  /**
   * Casts a ray through a pixel and returns the nearest card that it meets. Cards count as being
   * where they are headed, so the answer does not depend on how many frames were drawn.
   */
  pick(x: number, y: number, placements: readonly Placement[]): Placement | null {
    const ray = this.#rayThrough(x, y).clone();
    let nearest: Placement | null = null;
    let least = Number.POSITIVE_INFINITY;
    for (const placement of placements) {
      const { position, rotation, scale } = this.poseOf(placement);
      const toWorld = new Matrix4().compose(position, rotation, new Vector3().setScalar(scale));
      const local = ray.clone().applyMatrix4(toWorld.clone().invert());
      const hit = local.intersectPlane(new Plane(new Vector3(0, 0, 1), 0), new Vector3());
      if (!hit || Math.abs(hit.x) > 1 / 2 || Math.abs(hit.y) > CARD_RATIO / 2) continue;
      const distance = hit.applyMatrix4(toWorld).distanceTo(ray.origin);
      if (distance < least) [nearest, least] = [placement, distance];
    }
    return nearest;
  }

  #rayThrough(x: number, y: number) {
    const { width, height } = this.frame;
    this.#caster.setFromCamera(new Vector2((x / width) * 2 - 1, 1 - (y / height) * 2), this.camera);
    return this.#caster.ray;
  }
}
