import type { ComponentProps } from "react";
import { type Controls, pressDraw } from "./controls";

type Props = Controls & ComponentProps<"button">;

/** For a bar that shows it all the time. It stays live while a card is playable, so that pressing it can say so. */
export function DrawButton({ table, act, ...button }: Props) {
  return (
    <button
      type="button"
      aria-disabled={!table.myTurn || table.sending || table.drawn !== null}
      aria-keyshortcuts="D"
      data-urgent={(table.canDraw && table.playable.size === 0) || undefined}
      onClick={() => pressDraw({ table, act })}
      {...button}
    />
  );
}

/** `data-state` is the viewer's `Uno`, or "awake" when a call that is not due yet would count. */
export function UnoButton({ table, act, ...button }: Props) {
  const { you, seats, round } = table.view;
  const uno = (you !== null && !round.result && seats[you]?.uno) || "none";
  return (
    <button
      type="button"
      aria-disabled={!table.canCallUno}
      aria-keyshortcuts="U"
      data-state={uno === "none" && table.canCallUno ? "awake" : uno}
      data-urgent={table.canCallUno || undefined}
      onClick={() => act({ type: "call_uno" })}
      {...button}
    />
  );
}
