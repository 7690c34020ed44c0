import { type ReactNode, useEffect, useState } from "react";
import { Redirect } from "wouter";
import { useStore } from "zustand";
import { Face } from "../../faces/Face";
import { LoadingScreen } from "../../ui/LoadingScreen";
import { Door } from "./Door";
import { type Seated, type Sit, Visit, type Watcher } from "./visit";

type Props = { code: string; sit: Sit; children: (table: Seated | Watcher, visit: Visit) => ReactNode };

/** Shows its children once the visitor is in and the first frame has come, and otherwise what is in the way. */
export function Entrance({ code, sit, children }: Props) {
  const [visit] = useState(() => new Visit(code, sit));
  useEffect(() => {
    void visit.enter();
    return () => visit.close();
  }, [visit]);

  const place = useStore(visit, (state) => state.place);
  if (place === null) {
    return (
      <>
        <LoadingScreen />
        {/* Fetches every face while the socket opens. */}
        <Face animal="fox" className="hidden" />
      </>
    );
  }
  if (place === "solo") return <Redirect to="/no-mercy" replace />;
  if (typeof place === "object") return children(place, visit);
  return (
    <Door
      obstacle={place}
      code={code}
      onRetry={() => visit.start({ type: "seat" })}
      onWatch={() => visit.start({ type: "watch" })}
    />
  );
}
