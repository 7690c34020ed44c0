import { useEffect, useState } from "react";
import type { RuleSetName } from "../../protocol.gen";
import { createScene, type TableScene } from "./scene/scene";

/** A scene for as long as the component lives. It is `unavailable` without WebGL, and while the GPU is taken away. */
export function useScene(rules: RuleSetName): TableScene | "starting" | "unavailable" {
  const [made, setMade] = useState<{ rules: RuleSetName; scene: TableScene | null } | null>(null);
  useEffect(() => {
    const scene = createScene(rules);
    setMade({ rules, scene });
    if (!scene) return;
    const listening = new AbortController();
    const { signal } = listening;
    scene.canvas.addEventListener("webglcontextlost", () => setMade({ rules, scene: null }), { signal });
    scene.canvas.addEventListener("webglcontextrestored", () => setMade({ rules, scene }), { signal });
    return () => {
      listening.abort();
      scene.destroy();
    };
  }, [rules]);
  // When the host changes the rules, the old scene is about to be destroyed and must not be drawn on again.
  return made?.rules === rules ? (made.scene ?? "unavailable") : "starting";
}
