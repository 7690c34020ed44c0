import {
  AmbientLight,
  BufferAttribute,
  CircleGeometry,
  Color,
  DirectionalLight,
  Group,
  type Material,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  RepeatWrapping,
  ShadowMaterial,
  Vector3,
} from "three";
import { paintTexture } from "./paint";
import type { Viewpoint } from "./viewpoint";

export const BACKGROUND = new Color("#06190f");
const LIT_FELT = new Color("#1a6a45");
const CIRCLE_GAIN = 1.34;
/** In card widths: the circle holds the deck as well as the discards. */
const CIRCLE_RADIUS = 2.55;
const GRID = 36;
/** Pixels of screen that one tile of the weave covers at the middle of the table. */
const WEAVE_PX = 190;

/** Short pale and dark fibres on a light ground. */
function paintWeave(context: CanvasRenderingContext2D): void {
  const size = context.canvas.width;
  context.fillStyle = "#eee";
  context.fillRect(0, 0, size, size);
  for (const shade of ["#ffffff70", "#00000012", "#ffffff70", "#00000012"]) {
    context.beginPath();
    for (let fibre = 0; fibre < 2600; fibre++) {
      const [x, y, turn] = [MathUtils.seededRandom() * size, MathUtils.seededRandom() * size, fibre * 2.4];
      context.moveTo(x - Math.cos(turn) * 2, y - Math.sin(turn) * 2);
      context.lineTo(x + Math.cos(turn) * 2, y + Math.sin(turn) * 2);
    }
    context.strokeStyle = shade;
    context.stroke();
  }
}

/** The cloth, its lighter circle, and the lamp above them. Over a table that the page draws, only the shadows. */
export class Felt {
  readonly group = new Group();

  #lamp = new DirectionalLight("#fff4e2", 1.65);
  #weave = paintTexture(256, 256, paintWeave);
  #material = new MeshLambertMaterial({ map: this.#weave, vertexColors: true });
  #shadowsOnly = new ShadowMaterial({ opacity: 0.4 });
  #cloth = new Mesh<PlaneGeometry, Material>(new PlaneGeometry(1, 1, GRID, GRID), this.#material);
  #circle = new Mesh(new CircleGeometry(CIRCLE_RADIUS, 96).rotateX(-Math.PI / 2), this.#material);

  constructor(ownCloth: boolean) {
    if (!ownCloth) this.#cloth.material = this.#shadowsOnly;
    this.#circle.visible = ownCloth;
    this.#weave.wrapS = this.#weave.wrapT = RepeatWrapping;
    this.#cloth.renderOrder = -2;
    this.#circle.position.y = 0.003;
    for (const mesh of [this.#cloth, this.#circle]) {
      const { count } = mesh.geometry.getAttribute("position");
      mesh.geometry.setAttribute("color", new BufferAttribute(new Float32Array(count * 3), 3));
      mesh.receiveShadow = true;
      mesh.frustumCulled = false;
    }
    this.#lamp.position.set(-6, 20, -3);
    this.#lamp.castShadow = true;
    this.#lamp.shadow.mapSize.setScalar(1024);
    Object.assign(this.#lamp.shadow, { radius: 4, normalBias: 0.09 });
    this.group.add(this.#cloth, this.#circle, this.#lamp, new AmbientLight("#fffdf8", 1.8));
  }

  /** The lamp's pool of light is painted on the cloth's vertices: it fits any screen and costs nothing a frame. */
  fit(viewpoint: Viewpoint): void {
    const { width, height, piles } = viewpoint.frame;
    const vertices = this.#cloth.geometry.getAttribute("position");
    for (let index = 0; index < vertices.count; index++) {
      const [column, row] = [index % (GRID + 1), Math.floor(index / (GRID + 1))];
      const { x, z } = viewpoint.feltAt((column / GRID) * (width + 8) - 4, (row / GRID) * (height + 8) - 4);
      vertices.setXYZ(index, x, 0, z);
    }
    this.#cloth.geometry.computeVertexNormals();
    const pool = { x: piles.x / width - 0.5, y: 1 - (2 * (piles.y + height * 0.06)) / height };
    const tile = WEAVE_PX / piles.cardWidth;
    for (const { geometry } of [this.#cloth, this.#circle]) {
      const [position, uv, color] = ["position", "uv", "color"].map((name) => geometry.getAttribute(name));
      if (!position || !uv || !color) continue;
      for (let index = 0; index < position.count; index++) {
        const point = new Vector3().fromBufferAttribute(position, index);
        uv.setXY(index, point.x / tile, point.z / tile);
        const { x, y } = point.project(viewpoint.camera);
        const fromPool = Math.hypot((x - pool.x) * (height > width ? 0.62 : 0.95), (y - pool.y) * 0.85);
        const dusk = MathUtils.smoothstep(fromPool, 0, 1.25);
        const lit = LIT_FELT.clone().lerp(BACKGROUND, dusk);
        if (geometry === this.#circle.geometry) lit.multiplyScalar(CIRCLE_GAIN);
        color.setXYZ(index, lit.r, lit.g, lit.b);
      }
      position.needsUpdate = uv.needsUpdate = color.needsUpdate = true;
    }
    const reach = Math.max(...[0, width].flatMap((x) => [0, height].map((y) => viewpoint.feltAt(x, y).length())));
    Object.assign(this.#lamp.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 40 });
    this.#lamp.shadow.camera.updateProjectionMatrix();
  }

  setShadows(on: boolean): void {
    this.#lamp.castShadow = on;
  }

  dispose(): void {
    const owned = [this.#cloth.geometry, this.#circle.geometry, this.#material, this.#shadowsOnly];
    for (const resource of [...owned, this.#weave, this.#lamp]) resource.dispose();
  }
}
