import { type ReactNode, useEffect } from "react";
import type { ViewProps } from "../view";
import { RoomTable } from "./RoomTable";
import { useScene } from "./useScene";

type Props = ViewProps & { flat: ReactNode; onUnavailable: () => void };

/** The room in 3D, or `flat` for as long as the browser cannot draw that. `onUnavailable` is told each time it stops. */
export function ThreeView({ flat, onUnavailable, ...props }: Props) {
  const scene = useScene(props.table.view.rules);
  useEffect(() => {
    if (scene === "unavailable") onUnavailable();
  }, [scene, onUnavailable]);
  if (scene === "starting") return null;
  return scene === "unavailable" ? flat : <RoomTable {...props} scene={scene} />;
}
