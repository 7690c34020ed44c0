import { createStore } from "zustand/vanilla";
import type { Result } from "../../net/api";
import type { RoomSummary } from "../../protocol.gen";

export const LOOK_EVERY_MS = 8000;
/** Invites that flash by as the log scrolls are not asked about. */
const SETTLE_MS = 150;
/** The server counts a dead invite older than its history as a wrong code, and locks out at 20 a minute. */
export const MISSES_A_MINUTE = 8;

export type Sighting =
  { is: "open"; count: number } | { is: "full" | "playing" | "deserted" | "gone" | "removed" | "own" | "unknown" };

function sightingOf(answer: Result<RoomSummary>): Sighting {
  if (!answer.ok) return { is: answer.code === "room_not_found" ? "gone" : "unknown" };
  const room = answer.value;
  if (room.rules === "no_mercy") return { is: "gone" };
  if (room.seated) return { is: "own" };
  if (room.removed) return { is: "removed" };
  if (room.deserted) return { is: "deserted" };
  if (room.status === "playing") return { is: "playing" };
  return room.open_seats > 0 ? { is: "open", count: room.open_seats } : { is: "full" };
}

/** Keeps the watched tables fresh: one request at a time, and none while the page is hidden. */
export function createLookout(ask: (code: string) => Promise<Result<RoomSummary>>, isHidden: () => boolean) {
  const store = createStore<Record<string, Sighting>>(() => ({}));
  const watched = new Set<{ code: string }>();
  const askedAt = new Map<string, number>();
  let misses: number[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let asking = false;

  const dueAt = (code: string) => (askedAt.get(code) ?? -Infinity) + LOOK_EVERY_MS;

  /** The table that has waited longest. Of new ones, the last to appear. */
  function nextCode(): string | undefined {
    const codes = [...watched].map(({ code }) => code).filter((code) => store.getState()[code]?.is !== "gone");
    return codes.reverse().sort((a, b) => dueAt(a) - dueAt(b) || 0)[0];
  }

  async function look(code: string): Promise<void> {
    misses = misses.filter((at) => Date.now() - at < 60_000);
    const wasFound = (store.getState()[code]?.is ?? "unknown") !== "unknown";
    asking = true;
    const sighting: Sighting =
      wasFound || misses.length < MISSES_A_MINUTE ? sightingOf(await ask(code)) : { is: "unknown" };
    asking = false;
    askedAt.set(code, Date.now());
    if (sighting.is === "gone") misses.push(Date.now());
    store.setState({ [code]: sighting });
    plan();
  }

  function plan(): void {
    clearTimeout(timer);
    const code = nextCode();
    if (asking || !code) return;
    timer = setTimeout(() => isHidden() || look(code), Math.max(SETTLE_MS, dueAt(code) - Date.now()));
  }

  return {
    ...store,
    /** Call it when the page is shown again. */
    resume: plan,
    /** Returns the function that stops watching. */
    watch(code: string): () => void {
      const entry = { code };
      watched.add(entry);
      plan();
      return () => {
        watched.delete(entry);
        plan();
      };
    },
  };
}
