import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Result } from "../../net/api";
import type { LinkStatus, Reply } from "../../net/connection";
import type { Command, RoomSummary, ServerMessage } from "../../protocol.gen";
import { createLookout, LOOK_EVERY_MS, MISSES_A_MINUTE } from "./lookout";
import { PATIENCE_MS, postInvite } from "./post";
import { wordsRoundLink } from "./words";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  ["https://cards.test/wild8/play/K7XQ2M", ""],
  ["(EVIL.COM/WILD8/PLAY/K7XQ2M/)", ""],
  ["Come! 415-555-0134/wild8/play/K7XQ2M.", "Come!"],
  ["here:http://[::1]:8080/wild8/play/K7XQ2M 🎉", "here: 🎉"],
  ["来玩https://cards.test/wild8/play/K7XQ2M吧", "来玩 吧"],
])("%s is shown as %j", (text, words) => {
  expect(wordsRoundLink(text)).toBe(words);
});

describe("the lookout", () => {
  const GONE: Result<RoomSummary> = { ok: false, code: "room_not_found", reason: { key: "unreachable" } };
  const room = (more: Partial<RoomSummary> = {}): Result<RoomSummary> => ({
    ok: true,
    value: { code: "A", rules: "wild8", status: "waiting", open_seats: 2, seated: false, ...more },
  });

  test.each<[Result<RoomSummary>, object]>([
    [room(), { is: "open", count: 2 }],
    [room({ status: "finished", open_seats: 0 }), { is: "full" }],
    [room({ status: "playing" }), { is: "playing" }],
    [room({ deserted: true }), { is: "deserted" }],
    [room({ seated: true, deserted: true }), { is: "own" }],
    [room({ removed: true }), { is: "removed" }],
    [room({ rules: "no_mercy" }), { is: "gone" }],
    [GONE, { is: "gone" }],
    [{ ok: false, code: "offline", reason: { key: "unreachable" } }, { is: "unknown" }],
  ])("reads %j as %j", async (answer, sighting) => {
    const lookout = createLookout(
      async () => answer,
      () => false,
    );
    lookout.watch("A");
    await vi.advanceTimersByTimeAsync(1000);
    expect(lookout.getState().A).toEqual(sighting);
  });

  test("asks once a round about a table, and only while it is on a page that is shown", async () => {
    let hidden = false;
    const ask = vi.fn(async () => room());
    const lookout = createLookout(ask, () => hidden);
    const stops = [lookout.watch("A"), lookout.watch("A")];
    await vi.advanceTimersByTimeAsync(LOOK_EVERY_MS + 1000);
    expect(ask).toHaveBeenCalledTimes(2);
    hidden = true;
    await vi.advanceTimersByTimeAsync(10 * LOOK_EVERY_MS);
    expect(ask).toHaveBeenCalledTimes(2);
    hidden = false;
    lookout.resume();
    await vi.advanceTimersByTimeAsync(1000);
    for (const stop of stops) stop();
    await vi.advanceTimersByTimeAsync(10 * LOOK_EVERY_MS);
    expect(ask).toHaveBeenCalledTimes(3);
  });

  test("a log of dead invites is asked about once each, below the limit, while a live one stays fresh", async () => {
    const ask = vi.fn(async (code: string) => (code === "LIVE" ? room() : GONE));
    const lookout = createLookout(ask, () => false);
    const misses = () => ask.mock.calls.filter(([code]) => code !== "LIVE").length;
    for (let dead = 0; dead < 30; dead++) lookout.watch(`DEAD${dead}`);
    lookout.watch("LIVE");
    await vi.advanceTimersByTimeAsync(59_000);
    expect([misses(), lookout.getState().LIVE?.is]).toEqual([MISSES_A_MINUTE, "open"]);
    await vi.advanceTimersByTimeAsync(600_000);
    expect(misses()).toBe(30);
  });
});

describe("posting", () => {
  const POSTING = { code: "K7XQ2M", link: "http://cards.test/wild8/play/K7XQ2M", name: "ann.com" };

  function lobby(invites: (string | undefined)[], answer = (_: Command): Reply => ({ ok: true })) {
    const line = { type: "chat", seq: 1, at: 0, from: "Bo", author: "b", bot: false, text: "" } as const;
    const said: Command[] = [];
    return {
      said,
      onMessage(hear: (message: ServerMessage) => void) {
        for (const invite of invites) hear({ ...line, invite });
        return () => {};
      },
      onStatus(hear: (status: LinkStatus) => void) {
        hear("open");
        return () => {};
      },
      async send(command: Command) {
        if (command.type === "chat") said.push(command);
        return answer(command);
      },
    };
  }

  test("an invite is posted again only once it is out of view", async () => {
    const [inView, buried] = [lobby(["K7XQ2M", undefined]), lobby(["K7XQ2M", ...Array(4).fill("AAAAAA")])];
    for (const each of [inView, buried]) expect(await postInvite(each, POSTING)).toEqual({ ok: true });
    expect([inView.said, buried.said]).toEqual([[], [{ type: "chat", text: POSTING.link, name: "ann.com" }]]);
  });

  test("a name that the lobby refuses does not cost the post", async () => {
    const refused: Reply = { ok: false, code: "blocked", reason: { key: "name_contact" } };
    const strict = lobby([], (command) => ("name" in command ? refused : { ok: true }));
    expect(await postInvite(strict, POSTING)).toEqual({ ok: true });
  });

  test("a dead link is given up", async () => {
    const reply = postInvite({ ...lobby([]), onStatus: () => () => {} }, POSTING);
    await vi.advanceTimersByTimeAsync(PATIENCE_MS);
    expect(await reply).toMatchObject({ ok: false, code: "offline" });
  });
});
