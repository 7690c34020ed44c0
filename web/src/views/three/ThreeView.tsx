import { useEffect } from "react";
import { FlatView } from "../flat/FlatView";
import type { ViewProps } from "../view";
import { RoomTable } from "./RoomTable";
import { useScene } from "./useScene";

/** The room in 3D, or flat for as long as the browser cannot draw that. `onUnavailable` is told each time it stops. */
export function ThreeView({ onUnavailable, ...props }: ViewProps & { onUnavailable: () => void }) {
  const scene = useScene(props.table.view.rules);
  useEffect(() => {
    if (scene === "unavailable") onUnavailable();
  }, [scene, onUnavailable]);
  if (scene === "starting") return null;
  return scene === "unavailable" ? <FlatView {...props} /> : <RoomTable {...props} scene={scene} />;
}
