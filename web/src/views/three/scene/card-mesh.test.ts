import { Mesh, Quaternion, Vector3 } from "three";
import { expect, test } from "vitest";
import type { Placement } from "../placements";
import type { CardKit } from "./card-kit";
import { CardMesh } from "./card-mesh";

/** The real one paints textures, which takes a browser. */
const kit = { art: () => null, halo: () => new Mesh(), body: () => new Mesh() } as unknown as CardKit;

const at = (x: number) => ({ position: new Vector3(x, 0, 0), rotation: new Quaternion(), scale: 1 });
const BACK: Placement = { id: "back", card: null, zone: "fan", layer: 0, x: 0, y: 0, width: 40, angle: 0 };

/** A card that leaves a fan at 0 for 4, at `start`. */
function sent(changes: Partial<Placement>, start: number | null) {
  const card = new CardMesh(kit, "fan", at(0));
  card.set({ ...BACK, ...changes }, at(4), start);
  return card;
}

test("a passed hand waits in sight, arcs across, and lands", () => {
  const card = sent({ passage: 1 }, 250);
  card.advance(0);
  expect(card.mesh).toMatchObject({ visible: true, position: { x: 0 } });
  card.advance(550);
  expect(card.mesh.position.y).toBeGreaterThan(0.5);
  expect(card.advance(2000)).toBe(false);
  expect(card.mesh.position.x).toBe(4);
});

test("a shed card is seen only on its way, and never without motion", () => {
  const seen = (card: CardMesh, now: number) => {
    card.advance(now);
    return card.mesh.visible;
  };
  const card = sent({ zone: "pile", vanishes: true }, 250);
  expect([0, 400, 2000].map((now) => seen(card, now))).toEqual([false, true, false]);
  expect(seen(sent({ zone: "pile", vanishes: true }, null), 0)).toBe(false);
});

test("a twin pulses and then rests, and without motion it never does", () => {
  const card = sent({ pulses: true }, 0);
  expect(card.advance(300)).toBe(true);
  expect(card.mesh.scale.x).toBeGreaterThan(1.05);
  expect(card.advance(10_000)).toBe(false);
  expect(card.mesh.scale.x).toBeCloseTo(1);
  expect(sent({ pulses: true }, null).advance(300)).toBe(false);
});

test("a knocked-out card tumbles until nothing is left of it", () => {
  const card = sent({}, null);
  card.tumble(0);
  expect(card.advance(300)).toBe(true);
  expect(card.mesh.position.distanceTo(at(4).position)).toBeGreaterThan(0.5);
  expect(card.advance(2000)).toBe(false);
  expect(card.mesh.scale.x).toBeLessThan(0.05);
});
