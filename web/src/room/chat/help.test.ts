import { expect, test } from "vitest";
import { t } from "../../i18n";
import type { ChatMessage } from "../../protocol.gen";
import { findTopics, question, STARTERS, wording } from "./help";

function read(content: Partial<ChatMessage>) {
  const worded = wording({ seq: 1, at: 0, from: "Wild8 Bot", author: "bot", bot: true, text: "As sent", ...content });
  return worded && t(worded);
}

test("an answer is worded from its topic, verdict and values", () => {
  expect(read({ help: { topic: "clock", case: "on", verdict: true, values: { seconds: 45 } } })).toMatch(
    /^Yes\. You have 45 seconds/,
  );
  expect(read({ help: { topic: "teams", case: "answer", verdict: false } })).toMatch(/^No\. There are no teams/);
  expect(
    read({ help: { topic: "this_table", case: "house", options: ["jump_in", "goal"], values: { goal: 300 } } }),
  ).toMatch(/^This table plays with jump-in and a match to 300\./);
  expect(read({ asks: "eights" })).toBe("Is 8 wild?");
});

test("a typed line, and whatever a newer server says, is left as it was sent", () => {
  expect(read({})).toBeNull();
  expect(read({ asks: "snacks" })).toBeNull();
  expect(read({ help: { topic: "stacking", case: "sideways" } })).toBeNull();
  expect(read({ help: { topic: "this_table", case: "house", options: ["jump_in", "snacks"] } })).toBeNull();
});

test("questions are found by any of their words, in any order or case", () => {
  expect(findTopics("  WÍLD 8? ")).toEqual(["eights"]);
  expect(findTopics("")).toEqual(expect.arrayContaining(STARTERS));
  expect(STARTERS.map(question)).not.toContain(null);
});
