import { beak, bill, type Drawing, eye, eyes, shifted } from "./features.ts";
import { blush, CREAM, faint, line, oval, pair, shape, whole } from "./pen.ts";

export const owl: Drawing = {
  backdrop: "#454673",
  body: [
    oval("#966a48", 0, 90, 35, 36),
    pair(oval("#74503a", 31, 86, 9, 20, -14)),
    oval("#ebcfa0", 0, 98, 22, 24),
    line("#966a48", 1.7, "M-12 85q3 4 6 0M6 85q3 4 6 0M-3 91q3 4 6 0"),
    whole("#b98654", "M0 24Q12 24 19 25Q26 22 32 15Q36 25 33 35Q38 44 37 54C36 70 20 78 0 78"),
    pair(oval("#80573c", 15.5, 51, 18.5)),
    pair(oval("#fbebcb", 15, 51.5, 16)),
    whole("#b98654", "M0 28L24 28Q6 33 0 50"),
  ],
  features: [eyes(15.5, 51, { iris: "#f7b531", size: 1.5, brow: "#80573c" }), beak(63, 0.9, "#e98a3a", "#bf6428")],
};

export const penguin: Drawing = {
  backdrop: "#cfc6ee",
  body: [
    oval("#2d3550", 0, 98, 36, 34),
    oval("#fffaf0", 0, 102, 22, 26),
    whole("#2d3550", "M0 16C20 16 33 30 34 50C35 68 22 79 0 79"),
    line("#2d3550", 2.4, "M0 17Q-1 12 -5 10.500M1 17Q2 12 6 11.5"),
    whole("#fffaf0", "M0 43C3 34 8 30 14 31C23 33 28 44 28 55C28 69 16 77 0 77"),
    pair(blush(19.5, 60)),
    shape("#bd5560", "M11 80L23 78L26 96L14 99Z"),
    shape("#dd6f73", "M-29 70Q0 83 29 70Q33 75 30 80Q0 93 -30 80Q-33 75 -29 70Z"),
    line(CREAM, 2, "M-19 76L-20.5 82M-7 78.500L-7.5 84.500M7 78.500L7.5 84.500M19 76L20.5 82"),
  ],
  features: [eyes(12.5, 49), beak(59, 1.1, "#f9a33a", "#dd7d26")],
};

export const robin: Drawing = {
  backdrop: "#c3d3cb",
  body: [
    line("#7a5a44", 3.6, "M-42 88Q0 92 42 86"),
    pair(line("#4d382f", 2, "M8 80V89M5 90L8 88L11 90")),
    oval("#7b5b40", -35, 47, 4.6, 16, -28),
    oval("#8b6847", -36, 55, 4.4, 14, -48),
    shape("#a07a54", "M-1 19Q-2 12 2 10Q4 13 4.5 16Q7 12 11 12Q10 16 8 20Z"),
    shape("#a07a54", "M3 17C20 17 28 29 30 41C42 64 28 85 1 85C-26 85 -38 66 -27 45C-24 29 -14 17 3 17Z"),
    shape("#fffaf0", "M-22 62L34 56C35 73 22 85.3 1 85.3C-12 85.3 -22 80 -27 73Z"),
    shape(
      "#f0703c",
      "M5 30C16 25 27 30 30 41Q34.5 50 34.3 60C28 72 16 75 7 71C-6 77 -20 68 -18 54C-18 36 -10 26 5 30Z",
    ),
    shape("#7b5b40", "M-23 50C-12 56 -14 72 -33 76C-36 66 -32 55 -23 50Z"),
    line("#a07a54", 1.3, "M-22 60Q-23 66 -28 70"),
    faint(0.7, oval("#ffa774", -9, 52, 4.4, 3), oval("#ffa774", 24, 52, 4.4, 3)),
  ],
  features: [shifted(7, eyes(11, 42)), shifted(8, beak(50, 0.8, "#59424a", "#3a2b33"))],
};

