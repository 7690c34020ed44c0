import { afterEach, expect, test, vi } from "vitest";

vi.mock("../../net/api", () => ({
  getRoom: async () => ({ ok: true, value: { seated: true, rules: "no_mercy", status: "finished" } }),
  createRoom: async () => ({ ok: true, value: { code: "NEW" } }),
}));
vi.mock("../../settings", () => ({ soloRoom: { getState: () => "OLD", set: () => {} } }));

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test.each([
  ["reload", "/no-mercy", ["OLD", "NEW"]],
  ["reload", "/", ["NEW", "NEW"]],
  ["navigate", "/no-mercy", ["NEW", "NEW"]],
])("with a finished game, after a %s of %s, two visits open %j", async (type, path, codes) => {
  vi.resetModules();
  const { findOrDealRoom } = await import("./room");
  const load = { type, name: `http://game.test${path}` } as PerformanceNavigationTiming;
  vi.spyOn(performance, "getEntriesByType").mockReturnValue([load]);
  vi.stubGlobal("location", { pathname: "/no-mercy" });
  expect([await findOrDealRoom(), await findOrDealRoom()]).toEqual(codes.map((value) => ({ ok: true, value })));
});
