import { describe, expect, test } from "vitest";
import { type Message, t } from "../../i18n";
import type { RoomView, SeatRequest, SeatView, Status } from "../../protocol.gen";
import { ann, bo, panda, room, sitter } from "../recap/people.fixture";
import { peopleNews, renameNews } from "../table/people-news";
import { progress } from "../waiting/progress";
import { nextPrompt, proposals } from "./proposals";
import { whoWaits } from "./waiting";

const asks = (name: string, seat: number | null = null): SeatRequest => ({ name, seat, author: `id-${name}` });
const away = { ...bo, connected: false };
const kept = sitter("Fox", null, { kept_for: "Cy" });
const said = (text: Message | null) => text && t(text);

/** Ann's view, in which the server would let her give any of `offered` to anyone. */
function hosted(status: Status, others: SeatView[], requests: SeatRequest[], offered: number[]): RoomView {
  const seats = [ann, ...others];
  const controls = {
    ...{ start: false, drop_open: false, deal_again: false, set_seat: [], drop_seat: [] },
    add_seat: status !== "playing" && seats.length < 10,
    give_seat: requests.map(({ author }) => ({ author, seats: offered })),
  };
  return { ...room(0, seats), status, requests, controls };
}

const plans = (view: RoomView) => proposals(view).map(({ how, command }) => [t(how), command]);
const give = (name: string, seat: number) => ({ type: "give_seat", author: `id-${name}`, seat });

describe("a latecomer", () => {
  test("gets a bot's hand in a round, but not one that is kept, out or a person's", () => {
    const others = [away, kept, { ...panda, name: "Owl", folded: true }, panda];
    expect(plans(hosted("playing", others, [asks("Zoe")], [1, 2, 3, 4]))).toEqual([
      ["In place of Panda", give("Zoe", 4)],
    ]);
    const noBot = hosted("playing", others.slice(0, 3), [asks("Zoe")], [1, 2, 3]);
    expect([plans(noBot), nextPrompt(noBot, [])]).toEqual([[["After this round", null]], null]);
  });

  test("gets a new seat between rounds only if it would go to them", () => {
    expect(plans(hosted("finished", [bo], [asks("Zoe"), asks("Max")], []))).toEqual([
      ["In a new seat", { type: "add_seat", kind: "open" }],
      ["After those ahead in the queue", null],
    ]);
  });

  test("gets a bot's seat at a table of ten, if there is one", () => {
    const eight = Array<SeatView>(8).fill(bo);
    expect(plans(hosted("finished", [...eight, panda], [asks("Zoe")], [9]))[0]?.[1]).toEqual(give("Zoe", 9));
    expect(plans(hosted("finished", [...eight, bo], [asks("Zoe")], []))).toEqual([["Every seat is taken", null]]);
    expect(plans(hosted("playing", [...eight, bo], [asks("Zoe")], []))).toEqual([["Every seat is taken", null]]);
  });
});

test.each([
  [away, [1, 2], "Bo is back on another device", "The old one loses the seat", give("Otter", 1)],
  [kept, [1, 2], "Cy is back on another device", "The old one loses the seat", give("Otter", 1)],
  [away, [2], "Bo is back on another device", "You can confirm after 30 s offline", null],
  [bo, [2], "Otter asks for Bo's seat", "It is still in use on another device", null],
])("a claim to a seat is answered with that seat or none: %#", (seat, offered, who, how, command) => {
  const view = hosted("playing", [seat, panda], [asks("Otter", 1)], offered);
  expect(said(nextPrompt(view, [])?.who ?? null)).toBe(who);
  expect(plans(view)).toEqual([[how, command]]);
});

test("a player at the table is not said to be waiting when somebody claims their seat", () => {
  const waits = (seat: SeatView) => said(whoWaits(hosted("playing", [seat], [asks("Otter", 1)], [])));
  expect([waits(bo), waits(away)]).toEqual(["Otter is waiting for a seat.", "Bo is waiting for a seat."]);
});

test("a claim comes first once it can be met, and what was put off returns when there is more to decide", () => {
  const requests = [asks("Zoe"), asks("Otter", 1)];
  const early = hosted("playing", [away, panda], requests, [2]);
  const later = hosted("playing", [away, panda], requests, [1, 2]);
  expect([early, later].map((view) => nextPrompt(view, [])?.author)).toEqual(["id-Zoe", "id-Otter"]);
  const putOff = proposals(early).map(({ key }) => key);
  expect(nextPrompt(early, putOff)).toBeNull();
  expect(nextPrompt(later, putOff)?.author).toBe("id-Otter");
  expect(nextPrompt(hosted("finished", [bo, panda], [asks("Zoe")], [2]), putOff)?.author).toBe("id-Zoe");
});

test("a guest is asked nothing, and nobody is told that everyone is here while someone waits", () => {
  const host = hosted("waiting", [bo], [asks("Zoe"), asks("Max")], []);
  const guest = { ...host, you: 1, controls: undefined };
  expect(nextPrompt(guest, [])).toBeNull();
  for (const view of [host, guest]) expect(t(progress(view))).toBe("Zoe and Max are waiting for a seat.");
});

describe("news of people", () => {
  const zoe = sitter("Zoe", "id-Zoe");

  test.each<[SeatView[], SeatView[], string | null]>([
    [[panda], [zoe], "Zoe took over from Panda."],
    [[kept], [sitter("Cy", "cccc")], "Cy is back."],
    [[away], [sitter("Bo", "eeee")], "Bo is back."],
    [[bo], [bo, zoe], "Zoe joined."],
    [[panda, bo], [bo], null],
  ])("tells a change of hands from a renumbering: %#", (before, after, news) => {
    const waiting = hosted("finished", before, [asks("Zoe")], []);
    expect(said(peopleNews(waiting, hosted("finished", after, [], [])))).toBe(news);
  });

  test.each<Status>(["waiting", "playing", "finished"])("tells a new host, when %s", (status) => {
    const view = hosted(status, [bo], [], []);
    expect(said(peopleNews({ ...view, host: 1, controls: undefined }, view))).toMatch(/^You are now the host/);
  });

  test("leaves out the names that are tried before the first deal", () => {
    expect(renameNews(room(0, [ann, bo]), room(0, [ann, { ...bo, name: "Bob" }]))).toBeNull();
  });
});
