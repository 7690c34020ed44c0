import { useEffect, useState } from "react";
import type { RuleSetName } from "../../protocol.gen";
import { createScene, type TableScene } from "./scene/scene";

/** A scene for as long as the component lives. It is `unavailable` without WebGL, and while the GPU is taken away. */
export function useScene(rules: RuleSetName): TableScene | "starting" | "unavailable" {
  const [scene, setScene] = useState<ReturnType<typeof useScene>>("starting");
  useEffect(() => {
    const created = createScene(rules);
    setScene(created ?? "unavailable");
    if (!created) return;
    const listening = new AbortController();
    const { signal } = listening;
    created.canvas.addEventListener("webglcontextlost", () => setScene("unavailable"), { signal });
    created.canvas.addEventListener("webglcontextrestored", () => setScene(created), { signal });
    return () => {
      listening.abort();
      created.destroy();
    };
  }, [rules]);
  return scene;
}
