import { expect, test } from "vitest";
import type { ChatMessage } from "../../protocol.gen";
import { countCharacters } from "../../ui/typing";
import { groupRuns, withMessage, writer } from "./messages";

function line(seq: number, change: Partial<ChatMessage> = {}): ChatMessage {
  return { seq, at: seq * 1000, from: "Ann", author: "a1", bot: false, text: `line ${seq}`, ...change };
}

const receive = (seqs: number[]) =>
  seqs.reduce<readonly ChatMessage[]>((kept, seq) => withMessage(kept, line(seq)), []).map(({ seq }) => seq);

const runsOf = (lines: ChatMessage[]) => groupRuns(lines, lines.map(writer));

test.each([
  ["", 0],
  ["a b", 3],
  ["e\u0301", 1],
  ["👨‍👩‍👧‍👦🇮🇳", 2],
  ["मेरी", 2],
])("%j counts as %i characters", (text, count) => {
  expect(countCharacters(text)).toBe(count);
});

test("history replayed after a reconnect fills the gap and repeats nothing", () => {
  expect(receive([1, 2, 5, 1, 2, 3, 4, 5])).toEqual([1, 2, 3, 4, 5]);
});

test("only the newest 200 lines are kept", () => {
  const seqs = Array.from({ length: 250 }, (_, index) => index + 1);
  expect(receive(seqs)).toEqual(seqs.slice(50));
});

test("a heading is shared until the author, the name or the hour changes", () => {
  const bo = { from: "Bo", author: "b2" };
  const runs = runsOf([
    line(1),
    line(2),
    line(3, bo),
    line(4, { ...bo, from: "Bob" }),
    line(5, { ...bo, from: "Bob", at: 3_600_000 }),
  ]);
  expect(runs.map(({ label, lines }) => [label, lines.length])).toEqual([
    ["Ann", 2],
    ["Bo", 1],
    ["Bob", 1],
    ["Bob", 1],
  ]);
});

test("namesakes show their ids, whatever the letter case", () => {
  const runs = runsOf([line(1), line(2, { from: "ANN", author: "b2" }), line(3, { from: "Cy", author: "c3" })]);
  expect(runs.map(({ label }) => label)).toEqual(["Ann #a1", "ANN #b2", "Cy"]);
});
