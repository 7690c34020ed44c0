use std::ops::RangeInclusive;

/// Why a room said no. Whatever was refused has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("You have no seat in this room.")]
    NotSeated,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("Every seat at this table is taken.")]
    RoomFull,
    #[error("A round is being played. Try again when it ends.")]
    RoundInProgress,
    #[error(
        "During a round, a bot can take over only once a player has been offline for 30 seconds."
    )]
    StillPlaying,
    #[error("Fill the open seats first, with guests or bots.")]
    SeatsOpen,
    #[error("The host has given your seat to someone else.")]
    Removed,
    #[error("That move came too late; the game has moved on.")]
    StaleStep,
    #[error("There is no round to play again yet.")]
    NothingToRematch,
    #[error("There is no such seat at this table.")]
    NoSuchSeat,
    #[error("You cannot change your own seat.")]
    OwnSeat,
    #[error("A table has {} to {} seats.", .0.start(), .0.end())]
    SeatCount(RangeInclusive<usize>),
    #[error("A turn lasts from {} to {} seconds, or has no clock.", .0.start(), .0.end())]
    TurnLength(RangeInclusive<u32>),
    #[error("This is a solo game: it has no chat, reactions, hints or seat changes.")]
    Solo,
    #[error("The cards could not be shuffled. Try again in a moment.")]
    NoDeck,
    #[error("`hand_size` is from {} to {} cards.", .0.start(), .0.end())]
    HandSize(RangeInclusive<u8>),
    #[error("A `goal` is from {} to {} points, or null for none.", .0.start(), .0.end())]
    Goal(RangeInclusive<u32>),
    #[error("The host has turned chat off at this table.")]
    ChatOff,
    #[error("The host has turned reactions off at this table.")]
    ReactionsOff,
    #[error("The host has paused the game.")]
    Paused,
    #[error("No round is being played.")]
    NoRound,
    #[error("This table is closed to watchers.")]
    NotWatchable,
    #[error("This table has as many watchers as it can take.")]
    GalleryFull,
    #[error("That person is not waiting here any more.")]
    NoSuchWatcher,
    #[error("Somebody is using that seat.")]
    SeatInUse,
    #[error("Nobody gets a second hand in one round.")]
    SecondHand,
    #[error("You can only deal again when you are the only person at the table.")]
    NotAlone,
    #[error("That card is not in this table's deck.")]
    ForeignCard,
    #[error("Someone else at this table is that animal.")]
    AnimalTaken,
    #[error("Hints are only for someone who is the only person at the table.")]
    HintInCompany,
    #[error(transparent)]
    Rules(#[from] wild8_rules::Refusal),
}
