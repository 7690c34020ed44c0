import { useState } from "react";
import type { RoomView } from "../../protocol.gen";

const LAPS = 2;

/** Whether play has gone twice round the table since `what` last changed. */
export function usePlayedPast(what: string | undefined, { round, seats }: RoomView): boolean {
  const now = { what, round: round?.number, turns: round?.turns ?? 0 };
  const [since, setSince] = useState(now);
  const isNew = since.what !== what || since.round !== now.round;
  if (isNew) setSince(now);
  return !isNew && now.turns - since.turns >= LAPS * seats.length;
}
