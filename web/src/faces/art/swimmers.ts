import { bill, type Drawing, eye, eyes, inFront, mouth, only } from "./features.ts";
import { blush, CREAM, faint, line, nose, oval, pair, shape, WHITE, waves, whole } from "./pen.ts";

export const seal: Drawing = {
  backdrop: "#47698a",
  body: [
    whole("#cfd9e2", "M0 40L29 50Q30 76 36 100L0 100"),
    whole("#eef2f5", "M0 19C19 19 31 32 32 51C33 68 19 77 0 77"),
    oval("#b4c1cf", 12, 27, 2.8, 2, 25),
    oval("#b4c1cf", 19.5, 32, 1.8),
    oval("#b4c1cf", 5, 24.5, 1.3),
    pair(
      oval("#b4c1cf", 12, 37, 2.6, 1.6),
      blush(23, 58),
      oval("#d5dde6", 6, 60.5, 8.5, 7),
      line("#8696a9", 1, "M13 60L27 63M12 63L24 69"),
    ),
    nose(55, 0.9),
    waves("#7fb5cf", 87),
  ],
  features: [eyes(15, 47, { size: 1.22, brow: "#66768a" }), mouth(62, { cleft: true, size: 0.95 })],
};

export const walrus: Drawing = {
  backdrop: "#c4ebe2",
  body: [
    whole("#a56a64", "M0 30L28 42C38 56 44 74 46 100L0 100"),
    pair(line("#8b5554", 1.6, "M22 84Q31 81 36 74M23 92Q32 90 37 85")),
    whole("#c0857a", "M0 16C18 16 28 28 31 46C36 68 22 81 0 81"),
    line("#a56a64", 1.5, "M-8 24Q0 21.5 8 24M-5 28.500Q0 27 5 28.5"),
  ],
  features: [
    eyes(14, 40, { size: 0.9 }),
    mouth(69.5, { size: 0.9 }),
    inFront(
      pair(
        shape(CREAM, "M9 64L19 63C20 76 18 87 14.5 94Q13.3 95.5 12.7 93.500C10 84 9 74 9 64Z"),
        oval("#edc7a9", 12, 58, 14.5, 10.5, 14),
        line("#b27d6c", 1.5, "M10 58v.1M16 56v.1M21 59v.1M15 62v.1M20 64v.1"),
      ),
      nose(50, 1.05, "#553540"),
    ),
  ],
};

export const dolphin: Drawing = {
  backdrop: "#f8d9b4",
  body: [
    shape("#3f83b8", "M-14 28C-20 18 -29 16 -37 19C-32 25 -32 34 -33 44Z"),
    shape("#58a3d6", "M-44 100C-48 56 -30 21 2 21C19 21 29 33 29 48L26 62C14 70 6 82 6 100Z"),
    shape("#e3f2f8", "M-18 100C-18 78 -10 62 6 59L26 60C22 72 8 76 6 100Z"),
    shape("#3f83b8", "M-22 68C-12 70 -8 80 -9 89C-19 87 -26 78 -22 68Z"),
    faint(0.45, line(WHITE, 2.6, "M4 27Q14 28 19 34")),
    blush(-7, 55),
    waves("#8ccfd8", 89),
  ],
  features: [
    bill({
      hinge: [6, 59],
      opens: 17,
      throat: [34, 59],
      lower: [shape("#e3f2f8", "M4 58L43 57.500C44 63 36 66 26 67Q14 69 4 68Z")],
      upper: [shape("#58a3d6", "M4 50L28 44Q29.5 50 38 51C46 52 47 58 41 59Q22 62 4 59Z")],
    }),
    only(["calm", "grin"], line("#25527c", 1.7, "M1.5 55Q4 59.5 12 60.2")),
    only(["calm"], line("#25527c", 1.7, "M12 60.200Q26 61.5 41 59")),
    only(["flinch", "nervous", "sad"], line("#25527c", 1.7, "M2 64Q5 59.5 12 60Q26 61.5 41 59")),
    eye(3, 44, -1, { size: 1.15 }),
  ],
};
