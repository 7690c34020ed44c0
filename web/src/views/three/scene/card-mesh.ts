import { MathUtils, type Mesh, MeshLambertMaterial, Vector3 } from "three";
import { HAND_FLIGHT_MS } from "../../../game/style";
import type { Place, Placement } from "../placements";
import type { CardKit } from "./card-kit";
import { CARD_THICKNESS, type Pose } from "./viewpoint";

const FLIGHT_MS = 360;
const SLIDE_MS = 170;
const SHAKE_MS = 380;
const TUMBLE_MS = 800;
/** A pulse ends, so that a table at rest draws no frames. The outline stays. */
const PULSE = { ms: 600, times: 6, growth: 0.09 };
/** How high a flight arcs, in card widths: enough to turn over without touching the felt. */
const ARC = 0.85;
/** A draw card flies higher and faster, and is still speeding up as it lands. */
const SLAM = { ms: 280, arc: 1.3, arcWithHeat: 1.2, growth: 0.35 };
const DIMMED = 0.55;

const easeOut = (t: number) => 1 - (1 - t) ** 3;
const easeInOut = (t: number) => t * t * (3 - 2 * t);

const samePose = (a: Pose, b: Pose) =>
  a.position.equals(b.position) && a.rotation.equals(b.rotation) && a.scale === b.scale;

/** One card in the scene, and its way to where it belongs. Where it is depends only on the time. */
export class CardMesh {
  readonly mesh: Mesh;
  /** The last passage that it made. */
  passage: Placement["passage"];

  #kit: CardKit;
  #face = new MeshLambertMaterial();
  #halo: Mesh;
  #zone: Place["zone"];
  #to: Pose;
  #trip: { from: Pose; start: number; ms: number; flies: boolean; waitsUnseen: boolean } | null = null;
  #vanishes = false;
  #slam: Placement["slam"];
  #tumbleStart: number | null = null;
  #pulseStart: number | null = null;
  #shakeStart = Number.NEGATIVE_INFINITY;

  constructor(kit: CardKit, zone: Place["zone"], pose: Pose) {
    this.#kit = kit;
    this.#zone = zone;
    this.#to = pose;
    this.#face.map = kit.art(null);
    this.#halo = kit.halo();
    this.mesh = kit.body(this.#face).add(this.#halo);
  }

  /** Returns whether anything will look different. It sets off at `now`, or jumps if that is null. */
  set(placement: Placement, pose: Pose, now: number | null): boolean {
    const restyled = this.#restyle(placement);
    const { zone, passage, pulses, vanishes = false } = placement;
    const passes = passage !== undefined && passage !== this.passage;
    const flies = passes || zone !== this.#zone;
    this.#zone = zone;
    this.#vanishes = vanishes;
    this.#slam = placement.slam;
    this.#pulseStart = pulses ? (this.#pulseStart ?? now) : null;
    this.passage = passage ?? this.passage;
    if (samePose(pose, this.#to)) return restyled;
    if (now === null) {
      this.#trip = null;
    } else if (flies || !(this.#trip?.flies && this.#progress(now) < 1)) {
      // A card that is in the air keeps its arc and only changes where it lands.
      const flightMs = this.#slam === undefined ? FLIGHT_MS : SLAM.ms;
      const ms = passes ? HAND_FLIGHT_MS : flies ? flightMs : SLIDE_MS;
      this.#trip = { from: this.#poseAt(now), start: now, ms, flies, waitsUnseen: !passes };
    }
    this.#to = pose;
    return true;
  }

  shake(now: number): void {
    this.#shakeStart = now;
  }

  /** Knocks the card out of its holder's hand, never to be seen again. */
  tumble(now: number): void {
    this.#tumbleStart = now;
  }

  /** Returns whether the card is still moving. */
  advance(now: number): boolean {
    if (this.#progress(now) >= 1) this.#trip = null;
    this.mesh.visible = this.#trip ? now >= this.#trip.start || !this.#trip.waitsUnseen : !this.#vanishes;
    const { position, rotation, scale } = this.#poseAt(now);
    const shaken = Math.min(1, (now - this.#shakeStart) / SHAKE_MS);
    this.mesh.position.copy(position).x += Math.sin(shaken * Math.PI * 5) * (1 - shaken) * 0.12 * scale;
    this.mesh.quaternion.copy(rotation);
    const pulsed = MathUtils.clamp((now - (this.#pulseStart ?? Number.NEGATIVE_INFINITY)) / PULSE.ms, 0, PULSE.times);
    this.mesh.scale.setScalar(scale * (1 + PULSE.growth * Math.sin(pulsed * Math.PI) ** 2));
    // The halo stays on the side that is turned away.
    const faceUp = new Vector3(0, 0, 1).applyQuaternion(rotation).y >= 0;
    this.#halo.position.z = CARD_THICKNESS * (faceUp ? -0.6 : 0.6);
    this.#halo.rotation.y = faceUp ? 0 : Math.PI;
    if (this.#tumbleStart !== null) return this.#tumbleTo((now - this.#tumbleStart) / TUMBLE_MS);
    return this.#trip !== null || shaken < 1 || pulsed < PULSE.times;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.#face.dispose();
  }

  #restyle({ card, dimmed, outlined, rimmed, zone, layer }: Placement): boolean {
    const kit = this.#kit;
    const art = card ? kit.art(card) : this.#face.map;
    const brightness = dimmed ? DIMMED : 1;
    const upper = { hand: kit.shade, fan: kit.thinShade, pile: kit.thinShade, deck: kit.hairline }[zone];
    const shade = layer === 0 ? kit.shade : upper;
    const halo = outlined ? kit.outline : rimmed ? kit.rim : shade;
    const changed = art !== this.#face.map || brightness !== this.#face.color.r || halo !== this.#halo.material;
    this.#face.map = art;
    this.#face.color.setScalar(brightness);
    this.#halo.material = halo;
    return changed;
  }

  #tumbleTo(progress: number): boolean {
    const { mesh } = this;
    const [eased, heading] = [easeOut(Math.min(1, progress)), mesh.id * 2.4];
    const way = new Vector3(Math.sin(heading), 0.4, 0.3 + Math.cos(heading * 1.7) * 0.7);
    mesh.position.addScaledVector(way, eased * 2);
    mesh.rotateZ(eased * 5 * way.x);
    mesh.scale.multiplyScalar(Math.max(0.01, 1 - progress ** 3));
    return progress < 1;
  }

  #progress(now: number): number {
    if (!this.#trip) return 1;
    return MathUtils.clamp((now - this.#trip.start) / this.#trip.ms, 0, 1);
  }

  #poseAt(now: number): Pose {
    if (!this.#trip) return this.#to;
    const { from, flies } = this.#trip;
    const eased = (flies ? easeInOut : easeOut)(this.#progress(now));
    const position = from.position.clone().lerp(this.#to.position, eased);
    const rotation = from.rotation.clone().slerp(this.#to.rotation, eased);
    const scale = from.scale + (this.#to.scale - from.scale) * eased;
    if (!flies || this.#slam === undefined) {
      if (flies) position.y += Math.sin(eased * Math.PI) * ARC;
      return { position, rotation, scale };
    }
    const raised = Math.sin(this.#progress(now) ** 2 * Math.PI);
    position.y += raised * (SLAM.arc + this.#slam * SLAM.arcWithHeat);
    return { position, rotation, scale: scale * (1 + raised * SLAM.growth) };
  }
}
