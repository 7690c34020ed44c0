import { useState } from "react";
import { useStore } from "zustand";
import type { RoomView } from "../../protocol.gen";
import { useRoomForRail } from "../../room/chat/useRoomForRail";
import { railOpen } from "../../settings";

type Panel = "chat" | "rules" | "table" | "leave" | "rename";

export type Panels = ReturnType<typeof usePanels>;

const hasCompany = ({ chat, seats, you }: RoomView) =>
  chat === "open" && seats.some(({ kind }, seat) => kind === "human" && seat !== you);

/** Whether there has been somebody to talk to, on arrival or at a deal. At any other time a rail would move the seats. */
function useCompany(view: RoomView | null): boolean {
  const round = view && (view.round?.number ?? 0);
  const [seen, setSeen] = useState({ round, company: !!view && hasCompany(view) });
  if (view && round !== seen.round) setSeen({ round, company: seen.company || hasCompany(view) });
  return seen.company;
}

/** Chat is a rail that stays as the player left it on a wide screen, and a sheet elsewhere. */
export function usePanels(view: RoomView | null) {
  const wide = useRoomForRail();
  const company = useCompany(view);
  const railWanted = useStore(railOpen) ?? company;
  const [panel, setPanel] = useState<Panel | null>(null);
  // The sheet goes when another player becomes the host, and does not come back by itself.
  if (panel === "table" && !view?.controls) setPanel(null);
  return {
    wide,
    isOpen: (which: Panel) => (which === "chat" && wide ? railWanted : panel === which),
    close: () => setPanel(null),
    toggle(which: Panel) {
      if (which === "chat" && wide) railOpen.set(!railWanted);
      else setPanel(panel === which ? null : which);
    },
  };
}
