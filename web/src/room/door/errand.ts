import type { Claim } from "../../net/watch";
import { rememberedText } from "../../settings/remembered";
import { knownTables } from "./tables";

/** What a visitor is here for. One who `left`, or whose seat was `removed`, wants nothing until they say so. */
export type Errand = { type: "seat"; claim?: Claim } | { type: "watch" } | { type: "left" } | { type: "removed" };

const latest = rememberedText("errand");

export function rememberErrand(code: string, errand: Errand): void {
  const claim = errand.type === "seat" && errand.claim && { seat: String(errand.claim.seat), name: errand.claim.name };
  latest.set(new URLSearchParams({ code, type: errand.type, ...claim }).toString());
}

function recall(code: string): Errand | undefined {
  const { code: room, type, seat, name } = Object.fromEntries(new URLSearchParams(latest.getState() ?? ""));
  if (room !== code) return undefined;
  if (type === "seat") return name ? { type, claim: { seat: Number(seat), name } } : { type };
  return type === "watch" || type === "left" ? { type } : undefined;
}

/** Reloaded, or brought back by the browser after it had dropped the tab. */
function isRestored(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return !!load && load.type !== "navigate" && new URL(load.name).pathname === location.pathname;
}

/** Opening the link asks for a seat, except on a device that has lost one here. A reload carries on as before. */
export function errandOnArrival(code: string, author: string): Errand {
  const satHere = knownTables.getState().some((table) => table.code === code && table.author === author);
  const before = isRestored() ? recall(code) : undefined;
  if (before?.type === "watch") return before;
  return satHere ? { type: "removed" } : (before ?? { type: "seat" });
}
