import { useEffect, useState, useSyncExternalStore } from "react";
import { readSetting, writeSetting } from "../../connection/storage";
import { LetterKeysSwitch } from "../../controls/LetterKeysSwitch";
import { LiveRegion } from "../../controls/LiveRegion";
import { RulesGuide } from "../../pages/rules/RulesGuide";
import { ChatPanel } from "../../room/chat/ChatPanel";
import { chatText } from "../../text/chat";
import { helpText } from "../../text/help";
import { shellText, spokenText } from "../../text/table";
import { Sheet } from "../../ui/Dialog";
import { LoadingScreen } from "../../ui/LoadingScreen";
import { isMyTurn } from "../model/state";
import { Bar, type Panel } from "./Bar";
import { useTableState } from "./context";
import { Door } from "./Door";
import { LeaveDialog } from "./LeaveDialog";
import { Rail } from "./Rail";
import { FloatingReaction } from "./Reactions";
import { Scene } from "./Scene";
import type { Seated } from "./useSeat";
import { useWakeLock } from "./useWakeLock";

const ROOM_FOR_RAIL = "(min-width: 1100px) and (min-height: 560px)";

function onResize(listener: () => void): () => void {
  window.addEventListener("resize", listener);
  return () => window.removeEventListener("resize", listener);
}

/** Chat is a rail that stays as the player left it on a wide screen, and a sheet elsewhere. */
function usePanels() {
  const wide = useSyncExternalStore(onResize, () => matchMedia(ROOM_FOR_RAIL).matches);
  const [railWanted, setRailWanted] = useState(() => readSetting("rail") !== "folded");
  const [panel, setPanel] = useState<Panel | null>(null);
  return {
    wide,
    isOpen: (which: Panel) => (which === "chat" && wide ? railWanted : panel === which),
    close: () => setPanel(null),
    toggle(which: Panel) {
      if (which !== "chat" || !wide) return setPanel(panel === which ? null : which);
      writeSetting("rail", railWanted ? "folded" : null);
      setRailWanted(!railWanted);
    },
  };
}

export function Table({ connection, store, feed, link }: Seated) {
  const state = useTableState(store);
  const { wide, isOpen, toggle, close } = usePanels();
  const status = useSyncExternalStore(connection.onStatus, () => connection.status);
  const { view } = state;
  const news = isMyTurn(state) ? shellText.yourTurn : view && shellText.room(view.code);
  useEffect(() => {
    if (news) document.title = shellText.title(news);
  }, [news]);

  useWakeLock(view?.status === "playing");

  const chat = view && isOpen("chat") && <ChatPanel chat={feed} view={view} />;
  return (
    <>
      {view ? (
        <div className="table-page">
          <div className="table-room">
            <Bar lost={status !== "open"} feed={feed} code={view.code} isOpen={isOpen} toggle={toggle} />
            <main className="scene">
              <Scene key={view.round?.number} state={state} view={view} link={link} />
              {state.reactions.map((reaction) => (
                <FloatingReaction key={reaction.id} {...reaction} />
              ))}
            </main>
          </div>
          {chat && wide && <Rail history={state.history}>{chat}</Rail>}
          {chat && !wide && (
            <Sheet title={chatText.title} className="table-sheet" onClose={close}>
              {chat}
            </Sheet>
          )}
          {isOpen("rules") && (
            <Sheet title={helpText.title} className="table-sheet" onClose={close}>
              <RulesGuide game="wild8">
                <LetterKeysSwitch />
              </RulesGuide>
            </Sheet>
          )}
          {isOpen("leave") && <LeaveDialog view={view} onClose={close} />}
        </div>
      ) : status === "reconnecting" ? (
        <Door obstacle="trouble" />
      ) : (
        <LoadingScreen />
      )}
      <LiveRegion label={spokenText.label} lines={state.announcements} />
    </>
  );
}
