import { playerAt } from "../game/story";
import { type Message, message } from "../i18n";
import type { RoomView } from "../protocol.gen";

/** Who can end a pause. A host who is offline cannot, and is soon replaced if another player is there. */
export function whoResumes(view: RoomView): Message {
  const { seats, host, you } = view;
  const who = playerAt(view, host);
  if (host === you || seats[host]?.connected) return message("hud.whoResumes", { who });
  const hasHeir = seats.some(({ kind, connected }) => kind === "human" && connected);
  return message(hasHeir ? "hud.nextHostResumes" : "hud.nobodyResumes");
}
