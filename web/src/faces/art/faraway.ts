import { type Drawing, eyes, mouth, only } from "./features.ts";
import {
  blush,
  CREAM,
  faint,
  INK,
  line,
  nose,
  oval,
  pair,
  shade,
  shape,
  shoulders,
  tufted,
  WHITE,
  whole,
} from "./pen.ts";

export const panda: Drawing = {
  backdrop: "#9dc3a0",
  body: [
    shoulders("#37323f", 38),
    oval("#e9e1d3", 0, 106, 17, 16),
    pair(oval("#37323f", 25, 26, 11.5)),
    whole("#fffaf0", "M0 21C20 21 34 34 37 55C39 74 21 84 0 84"),
    pair(oval("#37323f", 16, 52, 9.5, 12.5, -28), blush(26, 68)),
    nose(63, 1.05),
  ],
  features: [eyes(15, 51, { white: true, lid: WHITE, brow: "#8d8796", size: 1.05 }), mouth(70.5, { cleft: true })],
};

export const koala: Drawing = {
  backdrop: "#fbe6dc",
  body: [
    shoulders("#7f8a9e", 28),
    oval("#e4e4ea", 0, 103, 15, 17),
    pair(tufted("#8792a6", [29, 36, 14, 15], 10, 2.4, "curl"), tufted("#f6eef0", [30, 38, 7.5, 8.5], 7, 2, "curl")),
    whole("#a4aebf", "M0 27C18 27 29 39 31 57C33 75 18 84 0 84"),
    shape("#a4aebf", "M-7 29Q-6 24 -3 22L-1 26Q2 22 6 22L6 29Z"),
    oval("#d5d9e2", 0, 75, 13, 8.5),
    pair(blush(22, 66)),
    whole("#3a3444", "M0 46C6 46 8.5 55 8.5 62C8.5 68 4 70 0 70"),
    faint(0.3, oval(WHITE, -2.6, 53, 1.7, 3.8, 12)),
  ],
  features: [eyes(17, 53, { size: 0.95 }), mouth(73.5, { size: 0.85 })],
};

export const tiger: Drawing = {
  backdrop: "#7c5a8c",
  body: [
    shoulders("#df8c22", 34),
    oval("#f3e2c8", 0, 98, 14, 20),
    pair(shape(INK, "M30 85L18 89L33 92Z"), oval("#e8982a", 26, 26, 10.5), oval(CREAM, 26, 27, 5.6)),
    whole(CREAM, "M0 40L34 46L42 60L38 61L40 69L34 69L33 76Q18 85 0 85"),
    whole("#f9ae35", "M0 22C21 22 34 33 35.5 50C36 66 22 78 0 78"),
    whole(INK, "M0 22L3 22.100L1.6 27L11 28.500L1.5 31.500L1.2 34L8 35.500L1 38L0 42"),
    pair(
      shape(INK, "M33.6 41L24 46L35.3 47.500ZM35.5 53L23 57.500L33.8 60ZM31.5 64L24 65L28 68.500Z"),
      oval(CREAM, 15, 46, 6.8, 7.6),
      oval(CREAM, 7.5, 69, 11, 9.5),
    ),
    oval(CREAM, 0, 76, 12, 8),
    nose(61, 1.05, "#d4646a"),
  ],
  features: [eyes(14.5, 48), mouth(69, { cleft: true, size: 1.15 })],
};

const LEMUR_TAIL = "M14 100C30 94 37 82 39 70Q40.5 62 40.5 52";

