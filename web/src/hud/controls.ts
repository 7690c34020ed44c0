import type { Intent } from "../game/intent";
import type { Table } from "../game/table";
import { isTail } from "./press";

/** What every part of the HUD is given. */
export type Controls = { table: Table; act: (intent: Intent) => void };

/** For a click on a card of the hand. The tail of a double click would land on whichever card closed the gap. */
export function pressCard({ table, act }: Controls, id: number, touch: boolean): void {
  if (!isTail(id, table.view.round.step)) act({ type: "pick", id, touch });
}

/** For a click on the deck, or on a Draw button that is always there. A double click draws once. */
export function pressDraw({ table, act }: Controls): void {
  const { step } = table.view.round;
  if (!isTail(`draw at ${step}`, step)) act({ type: "draw" });
}

/** For a click on nothing in particular. The tail of a double click must not put back what its start picked up. */
export function pressFelt({ act }: Controls): void {
  if (!isTail("felt")) act({ type: "put_down" });
}
