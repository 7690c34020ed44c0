import { type Drawing, eyes, inFront, mouth } from "./features.ts";
import { blush, CREAM, line, nose, oval, PINK, pair, shape, shoulders, tufted, whole } from "./pen.ts";

export const llama: Drawing = {
  backdrop: "#c77fa3",
  body: [
    tufted("#eedcc0", [0, 92, 17, 30], 14, 2.4, "curl"),
    shape("#2f9c9c", "M-20 86Q0 94 20 86L21 101H-21Z"),
    line("#ffd467", 1.8, "M-18 91.500L-13.5 95L-9 92.500L-4.5 97L0 93.500L4.5 97L9 92.500L13.5 95L18 91.5"),
    pair(
      shape("#f6e7cf", "M9 32C9 20 13 9 19 7C25 12 25 25 20 36Z"),
      shape(PINK, "M14 29C14 22 15.5 15 18.5 12.500C21 17 20.5 24 18.5 30Z"),
    ),
    whole("#fff3de", "M0 27C15 27 24 36 25.5 52C27 68 16 80 0 80"),
    tufted("#dfb184", [0, 30, 14, 6.5], 8, 2.6, "curl"),
    oval("#ecd0ab", 0, 67, 13, 12),
    pair(blush(19, 61, 4.4)),
    nose(61.5, 0.7, "#7a5148"),
  ],
  features: [eyes(13.5, 50), mouth(68, { cleft: true, size: 0.95, ink: "#5c3a38" })],
};

export const moose: Drawing = {
  backdrop: "#5c9490",
  body: [
    pair(
      shape(
        "#f7e2b4",
        "M8 34C10 28 14 26 15 22L14 13Q17 8 20 13L21.5 20L24 13Q28 10 29.5 15L29 23L33.5 19Q38 18 37.5 23L35 29L40 28Q44 30 41.5 34C35 42 22 37 13 40Z",
      ),
    ),
    shoulders("#6f3c28", 27),
    pair(oval("#8a4c30", 26, 45, 10, 5, 12), oval("#dc9f88", 27, 45.3, 6, 2.4, 12)),
    whole("#ad653c", "M0 27C14 27 21.5 34 21.5 46L19 70L0 74"),
    shape("#6f3c28", "M-8 29Q-4 22 0 24Q4 21 8 28Q5 34 2 32Q-1 36 -3 32Q-6 33 -8 29Z"),
    whole("#cf9462", "M0 54C15 54 25 62 25 73C25 85 13 90 0 90"),
    oval("#dfab7c", -4, 59.5, 8, 2.4, -6),
    pair(oval("#6f3c28", 10.5, 68, 2.8, 4, -25)),
  ],
  features: [eyes(10.5, 45, { white: true, size: 0.95 }), mouth(78, { size: 1.1, ink: "#4d281e" })],
};

export const yak: Drawing = {
  backdrop: "#d6e4ee",
  body: [
    whole("#39364c", "M0 40L27 42Q39 62 42 84L30 102L0 102"),
    pair(
      shape("#d9a55c", "M18 41C36 44 44 33 33 16Q31 14 30.6 17C32 26 28 30 18 29Z"),
      oval("#39364c", 33, 47, 9, 4.5, 22),
      line("#4f4c68", 1.8, "M33 66Q35 74 35 82M26 82L26 92"),
    ),
    whole("#575473", "M0 23C18 23 27 34 28 50Q29 64 31 76L24 72L23 86L16 81L12 94L6 88L0 98"),
    whole("#ead9cf", "M0 61C12 61 19 65 19 73C19 82 10 86 0 86"),
    pair(oval("#7d6670", 8, 68.5, 2.8, 2, 30)),
  ],
  features: [
    eyes(14, 53, { white: true, lid: CREAM }),
    mouth(75.5),
    inFront(
      whole("#fbf3e4", "M0 19C14 19 25 26 27 44Q22 42 19.5 37Q19 42 16 45Q12 42 10.5 37Q9 44 6 47L4 41Q3 48 0 53"),
      pair(line("#dccdbb", 1.3, "M4 25Q7 29 7 35M12 25.500Q16 28 17 32")),
    ),
  ],
};

export const bison: Drawing = {
  backdrop: "#e9a67a",
  body: [
    tufted("#4a2f26", [0, 66, 39, 48], 20, 3, "curl"),
    pair(shape(CREAM, "M22 45C36 46 42 36 35 23Q33.5 21 33 24C32 32 29 34 22 34Z")),
    whole("#2f1e1c", "M0 76L14 78Q12 92 0 99"),
    whole("#a4714a", "M0 32C16 32 25 38 25 52C25 64 19 70 17 78L0 84"),
    tufted("#69432e", [0, 31, 21, 9.5], 11, 3, "curl"),
    line("#91613f", 1.4, "M-13 30q2 4 5 1M-2 25q2 4 5 1M7 32q3 3 5 -1"),
    whole("#c59c78", "M0 61C11 61 18 66 18 74C18 82 10 86 0 86"),
    whole("#3b2a2c", "M0 61C7 61 11 62.5 11 66C11 70 5 72 0 72"),
    pair(oval("#170f14", 5.5, 66, 2.4, 1.6, 25)),
  ],
  features: [eyes(14, 53, { white: true, size: 0.95 }), mouth(76, { cleft: true, size: 0.95 })],
};
