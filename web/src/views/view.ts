import type { Controls } from "../hud/controls";
import type { Seat } from "../protocol.gen";

/** A view draws `table` and reports what the viewer wants to `act`. It knows no socket, and fills its parent. */
export type ViewProps = Controls & {
  /** The host asked for a bot to take over this seat. */
  onHandOver?: (seat: Seat) => void;
  /** For a watcher across the room: everything is drawn large, and the page tells the story in place of a dock. */
  sofa?: boolean;
};
