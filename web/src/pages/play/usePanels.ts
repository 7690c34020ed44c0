import { useState } from "react";
import { useStore } from "zustand";
import { useRoomForRail } from "../../room/chat/useRoomForRail";
import { railOpen } from "../../settings";

type Panel = "chat" | "rules" | "leave";

export type Panels = ReturnType<typeof usePanels>;

/** Chat is a rail that stays as the player left it on a wide screen, and a sheet elsewhere. */
export function usePanels() {
  const wide = useRoomForRail();
  const railWanted = useStore(railOpen);
  const [panel, setPanel] = useState<Panel | null>(null);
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
