use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Seat(pub u8);

impl Seat {
    /// The seats of a table of `count`, in rising order.
    pub fn all(count: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..=u8::MAX).take(count).map(Seat)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The neighbour at a table of `count`.
    pub const fn next(self, direction: Direction, count: usize) -> Seat {
        let last = count.saturating_sub(1) as u8;
        Seat(match direction {
            Direction::Rising if self.0 >= last => 0,
            Direction::Rising => self.0 + 1,
            Direction::Falling if self.0 == 0 => last,
            Direction::Falling => self.0 - 1,
        })
    }
}

/// Some of a table's seats, written as a list in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "Vec<Seat>", from = "Vec<Seat>")]
#[ts(as = "Vec<Seat>")]
pub struct Seats(u16);

impl Seats {
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(u16::BITS as usize).filter(move |seat| self.0 >> seat.0 & 1 != 0)
    }

    /// Moves what each of these seats has in `by_seat` to the next of them in `direction`.
    pub fn pass_round<T>(self, direction: Direction, by_seat: &mut [T]) {
        let count = by_seat.len();
        let mut ring: Vec<_> = self.iter().map(Seat::index).filter(|&at| at < count).collect();
        if direction == Direction::Rising {
            ring.reverse();
        }
        ring.windows(2).for_each(|pair| by_seat.swap(pair[0], pair[1]));
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        let bits = seats.into_iter().filter_map(|seat| 1u16.checked_shl(seat.0.into()));
        Seats(bits.fold(0, |all, bit| all | bit))
    }
}

impl From<Vec<Seat>> for Seats {
    fn from(seats: Vec<Seat>) -> Seats {
        seats.into_iter().collect()
    }
}

impl From<Seats> for Vec<Seat> {
    fn from(seats: Seats) -> Vec<Seat> {
        seats.iter().collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "i8", try_from = "i8")]
#[ts(type = "1 | -1")]
pub enum Direction {
    #[default]
    Rising,
    Falling,
}

impl Direction {
    pub const fn reversed(self) -> Direction {
        match self {
            Direction::Rising => Direction::Falling,
            Direction::Falling => Direction::Rising,
        }
    }
}

impl From<Direction> for i8 {
    fn from(direction: Direction) -> i8 {
        match direction {
            Direction::Rising => 1,
            Direction::Falling => -1,
        }
    }
}

impl TryFrom<i8> for Direction {
    type Error = &'static str;

    fn try_from(sign: i8) -> Result<Self, Self::Error> {
        match sign {
            1 => Ok(Direction::Rising),
            -1 => Ok(Direction::Falling),
            _ => Err("a direction is 1 or -1"),
        }
    }
}
