import { Navigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { isEnding } from "../../net/connection";
import { LoadingScreen } from "../../ui/LoadingScreen";
import { Door } from "./Door";
import { type Seated, type Sit, useSeat } from "./useSeat";

type Visitor = { code: string; onRetry: () => void };
type Props = { code: string; sit: Sit; children: (seated: Seated) => ReactNode };

function WhileConnected({ seated, children, ...visitor }: Visitor & { seated: Seated; children: ReactNode }) {
  const link = useStore(seated.game, (state) => state.link);
  const arrived = useStore(seated.game, (state) => state.view !== null);
  if ((isEnding(link) && link !== "seated") || link === "no_socket") return <Door obstacle={link} {...visitor} />;
  if (arrived) return children;
  return link === "reconnecting" ? <Door obstacle="trouble" {...visitor} /> : <LoadingScreen />;
}

function Visit({ sit, children, ...visitor }: Props & Visitor) {
  const place = useSeat(visitor.code, sit);
  if (place === null) return <LoadingScreen />;
  if (place === "solo") return <Navigate to="/no-mercy" replace />;
  if (typeof place === "string") return <Door obstacle={place} {...visitor} />;
  return (
    <WhileConnected seated={place} {...visitor}>
      {children(place)}
    </WhileConnected>
  );
}

/** Shows its children once the visitor is seated and the first frame has come, and otherwise what is in the way. */
export function Entrance(props: Props) {
  const [visit, setVisit] = useState(0);
  return <Visit key={visit} {...props} onRetry={() => setVisit(visit + 1)} />;
}
