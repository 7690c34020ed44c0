import { expect, test } from "vitest";
import { t } from "../../i18n";
import type { PastChange, RoomView, Scorecard, SeatView } from "../../protocol.gen";
import { ann, bo, cy, line, panda, room, sitter } from "./people.fixture";
import { nextDeal, raceOf } from "./race";
import { handAtTheEnd, standings, winnerOf } from "./standings";

/** Bo has gone out, against a hand of 30 and a knocked-out bot. */
const round = (ofBo: Partial<Scorecard> = {}) => [
  line(ann, 2, { worth: 30 }),
  line(bo, 1, { cards_left: 0, scored: 280, ...ofBo }),
  line(panda, 3, { folded: true, knocked_out: true, worth: 250 }),
];
const at = (points: number, person: SeatView) => ({ ...person, points });

/** The round was played to 500, so any other goal has been set since. */
function recapOf(
  seats: SeatView[],
  recap: Scorecard[],
  more: Partial<RoomView> = {},
  winner: number | null = 1,
  total = 0,
) {
  const view = { ...room(0, seats), goal: 500, ...more };
  const rows = standings(view, recap);
  const past: PastChange[] =
    view.goal === 500 ? [] : [{ version: 9, events: [{ type: "table_changed", new_match: true }] }];
  const race = raceOf(view, rows, winnerOf(rows, { winner, reason: "out" }), past, total);
  return {
    race,
    next: nextDeal(race),
    lanes: race?.lanes.map(({ row, place, points, gain }) => [place, row.name, points, gain]),
    hands: race?.lanes.flatMap(({ row, worth }) => handAtTheEnd(row, worth) ?? []).map((hand) => t(hand)),
    haul: race?.haul && t(race.haul),
  };
}

test("without a goal there is no race, even after a round that was scored", () => {
  expect(recapOf([ann, bo, panda], round(), { goal: null })).toMatchObject({ race: null, next: "rematch" });
});

test("the leader comes first whoever won the round, and each hand says what it gave", () => {
  expect(recapOf([at(310, ann), at(300, bo), panda], round())).toMatchObject({
    lanes: [
      [1, "Ann", 310, 0],
      [2, "Bo", 300, 280],
      [undefined, "Panda", 0, 0],
    ],
    hands: ["3 cards, worth 30", "No cards left", "Knocked out: 250"],
    haul: "This round was worth 280 points.",
    next: "round",
  });
});

test("equal totals share a place, in the order of the round", () => {
  expect(recapOf([at(280, ann), at(280, bo), at(5, panda)], round()).lanes).toEqual([
    [1, "Bo", 280, 280],
    [1, "Ann", 280, 0],
    [3, "Panda", 5, 0],
  ]);
});

test("a round with no winner scores nothing, and the match goes on", () => {
  expect(recapOf([at(40, ann), bo], [line(ann, 1), line(bo, 1)], {}, null)).toMatchObject({
    hands: ["3 cards left", "3 cards left"],
    haul: undefined,
    next: "round",
  });
});

test("after a champion comes a new match", () => {
  const { race, next } = recapOf([at(310, ann), at(520, bo), panda], round(), { champion: 1 });
  expect([race?.champion?.row.name, next]).toEqual(["Bo", "match"]);
});

test("a champion who has left is still first, and whoever takes the seat is no champion", () => {
  const { race, lanes, next } = recapOf([at(310, ann), cy, panda], round({ left: true }), { champion: 1 });
  expect([race?.champion?.row.name, next]).toEqual(["Bo", "match"]);
  expect(lanes).toEqual([
    [1, "Bo", undefined, 0],
    [2, "Ann", 310, 0],
    [undefined, "Panda", 0, 0],
    [undefined, "Cy", 0, 0],
  ]);
});

test("a champion who has left keeps the total that this page saw", () => {
  const { lanes } = recapOf([at(310, ann), cy, panda], round({ left: true }), { champion: 1 }, 1, 520);
  expect(lanes?.slice(0, 2)).toEqual([
    [1, "Bo", 520, 280],
    [2, "Ann", 310, 0],
  ]);
});

test("a new goal at the recap wipes the round's points with the rest", () => {
  const wiped = round().map(({ worth, scored, ...rest }) => rest);
  expect(recapOf([ann, bo, panda], wiped, { goal: 200 })).toMatchObject({
    race: { restarted: true },
    hands: ["No cards left", "3 cards left", "Knocked out"],
    haul: undefined,
    next: "match",
  });
});

test("a first round that is won for nothing leads to the next round", () => {
  expect(recapOf([ann, bo, panda], round({ scored: undefined })).next).toBe("round");
});

test("a winner who leaves with the only points does not make it look like a new goal", () => {
  const open = sitter("", null, { kind: "open" });
  expect(recapOf([ann, open, panda], round({ left: true })).race?.restarted).toBe(false);
});
