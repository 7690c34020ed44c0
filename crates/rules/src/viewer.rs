use serde::Serialize;

use crate::Seat;

/// Whoever is shown a round: a [`Seat`], or a [`Watcher`]. A view keeps its viewer's type, so what
/// needs a seat, as a bot does, cannot be handed a watcher's.
pub trait Viewer: Copy {
    fn seat(self) -> Option<Seat>;
}

/// A viewer with no seat, who sees what the whole table sees. On the wire it is `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Watcher;

impl Viewer for Seat {
    fn seat(self) -> Option<Seat> {
        Some(self)
    }
}

impl Viewer for Watcher {
    fn seat(self) -> Option<Seat> {
        None
    }
}

/// For where one type must serve both.
impl Viewer for Option<Seat> {
    fn seat(self) -> Option<Seat> {
        self
    }
}