export const lemur: Drawing = {
  backdrop: "#d98f7c",
  body: [
    line("#37323f", 10, LEMUR_TAIL),
    `<g stroke-dasharray="6.5" stroke-linecap="butt">${line(CREAM, 10.1, LEMUR_TAIL)}</g>`,
    shoulders("#85828f", 22),
    oval("#e9e1d3", 0, 96, 10, 18),
    pair(shape(CREAM, "M10 31Q19 18 31 20Q35 33 26 46Z"), shape("#85828f", "M17 32Q21 25 27.5 24.5Q29 33 24 39Z")),
    whole("#9b98a5", "M0 27C16 27 27 36 29 50L33 60L28 61L29 67Q16 78 0 80"),
    whole(CREAM, "M0 47C4 39 9 36 15 37C24 39 28 47 27 56C26 68 12 84 0 84"),
    whole("#4b4655", "M0 27Q8 27 13 29.500Q4 34 0 44"),
    pair(shape("#37323f", "M5 58C3 49 8 43 14 43C21 43 24 50 22 56C20 62 10 63 5 58Z")),
    whole("#5f5969", "M0 59C5 59 10 66 10 72C10 78 5 81.5 0 81.5"),
    nose(66.5, 0.85, "#1d1822"),
  ],
  features: [
    eyes(13.3, 52.5, { iris: "#ffb02e", lid: CREAM, brow: INK, size: 1.08 }),
    mouth(73, { size: 0.75, ink: "#1d1822" }),
  ],
};

export const wombat: Drawing = {
  backdrop: "#f1e0a8",
  body: [
    oval("#75665f", 0, 96, 45, 36),
    shade(oval(INK, 0, 76, 32, 14)),
    pair(shape("#84736a", "M15 28Q20 16 29 16Q35 24 32 38Z"), shape("#dba79c", "M21 28Q23 22 28 21Q31 26 29.5 33Z")),
    whole("#9c8a7e", "M0 25C20 25 31 28 35 44C38 54 41 62 38 70C34 82 16 85 0 85"),
    oval("#bfae9f", 0, 69, 19, 14.5),
    pair(blush(28, 62), line("#84736a", 1.5, "M3.5 29L3 33")),
    whole("#463a40", "M0 50C8 50 12 52 12 57C12 63 6 66 0 66"),
    pair(oval("#241c24", 5.5, 59, 2.4, 1.7, -25)),
    faint(0.25, oval(WHITE, -3, 53.2, 4.5, 1.3)),
  ],
  features: [
    eyes(19, 47, { size: 0.88 }),
    mouth(70, { cleft: true, size: 1.1 }),
    only(["calm"], pair(shape(WHITE, "M0.3 72.400Q2 74 4 73.800V77Q4 78 3 78H0.300Z"))),
    only(["grin"], pair(shape(WHITE, "M0.3 70H4V73Q4 74 3 74H0.300Z"))),
  ],
};

export const gecko: Drawing = {
  backdrop: "#f3c4d3",
  body: [
    shape("#3f9f78", "M8 100C34 98 47 82 45 66C44 56 31 55 30 64C30 70 37 71 38 66C41 76 30 87 8 86Z"),
    oval("#f9b04a", 33, 87, 1.8),
    oval("#f9b04a", 40.5, 77, 1.4),
    line("#3f9f78", 5, "M-10 92Q-24 92 -28 78"),
    line("#3f9f78", 3, "M-36 77L-28 78L-34 69M-28 78L-25 69"),
    oval("#8fdba0", -37, 77, 2.8),
    oval("#8fdba0", -34.5, 68.5, 2.8),
    oval("#8fdba0", -24.5, 68.5, 2.8),
    whole("#3f9f78", "M0 60L14 60Q12 80 19 101L0 101"),
    whole("#e4f3b4", "M0 60L7 60Q6 80 10 101L0 101"),
    line("#bfd98c", 1.2, "M-6 82H6M-7 88H7M-8 94H8"),
    pair(shape("#f9b04a", "M6 20L13 14L15 21L22 17L23 24L31 22L30 32Z")),
    whole("#62c48c", "M0 18C16 18 30 24 31 40C32 56 16 75 0 75"),
    pair(oval("#62c48c", 22, 40, 11.5, 12.5)),
    oval("#f9b04a", 0, 26, 2.6),
    oval("#f9b04a", 0, 37, 1.6),
    pair(oval("#f9b04a", 6, 31, 1.8), oval("#2a6f56", 3.4, 54, 0.9, 1.2)),
  ],
  features: [eyes(21, 40, { iris: "#fff0b0", size: 1.5, brow: "#2a6f56" }), mouth(59.5, { size: 1.3, ink: "#1f5140" })],
};
