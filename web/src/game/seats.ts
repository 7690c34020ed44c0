import type { SeatView } from "../protocol.gen";

export const isOffline = (seat: SeatView): boolean => seat.kind === "human" && !seat.connected;
