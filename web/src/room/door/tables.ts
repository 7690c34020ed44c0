import { getRoom } from "../../net/api";
import type { RoomView } from "../../protocol.gen";
import { remembered } from "../../settings/remembered";

const TABLES_KEPT = 6;

/**
 * A table at which this browser has sat as `author`, with the other `people` and the number of `bots` last seen there.
 * One whose seat was `lost` is kept, so that its link can say so and take no other.
 */
export type KnownTable = { code: string; author: string; people: string[]; bots: number; lost: boolean };

function readTable(line: string): KnownTable[] {
  const fields = new URLSearchParams(line);
  const [code, author] = [fields.get("code"), fields.get("author")];
  if (!code || !author) return [];
  return [
    { code, author, people: fields.getAll("with"), bots: Number(fields.get("bots")) || 0, lost: fields.has("lost") },
  ];
}

function writeTable({ code, author, people, bots, lost }: KnownTable): string {
  const fields = new URLSearchParams({ code, author, bots: String(bots), ...(lost && { lost: "yes" }) });
  for (const name of people) fields.append("with", name);
  return fields.toString();
}

/** The latest first. */
export const knownTables = remembered<readonly KnownTable[]>("tables", {
  read: (text) => (text ?? "").split("\n").flatMap(readTable),
  write: (tables) => tables.map(writeTable).join("\n") || null,
});

export function rememberTable({ code, seats, you }: RoomView): void {
  const author = seats[you ?? -1]?.author;
  if (!author) return;
  const others = seats.filter((seat, index) => index !== you && seat.kind !== "open");
  const people = others.flatMap((seat) => (seat.kind === "human" ? seat.name : []));
  const table = { code, author, people, bots: others.length - people.length, lost: false };
  // Most frames change none of this, and writing to storage blocks the page.
  if (knownTables.getState().map(writeTable).includes(writeTable(table))) return;
  knownTables.update((tables) => [table, ...tables.filter((other) => other.code !== code)].slice(0, TABLES_KEPT));
}

export const forgetTable = (code: string): void =>
  knownTables.update((tables) => tables.filter((table) => table.code !== code));

export const loseTable = (code: string): void =>
  knownTables.update((tables) => tables.map((table) => (table.code === code ? { ...table, lost: true } : table)));

async function checkTable({ code }: KnownTable): Promise<void> {
  const room = await getRoom(code);
  if (room.ok) return room.value.seated ? undefined : loseTable(code);
  // The limit on wrong codes spares whoever has a seat.
  if (room.code === "room_not_found" || room.reason.key === "too_many_wrong_codes") forgetTable(code);
}

/** Drops the tables that are no longer this browser's, so that none is asked about twice. No answer drops nothing. */
export async function checkTables(): Promise<void> {
  await Promise.all(knownTables.getState().flatMap((table) => (table.lost ? [] : checkTable(table))));
}
