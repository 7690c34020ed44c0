import {
  ExtrudeGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  Shape,
  type Texture,
} from "three";
import { ALL_CARDS } from "../../../cards/card";
import { CARD_RADIUS, CARD_WIDTH } from "../../../cards/drawing";
import { paintCard, paintCardBack } from "../../../cards/paint";
import type { Card, RuleSetName } from "../../../protocol.gen";
import { CARD_RATIO } from "../../layout/hand";
import { blankCanvas, paintTexture } from "./paint";
import { CARD_THICKNESS } from "./viewpoint";

const RADIUS = CARD_RADIUS / CARD_WIDTH;
/** The back, then every face. In nine columns the sheet stays within the 4096 px that every GPU takes. */
const CELLS = [null, ...ALL_CARDS];
const COLUMNS = 9;
const ROWS = Math.ceil(CELLS.length / COLUMNS);
/** How far a card's shade or outline may spread past its edge, in card widths. */
const SPREAD = 0.2;

/** A rounded slab with three material groups: the back, the face and the edge. */
function slabGeometry(): ExtrudeGeometry {
  const [x, y, quarter] = [1 / 2 - RADIUS, CARD_RATIO / 2 - RADIUS, Math.PI / 2];
  const outline = new Shape()
    .absarc(x, y, RADIUS, 0, quarter)
    .absarc(-x, y, RADIUS, quarter, 2 * quarter)
    .absarc(-x, -y, RADIUS, 2 * quarter, 3 * quarter)
    .absarc(x, -y, RADIUS, 3 * quarter, 4 * quarter);
  const slab = new ExtrudeGeometry(outline, { depth: CARD_THICKNESS, bevelEnabled: false, curveSegments: 3 });
  slab.translate(0, 0, -CARD_THICKNESS / 2);
  const [position, uv] = [slab.getAttribute("position"), slab.getAttribute("uv")];
  // The extrusion lists the bottom lid, the top lid and then the sides.
  const lid = (slab.groups[0]?.count ?? 0) / 2;
  for (let vertex = 0; vertex < 2 * lid; vertex++) {
    const mirror = vertex < lid ? -1 : 1;
    uv.setXY(vertex, 0.5 + mirror * position.getX(vertex), 0.5 + position.getY(vertex) / CARD_RATIO);
  }
  slab.clearGroups();
  slab.addGroup(0, lid, 0);
  slab.addGroup(lid, lid, 1);
  slab.addGroup(2 * lid, position.count - 2 * lid, 2);
  return slab;
}

/** Every face and the back on one sheet, uploaded once: a card never seen before costs the GPU nothing. */
function paintAtlas(rules: RuleSetName): Map<Card | null, Texture> {
  // As sharp as the largest card that this screen can show, whichever way it is turned.
  const width = Math.round(MathUtils.clamp(Math.max(screen.width, screen.height) * devicePixelRatio * 0.18, 64, 320));
  const height = Math.round(width * CARD_RATIO);
  const cell = blankCanvas(width, height);
  const sheet = paintTexture(COLUMNS * width, ROWS * height, (context) => {
    CELLS.forEach((card, index) => {
      cell.fillStyle = "#fff";
      cell.fillRect(0, 0, width, height);
      if (card) paintCard(cell, card);
      else paintCardBack(cell, rules);
      context.drawImage(cell.canvas, (index % COLUMNS) * width, Math.floor(index / COLUMNS) * height);
    });
  });
  sheet.anisotropy = 4;
  return new Map(
    CELLS.map((card, index) => {
      const view = sheet.clone();
      view.repeat.set(1 / COLUMNS, 1 / ROWS);
      view.offset.set((index % COLUMNS) / COLUMNS, 1 - (Math.floor(index / COLUMNS) + 1) / ROWS);
      return [card, view];
    }),
  );
}

/** A card's silhouette, grown by `grow` and with a soft `glow` round it. */
function silhouette(color: string, grow: number, glow: string, blur: number, drop: number): MeshBasicMaterial {
  const unit = 160;
  const map = paintTexture((1 + 2 * SPREAD) * unit, Math.round((CARD_RATIO + 2 * SPREAD) * unit), (context) => {
    const corner = (SPREAD - grow) * unit;
    context.roundRect(corner, corner, (1 + 2 * grow) * unit, (CARD_RATIO + 2 * grow) * unit, (RADIUS + grow) * unit);
    Object.assign(context, {
      fillStyle: color,
      shadowColor: glow,
      shadowBlur: blur * unit,
      shadowOffsetY: drop * unit,
    });
    context.fill();
  });
  return new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
}

/** What all cards share. Only a face's material belongs to one card. */
export class CardKit {
  readonly shade = silhouette("#06140f", 0.008, "#000000b0", 0.11, 0.02);
  /** For the upper cards of a heap, whose shades would add up to black. */
  readonly thinShade = silhouette("#06140f", 0.006, "#00000038", 0.11, 0.02);
  readonly hairline = silhouette("#5d635f", 0.006, "transparent", 0, 0);
  readonly outline = silhouette("#ffe08a", 0.055, "#ffd257", 0.12, 0);
  readonly rim = silhouette("#f0c95f", 0.04, "#000000b0", 0.08, 0);

  #atlas: Map<Card | null, Texture>;
  #slab = slabGeometry();
  #halo = new PlaneGeometry(1 + 2 * SPREAD, CARD_RATIO + 2 * SPREAD);
  #back: MeshLambertMaterial;
  /** Seen almost end on, an edge would otherwise speckle the card that lies over it. */
  #edge = new MeshLambertMaterial({ color: "#3a3d3b", polygonOffset: true, polygonOffsetFactor: 1 });

  /** Each game has its own card back. */
  constructor(rules: RuleSetName) {
    this.#atlas = paintAtlas(rules);
    this.#back = new MeshLambertMaterial({ map: this.art(null) });
  }

  art(card: Card | null): Texture | null {
    return this.#atlas.get(card) ?? null;
  }

  body(face: MeshLambertMaterial): Mesh {
    return Object.assign(new Mesh(this.#slab, [this.#back, face, this.#edge]), {
      castShadow: true,
      receiveShadow: true,
    });
  }

  halo(): Mesh {
    return new Mesh(this.#halo, this.shade);
  }

  /** Hidden under the felt, they have the GPU prepare the outlines with the first frame instead of in mid-game. */
  unseenOutlines(): Mesh[] {
    return [this.outline, this.rim].map((material) => new Mesh(this.#halo, material).translateY(-CARD_RATIO));
  }

  dispose(): void {
    const halos = [this.shade, this.thinShade, this.hairline, this.outline, this.rim];
    const owned = [this.#slab, this.#halo, this.#back, this.#edge, ...halos, ...this.#atlas.values()];
    for (const resource of [...owned, ...halos.map(({ map }) => map)]) resource?.dispose();
  }
}
