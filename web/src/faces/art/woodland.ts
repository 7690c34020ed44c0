import { type Drawing, eyes, mouth } from "./features.ts";
import { blush, CREAM, INK, line, nose, oval, PINK, pair, shade, shape, shoulders, tufted, whole } from "./pen.ts";

export const fox: Drawing = {
  backdrop: "#a9d8d2",
  body: [
    shoulders("#d2622a", 29),
    whole("#f3e2c8", "M0 76L15 76Q14 92 0 101"),
    pair(
      shape("#dc6c2e", "M7 30Q16 14 28 11Q30 10.6 30.8 12.400Q37 27 33 45Z"),
      shape("#55303a", "M15 31Q20 21 27.5 17.500Q31.5 27 30 39Z"),
    ),
    whole("#ee8238", "M0 25C16 25 28 31 33 45Q36 54 44 59C34 73 14 83 0 83"),
    whole(CREAM, "M0 68C7 68 7 57 19 56.500Q31 56 44 59Q41 63 37 64L39 68C28 76 14 84.5 0 84.5"),
    pair(oval("#ffc48c", 13, 39, 3.6, 2.2, 12), blush(25, 63)),
    nose(66, 0.95),
  ],
  features: [eyes(15, 50), mouth(73, { cleft: true, size: 0.9 })],
};

export const badger: Drawing = {
  backdrop: "#dfbf7c",
  body: [
    shoulders("#6f7080", 39),
    whole("#3a3644", "M0 76L20 76Q18 94 0 102"),
    pair(oval(CREAM, 27, 29, 9.5), oval("#3a3644", 26.5, 30, 6)),
    whole("#9596a3", "M0 24C20 24 33 34 37 50L42 59L37.5 60L40 67C30 78 14 83 0 83"),
    whole(CREAM, "M0 20C18 20 31 32 33.5 50C35 68 16 86 0 86"),
    pair(
      shape("#3a3644", "M7 20.600Q19 22.6 26 31C29 46 24 60 12 69Q7.5 71 7.5 65C8.5 50 5 36 7 20.600Z"),
      blush(26, 64, 4),
    ),
    nose(68, 1.25),
  ],
  features: [eyes(16, 49, { white: true, lid: CREAM }), mouth(76, { cleft: true, size: 0.85 })],
};

export const hedgehog: Drawing = {
  backdrop: "#cfdfae",
  body: [
    tufted("#4f362e", [0, 62, 39, 44], 34, 7, "spine"),
    tufted("#7b5540", [0, 62, 32, 37], 29, 7, "spine"),
    pair(line("#e3bf92", 1.3, "M4 27L5 22M14 29L17 24M23 34L27 30M32 50L37 48M33 62L38 62M31 74L36 76M9 34L10 31")),
    oval("#e3bf92", 0, 101, 24, 22),
    pair(oval("#e3bf92", 25, 44, 6), oval(PINK, 25, 44.5, 3.2)),
    whole("#fbe3bd", "M0 49C4 41 10 38 16 40C25 43 30 52 30 61C30 74 12 80 8 84Q4 87 0 87"),
    whole(CREAM, "M0 56C4 56 5 64 11 72C14 78 7 87 0 87"),
    pair(blush(20, 67), oval("#c8926c", 13, 92, 4.5, 3.4, -25)),
    oval(INK, 0, 70, 4.8, 4.2),
    oval("#857c88", -1.4, 68.6, 1.6, 1),
  ],
  features: [eyes(13, 57), mouth(76.5, { size: 0.8 })],
};

export const lynx: Drawing = {
  backdrop: "#667a9e",
  body: [
    shoulders("#b8956a", 28),
    pair(
      line(INK, 2.6, "M24 18Q23 12 25 8.5"),
      shape(INK, "M14 27L23 14.500Q24.5 13 25.5 15L31 30Z"),
      shape("#d0ad7f", "M7 33L19 20L28 22Q33 32 31 46Z"),
      shape(CREAM, "M16 33L23.5 24Q28 31 27.5 40Z"),
    ),
    whole(CREAM, "M0 40L30 44Q37 54 42 68L35 67Q36 77 32 88L25 80L20 86L16 79Q8 84 0 84"),
    pair(line("#5a463f", 2.4, "M33 60Q32 67 28 71M30.5 77L31 82")),
    whole("#dfc095", "M0 27C19 27 31 35 31.5 50C32 66 17 78 0 78"),
    pair(
      oval(CREAM, 14.5, 50, 8, 7, -18),
      line("#8d6c4c", 2, "M4 32V38M11 33.500L10.5 36"),
      oval("#8d6c4c", 26, 58, 1.4),
      oval("#8d6c4c", 22, 63, 1.4),
      oval(CREAM, 6.5, 69, 10, 8.5),
    ),
    oval(CREAM, 0, 75, 10, 7),
    nose(62, 0.85, "#c9706c"),
  ],
  features: [eyes(14, 50, { iris: "#a9bd5c", size: 0.92 }), mouth(69, { cleft: true })],
};

export const otter: Drawing = {
  backdrop: "#9fcbe3",
  body: [
    oval("#84502f", 0, 96, 28, 38),
    oval("#e6c9a0", 0, 94, 17, 28),
    shade(oval(INK, 0, 66, 27, 14)),
    pair(oval("#84502f", 31, 35, 6.5), oval("#55321f", 31.5, 35.5, 3.2)),
    whole("#a0653b", "M0 20C21 20 35 32 36 49C37 67 20 75 0 75"),
    whole("#fbe8c8", "M0 47C9 47 11 53 20 53Q29 53 36 51.500C35.5 67 20 75.5 0 75.5"),
    pair(oval("#c99163", 14, 33.5, 3.4, 2, 10), blush(25, 58), line(CREAM, 1.1, "M31 58L44 55M30 62L43 64")),
    nose(52, 1.2),
    whole("#f5a9a4", "M0 80C6 80 11 84 11 88L3.5 96L4 98.500L0 98.5"),
    line("#d67c80", 1, "M0 83V95M-6 85L-1.5 95M6 85L1.5 95"),
    pair(oval("#6b3f25", 14.5, 90, 7.5, 5, 20)),
  ],
  features: [eyes(16.5, 43), mouth(60, { cleft: true, size: 1.1 })],
};