export const puffin: Drawing = {
  backdrop: "#86b7bd",
  body: [
    oval("#302e3d", -12, 98, 31, 36),
    oval("#fffaf0", -3, 103, 20, 21),
    oval("#302e3d", -9, 48, 31, 31),
    shape("#fffaf0", "M14 34C4 26 -14 27 -25 36C-35 45 -33 60 -22 67C-10 74 6 71 14 64Z"),
    line("#b9b7c4", 1.4, "M-14 47Q-20 48 -24 52"),
    blush(-10, 60),
  ],
  features: [
    bill({
      hinge: [9, 55],
      opens: 17,
      throat: [30, 55],
      lower: [
        shape("#dd512f", "M9 55H43C37 65 25 71 13 70Z"),
        shape("#f8c94e", "M9 55H23Q23 63 19.5 69.800L13 70Z"),
        shape("#5d6b88", "M9 55H19Q19 63 15.5 70L12 70Q9 63 9 55Z"),
      ],
      upper: [
        shape("#f56c3a", "M14 28C29 29 41 41 45 56Q26 54 9 55.500Z"),
        shape("#fbd65e", "M14 28L19 28.700Q25 41 24 55L9 55.500Z"),
        shape("#72829f", "M13 28L15 28Q21 41 20 55L9 55.500Q8 41 13 28Z"),
        line("#cc4527", 1.3, "M28 37Q31 44 30.5 51M35 44Q36.5 48 36.5 51.5"),
        oval("#f9a33a", 8, 55.5, 3.4),
      ],
    }),
    eye(-6, 46, -1, { size: 1.15 }),
  ],
};

export const toucan: Drawing = {
  backdrop: "#b7e3c0",
  body: [
    shape("#29263a", "M-6 101C-14 84 -6 70 -2 58C-4 36 0 21 17 21C38 21 41 46 44 100Z"),
    shape("#fff0a8", "M2 34C10 27 24 28 28 40C33 56 22 86 -9.4 86C-10 76 -5 67 -2 58Z"),
    shape("#474263", "M32 66C20 72 16 86 18 100H44Q42 74 32 66Z"),
    oval("#7fd0e0", 14, 43, 9),
    blush(17, 58, 4.4),
  ],
  features: [
    bill({
      hinge: [3, 49],
      opens: -16,
      throat: [-26, 49],
      lower: [shape("#ea7a2a", "M3 48L-42 50C-32 59 -14 62 2 60Z"), shape("#29263a", "M4 48H0L-1 60.300L3 60Z")],
      upper: [
        shape("#fba92e", "M4 27C-20 20 -45 31 -46 57Q-38 48 3 49.500Z"),
        shape("#ffd558", "M4 27C-10 23 -24 25 -33 32Q-16 28 3.7 35Z"),
        shape("#c93f4a", "M-34.5 33.500Q-45.5 42 -46 57Q-42.5 53 -33 51.300Q-31 42 -34.5 33.500Z"),
        shape("#29263a", "M5.5 27.500L1 26.200Q-1.5 38 -0.5 49.500H4Q3 38 5.5 27.500Z"),
      ],
    }),
    eye(14, 43, 1, { size: 1.1 }),
  ],
};

export const heron: Drawing = {
  backdrop: "#a48fb8",
  body: [
    oval("#687c99", -18, 103, 30, 22),
    line("#e9eef4", 17, "M-14 44C-26 60 -2 66 -1 80Q0 90 -8 100"),
    line("#687c99", 1.7, "M2 73L3.5 77M-1 80L-0.5 84M3.5 83L3 87M-2 89L-3 93"),
    shape("#2d3550", "M-18 22C-30 20 -37 26 -42 38C-35 31 -30 30 -24 31C-32 35 -36 42 -37 50C-32 42 -26 38 -20 38Z"),
    oval("#fffdf8", -7, 37, 21, 18.5),
    shape("#2d3550", "M9 24.5C0 13 -26 15 -28.5 36C-18 26 -6 22 9 24.5Z"),
    blush(-10, 47, 4.4),
  ],
  features: [
    bill({
      hinge: [8, 42],
      opens: 17,
      throat: [24, 43],
      lower: [shape("#dd9427", "M7 41.500L47 45Q26 50 9 48.500Q6 46 7 41.500Z")],
      upper: [shape("#fac246", "M11 32.500Q32 36 48 45.300L6.5 42.500Q7 36 11 32.500Z")],
    }),
    eye(-4, 36.5, -1, { iris: "#fbd65e", size: 1 }),
  ],
};
