import { beforeEach, expect, test, vi } from "vitest";
import { getRoom, type Result } from "../../net/api";
import type { RoomSummary } from "../../protocol.gen";
import { ann, panda, room, sitter } from "../recap/people.fixture";
import { checkTables, knownTables, rememberTable } from "./tables";

vi.mock("../../net/api", () => ({ getRoom: vi.fn() }));

const sitAt = (code: string) => rememberTable({ ...room(0, [ann, sitter("B&o, =2", "bbbb"), panda]), code });
const live = () => knownTables.getState().flatMap(({ code, lost }) => (lost ? [] : code));

beforeEach(() => knownTables.set([]));

test("the latest six tables are kept, with who else is there, and none that was only watched", () => {
  for (const code of "ABCDEFG") sitAt(code);
  rememberTable(room(null, [ann, panda]));
  expect(live().join("")).toBe("GFEDCB");
  expect(knownTables.getState()[0]).toEqual({ code: "G", author: "aaaa", people: ["B&o, =2"], bots: 1, lost: false });
});

test("a table that has expired or is lost is asked about once, and one that does not answer is kept", async () => {
  const summary = { code: "", rules: "wild8", status: "playing", open_seats: 0 } as const;
  const answers = new Map<string, Result<RoomSummary>>([
    ["LIVE", { ok: true, value: { ...summary, seated: true } }],
    ["LOST", { ok: true, value: { ...summary, seated: false } }],
    ["GONE", { ok: false, code: "room_not_found", reason: { key: "room_not_found" } }],
    ["LIMIT", { ok: false, code: "rate_limited", reason: { key: "too_many_wrong_codes", values: { seconds: 9 } } }],
  ]);
  const silence = { ok: false, code: "offline", reason: { key: "unreachable" } } as const;
  vi.mocked(getRoom).mockImplementation(async (code) => answers.get(code) ?? silence);
  for (const code of [...answers.keys(), "SILENT"]) sitAt(code);
  await checkTables();
  expect(live()).toEqual(["SILENT", "LIVE"]);
  vi.mocked(getRoom).mockClear();
  await checkTables();
  expect(vi.mocked(getRoom).mock.calls.flat()).toEqual(["SILENT", "LIVE"]);
});
