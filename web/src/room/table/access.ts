import type { Command, RoomView, SeatView, TableChange } from "../../protocol.gen";

/** The host's unsaved choices of who may watch and who is on the clock, by public id. */
export type Access = { watchable?: boolean; timed: Readonly<Record<string, boolean>> };

export const UNTOUCHED: Access = { timed: {} };

export const isTimed = ({ timed }: Access, seat: SeatView): boolean => timed[seat.author ?? ""] ?? seat.timed;

/** The commands that are still needed to make the table so, and to make the other `changes`. */
export function unsavedCommands(view: RoomView, access: Access, changes: TableChange): Command[] {
  const { watchable = view.watchable } = access;
  const table = { ...changes, ...(watchable !== view.watchable && { watchable }) };
  const clocks = view.seats.flatMap((held, seat): Command[] =>
    isTimed(access, held) === held.timed ? [] : [{ type: "set_timed", seat, timed: !held.timed }],
  );
  return Object.keys(table).length === 0 ? clocks : [...clocks, { type: "set_table", ...table }];
}
