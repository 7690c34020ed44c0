import { Scene, WebGLRenderer } from "three";
import type { Color, Direction, RuleSetName, Seat } from "../../../protocol.gen";
import type { Frame } from "../frame";
import { deckTop, type Placement } from "../placements";
import { CardKit } from "./card-kit";
import { CardMesh } from "./card-mesh";
import { BACKGROUND, Felt } from "./felt";
import { Frames } from "./frames";
import { Ring } from "./ring";
import { Viewpoint } from "./viewpoint";

const MOST_PIXELS = 5_000_000;

type SceneState = {
  frame: Frame;
  placements: readonly Placement[];
  /** When the deck grows, the cards that leave the table are seen to go into it. */
  deck: number;
  /** The cards of these seats tumble away as they leave the table. */
  knockedOut: readonly Seat[];
  color: Color | null;
  direction: Direction;
  /** A new object shakes that card. */
  refused: { id: number } | null;
  /** False makes the cards jump to their places. */
  motion: boolean;
};

export type TableScene = {
  canvas: HTMLCanvasElement;
  set(state: SceneState): void;
  /** The card under a pixel, among `placements`. */
  pick(x: number, y: number, placements: readonly Placement[]): Placement | null;
  destroy(): void;
};

/** A 3D table on a canvas of its own, or null when there is no WebGL. */
export function createScene(rules: RuleSetName): TableScene | null {
  const canvas = document.createElement("canvas");
  // A room's cloth is the page's, which shows through with the light of its big moments.
  const solo = rules === "no_mercy";
  const context = canvas.getContext("webgl2", { antialias: true, alpha: !solo });
  if (!context || context.isContextLost()) return null;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  // Between two players, as in the solo game, play has no direction worth a mark.
  const [kit, felt, ring] = [new CardKit(rules), new Felt(solo), new Ring(!solo)];
  const scene = new Scene().add(felt.group, ring.mesh, ...kit.unseenOutlines());
  if (solo) scene.background = BACKGROUND;
  const cards = new Map<Placement["id"], CardMesh>();
  /** No longer on the table, but still to be seen going. */
  const leaving = new Set<CardMesh>();
  const frames = new Frames(draw);
  let viewpoint: Viewpoint | null = null;
  let shown: SceneState | null = null;

  function draw(now: number): boolean {
    if (!viewpoint) return false;
    for (const card of leaving) {
      if (card.advance(now)) continue;
      card.dispose();
      leaving.delete(card);
    }
    const moving = [...cards.values()].filter((card) => card.advance(now)).length + leaving.size > 0;
    const { shadows, motionScale } = frames.quality.level;
    const { width, height } = viewpoint.frame;
    const sharpest = Math.min(devicePixelRatio, 2.5, Math.sqrt(MOST_PIXELS / (width * height)));
    const ratio = sharpest * (moving ? motionScale : 1);
    if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio)) {
      renderer.setDrawingBufferSize(width, height, ratio);
    }
    felt.setShadows(shadows);
    renderer.render(scene, viewpoint.camera);
    return moving;
  }

  /** Returns whether anything will look different. `now` is null for a change with no motion. */
  function arrange(view: Viewpoint, state: SceneState, now: number | null): boolean {
    const gone = new Map(cards);
    let changed = false;
    for (const placement of state.placements) {
      const { id, from = placement, delayMs = 0, passage } = placement;
      const before = cards.get(id);
      gone.delete(id);
      // Backs are named by their place, so those of a hand that has just come are other cards under the same names.
      const known = before && (passage === undefined || passage === before.passage);
      const card = known ? before : new CardMesh(kit, from.zone, view.poseOf(from));
      if (!known) {
        before?.dispose();
        cards.set(id, card);
        scene.add(card.mesh);
      }
      const start = now === null || known ? now : now + delayMs;
      changed = card.set(placement, view.poseOf(placement), start) || !known || changed;
    }
    const gathering = now !== null && state.deck > (shown?.deck ?? 0);
    const deck = { ...deckTop(state.frame, 0), card: null };
    const holderOf = (id: Placement["id"]) => shown?.placements.find((placement) => placement.id === id)?.holder;
    for (const [id, card] of gone) {
      cards.delete(id);
      const tumbles = now !== null && state.knockedOut.some((seat) => seat === holderOf(id));
      if (tumbles) card.tumble(now);
      if (tumbles || (gathering && card.set({ ...deck, id }, view.poseOf(deck), now))) leaving.add(card);
      else card.dispose();
    }
    return changed || gone.size > 0;
  }

  function set(state: SceneState): void {
    const reframed = state.frame !== shown?.frame;
    if (!viewpoint || reframed) {
      viewpoint = new Viewpoint(state.frame);
      felt.fit(viewpoint);
    }
    // A new camera has a world of its own, which no card can travel to.
    const now = state.motion && !(reframed && shown) ? performance.now() : null;
    const changes = [reframed, ring.set(state.color, state.direction), arrange(viewpoint, state, now)];
    if (state.refused && state.refused !== shown?.refused && now !== null) {
      cards.get(state.refused.id)?.shake(now);
      changes.push(true);
    }
    shown = state;
    if (changes.includes(true)) frames.request();
  }

  canvas.addEventListener("webglcontextrestored", () => frames.request());

  return {
    canvas,
    set,
    pick: (x, y, placements) => viewpoint?.pick(x, y, placements) ?? null,
    destroy() {
      frames.stop();
      for (const part of [...cards.values(), ...leaving, kit, felt, ring, renderer]) part.dispose();
      // Browsers allow few contexts, and free an abandoned one only when they collect garbage.
      if (!context.isContextLost()) renderer.forceContextLoss();
    },
  };
}
