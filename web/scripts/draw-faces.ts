import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { sprite } from "../src/faces/art/sprite.ts";

const MODULE = "virtual:faces";

/** Draws the animals into one SVG file, so that no script carries them. `virtual:faces` exports its address. */
export function drawFaces(): Plugin {
  const source = sprite();
  const fileName = `assets/faces-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.svg`;
  return {
    name: "draw-faces",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default "/${fileName}";` : null),
    generateBundle() {
      this.emitFile({ type: "asset", fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${fileName}`, (_, response) => response.setHeader("content-type", "image/svg+xml").end(source));
    },
  };
}
