import { expect, test } from "vitest";
import type { Reason } from "../protocol.gen";
import { cardName, distinctName, printedCardName, reasonMessage, t } from ".";

test("cards are named in full, or as they are printed", () => {
  const cards = ["red-7", "blue-skip", "green-draw2", "yellow-reverse", "wild", "wild-draw4"] as const;
  expect(cards.map((card) => t(cardName(card)))).toEqual([
    "Red 7",
    "Blue Skip",
    "Green Draw Two",
    "Yellow Reverse",
    "Wild",
    "Wild Draw Four",
  ]);
  expect(cards.map((card) => t(printedCardName(card)))).toEqual([
    "Red 7",
    "Blue Skip",
    "Green +2",
    "Yellow Reverse",
    "Wild",
    "Wild +4",
  ]);
});

test("a value may be a list of messages, and a player's text is never read as markup", () => {
  expect(t("reason.unknown", { text: [cardName("red-1"), cardName("wild")] })).toBe("Red 1 and Wild");
  expect(t("reason.unknown", { text: { name: "<b>{x}'", you: false } })).toBe("<b>{x}'");
});

test("a missing value is an error", () => {
  expect(() => t("reason.seat_count", { min: 2 })).toThrow(/max/);
});

test.each<[Reason, string]>([
  [{ key: "must_match", values: { color: "red", top: "red-8" } }, "Needs red or an 8"],
  [{ key: "must_match", values: { color: "blue", top: "blue-draw2" } }, "Needs blue or a +2"],
  [{ key: "must_match", values: { color: "green", top: "wild-draw4" } }, "Needs green"],
  [{ key: "must_answer_stack", values: { stack: 6, top: "wild-draw4" } }, "Stack a +4, or draw 6."],
  [{ key: "must_match", values: { color: "green", top: "wild-draw10" } }, "Needs green"],
  [{ key: "must_match", values: { color: "red", top: "red-skip-all" } }, "Needs red or a Skip Everyone"],
  [{ key: "must_answer_same", values: { stack: 4, top: "red-draw2" } }, "Stack another +2, or take 4"],
  [{ key: "must_answer_four", values: { stack: 6, color: "blue" } }, "Stack a +4 or a blue +2, or take 6"],
  [{ key: "goal", values: { min: 100, max: 10000 } }, "A match is played to between 100 and 10,000 points."],
  [{ key: "too_many_rooms", values: { seconds: 1 } }, "Too many new rooms. Try again in 1 second."],
  [{ key: "not_host" }, "Only the host can do that."],
])("%j is worded from its key", (reason, text) => {
  expect(t(reasonMessage({ ...reason, message: "From the server." }))).toBe(text);
});

test("a refusal from a newer server keeps the server's sentence", () => {
  const newer = JSON.parse('{"key": "snack_break", "message": "The table is having a snack."}');
  expect(t(reasonMessage(newer))).toBe("The table is having a snack.");
});

test("only people who could be mistaken are tagged", () => {
  const table = [
    { name: "Sam", author: "0000aaaa" },
    { name: "ＳＡＭ.", author: "0000bbbb" },
    { name: "Cy", author: "0000cccc" },
    { name: "you", author: "0000dddd" },
    { name: "Pixel", author: null },
    { name: "Pixel", author: "0000eeee" },
  ];
  expect(table.map((person) => distinctName(person, [...table, ...table]))).toEqual([
    "Sam #aaaa",
    "ＳＡＭ. #bbbb",
    "Cy",
    "you #dddd",
    "Pixel",
    "Pixel #eeee",
  ]);
});
