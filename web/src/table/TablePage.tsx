import { Navigate } from "@tanstack/react-router";
import { useState } from "react";
import { LoadingScreen } from "../ui/LoadingScreen";
import { StoreContext } from "./shell/context";
import { Door } from "./shell/Door";
import { Table } from "./shell/Table";
import { useSeat } from "./shell/useSeat";
import "./shell/shell.css";
import "./shell/stage.css";
import "./seats/seats.css";
import "./play/centre.css";
import "./play/dock.css";
import "./play/hand.css";
import "./room/waiting.css";
import "./room/recap.css";

function Visit({ code, onRejoin }: { code: string; onRejoin: () => void }) {
  const place = useSeat(code);
  if (place === null) return <LoadingScreen />;
  if (place === "solo") return <Navigate to="/no-mercy" replace />;
  if (typeof place === "string") return <Door obstacle={place} onRejoin={onRejoin} />;
  return (
    <StoreContext value={place.store}>
      <Table {...place} />
    </StoreContext>
  );
}

export function TablePage({ code }: { code: string }) {
  const [visit, setVisit] = useState(0);
  return <Visit key={visit} code={code} onRejoin={() => setVisit(visit + 1)} />;
}
