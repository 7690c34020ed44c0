import { expect, test } from "vitest";
import { parseRoomCode } from "./room-code";

test.each([
  "K7XQ2M",
  " k7x q2m ",
  "K7X-Q2M",
  "K7XQ2M.",
  "(K7XQ2M)",
  "k7x–q2m",
  "Ｋ７ＸＱ２Ｍ",
  "\u200eK7XQ2M\n",
  "http://192.168.1.20:8080/wild8/play/K7XQ2M",
  "http://192.168.1.20:8080/wild8/tv/K7XQ2M",
  "cards.example/wild8/play/k7x-q2m/?from=chat#top",
  "Come and play: https://cards.example/wild8/play/K7XQ2M. Hurry up!",
])("%j is room K7XQ2M", (typed) => {
  expect(parseRoomCode(typed)).toBe("K7XQ2M");
});

test.each(["", "K7XQ2", "K7XQ2MM", "../../x", "https://cards.example/wild8/play/K7X"])(
  "%j is no room code",
  (typed) => {
    expect(parseRoomCode(typed)).toEqual({ id: "door.notACode" });
  },
);

test.each(["0", "o", "1", "i", "l"])("a code with %s in it is told that no code has one", (character) => {
  expect(parseRoomCode(`K7XQ${character}M`)).toEqual({
    id: "door.lookalike",
    values: { character: character.toUpperCase() },
  });
});
