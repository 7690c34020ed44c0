import { type ComponentType, useCallback, useEffect, useState } from "react";
import { useStore } from "zustand";
import { type Message, message } from "../i18n";
import { FlatView } from "./flat/FlatView";
import { in3d } from "./in-3d";
import type { ViewProps } from "./view";

type Three = typeof import("./three/ThreeView");

let three: Three | undefined;

async function loadThree(): Promise<Three> {
  three ??= await import("./three/ThreeView");
  return three;
}

// Someone who plays in 3D gets its code while the socket opens. A failure is reported when a table asks again.
if (in3d.getState()) loadThree().catch(() => {});

type Props = ViewProps & { notify: (why: Message) => void; Flat?: ComponentType<ViewProps> };

/** The view that the player chose. It is flat until the 3D one has loaded, and `notify` is told if that cannot be had. */
export function TableView({ notify, Flat = FlatView, ...props }: Props) {
  const wanted = useStore(in3d);
  const [loaded, setLoaded] = useState(three);
  useEffect(() => {
    if (wanted) loadThree().then(setLoaded, () => notify(message("three.notLoaded")));
  }, [wanted, notify]);
  const onUnavailable = useCallback(() => notify(message("three.noWebGl")), [notify]);
  const flat = <Flat {...props} />;
  return wanted && loaded ? <loaded.ThreeView {...props} flat={flat} onUnavailable={onUnavailable} /> : flat;
}
