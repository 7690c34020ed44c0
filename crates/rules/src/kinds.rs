//! Every different card. A row's place is the card's index, and its name and letters are on the
//! wire and in stored games, so rows are only ever added at the end.

use crate::{
    Color::{self, Blue, Green, Red, Yellow},
    Face::{self, *},
};

pub struct Kind {
    pub name: &'static str,
    /// How a stored pile writes it.
    pub letters: [u8; 2],
    pub color: Option<Color>,
    pub face: Face,
}

const fn colored(name: &'static str, letters: &[u8; 2], color: Color, face: Face) -> Kind {
    Kind { name, letters: *letters, color: Some(color), face }
}

const fn wild(name: &'static str, letters: &[u8; 2], face: Face) -> Kind {
    Kind { name, letters: *letters, color: None, face }
}

pub const KINDS: &[Kind] = &[
    colored("red-0", b"r0", Red, Number(0)),
    colored("red-1", b"r1", Red, Number(1)),
    colored("red-2", b"r2", Red, Number(2)),
    colored("red-3", b"r3", Red, Number(3)),
    colored("red-4", b"r4", Red, Number(4)),
    colored("red-5", b"r5", Red, Number(5)),
    colored("red-6", b"r6", Red, Number(6)),
    colored("red-7", b"r7", Red, Number(7)),
    colored("red-8", b"r8", Red, Number(8)),
    colored("red-9", b"r9", Red, Number(9)),
    colored("red-skip", b"rS", Red, Skip),
    colored("red-reverse", b"rR", Red, Reverse),
    colored("red-draw2", b"rD", Red, DrawTwo),
    colored("yellow-0", b"y0", Yellow, Number(0)),
    colored("yellow-1", b"y1", Yellow, Number(1)),
    colored("yellow-2", b"y2", Yellow, Number(2)),
    colored("yellow-3", b"y3", Yellow, Number(3)),
    colored("yellow-4", b"y4", Yellow, Number(4)),
    colored("yellow-5", b"y5", Yellow, Number(5)),
    colored("yellow-6", b"y6", Yellow, Number(6)),
    colored("yellow-7", b"y7", Yellow, Number(7)),
    colored("yellow-8", b"y8", Yellow, Number(8)),
    colored("yellow-9", b"y9", Yellow, Number(9)),
    colored("yellow-skip", b"yS", Yellow, Skip),
    colored("yellow-reverse", b"yR", Yellow, Reverse),
    colored("yellow-draw2", b"yD", Yellow, DrawTwo),
    colored("green-0", b"g0", Green, Number(0)),
    colored("green-1", b"g1", Green, Number(1)),
    colored("green-2", b"g2", Green, Number(2)),
    colored("green-3", b"g3", Green, Number(3)),
    colored("green-4", b"g4", Green, Number(4)),
    colored("green-5", b"g5", Green, Number(5)),
    colored("green-6", b"g6", Green, Number(6)),
    colored("green-7", b"g7", Green, Number(7)),
    colored("green-8", b"g8", Green, Number(8)),
    colored("green-9", b"g9", Green, Number(9)),
    colored("green-skip", b"gS", Green, Skip),
    colored("green-reverse", b"gR", Green, Reverse),
    colored("green-draw2", b"gD", Green, DrawTwo),
    colored("blue-0", b"b0", Blue, Number(0)),
    colored("blue-1", b"b1", Blue, Number(1)),
    colored("blue-2", b"b2", Blue, Number(2)),
    colored("blue-3", b"b3", Blue, Number(3)),
    colored("blue-4", b"b4", Blue, Number(4)),
    colored("blue-5", b"b5", Blue, Number(5)),
    colored("blue-6", b"b6", Blue, Number(6)),
    colored("blue-7", b"b7", Blue, Number(7)),
    colored("blue-8", b"b8", Blue, Number(8)),
    colored("blue-9", b"b9", Blue, Number(9)),
    colored("blue-skip", b"bS", Blue, Skip),
    colored("blue-reverse", b"bR", Blue, Reverse),
    colored("blue-draw2", b"bD", Blue, DrawTwo),
    wild("wild", b"wW", Wild),
    wild("wild-draw4", b"wF", WildDrawFour),
    colored("red-draw4", b"rF", Red, DrawFour),
    colored("red-skip-all", b"rE", Red, SkipAll),
    colored("red-discard-all", b"rA", Red, DiscardAll),
    colored("yellow-draw4", b"yF", Yellow, DrawFour),
    colored("yellow-skip-all", b"yE", Yellow, SkipAll),
    colored("yellow-discard-all", b"yA", Yellow, DiscardAll),
    colored("green-draw4", b"gF", Green, DrawFour),
    colored("green-skip-all", b"gE", Green, SkipAll),
    colored("green-discard-all", b"gA", Green, DiscardAll),
    colored("blue-draw4", b"bF", Blue, DrawFour),
    colored("blue-skip-all", b"bE", Blue, SkipAll),
    colored("blue-discard-all", b"bA", Blue, DiscardAll),
    wild("wild-reverse-draw4", b"wR", WildReverseDrawFour),
    wild("wild-draw6", b"w6", WildDrawSix),
    wild("wild-draw10", b"wT", WildDrawTen),
    wild("wild-roulette", b"wO", WildRoulette),
];
