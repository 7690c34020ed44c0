import { useState } from "react";
import { useStore } from "zustand";
import type { RoomView } from "../../protocol.gen";
import { useRoomForRail } from "../../room/chat/useRoomForRail";
import { railOpen } from "../../settings";

type Panel = "chat" | "rules" | "table" | "leave" | "rename";

export type Panels = ReturnType<typeof usePanels>;

/** Chat is a rail that stays as the player left it on a wide screen, and a sheet elsewhere. */
export function usePanels(view: RoomView | null) {
  const wide = useRoomForRail();
  const railWanted = useStore(railOpen);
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
