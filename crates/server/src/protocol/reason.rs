use serde::Serialize;
use ts_rs::TS;
use wild8_rules::Restriction;

use super::ErrorCode;

/// The exact cause of a refusal, with the values that a sentence about it needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
pub enum Reason {
    NotSeated,
    NotHost,
    RoomFull,
    RoundInProgress,
    StillPlaying {
        seconds: u64,
    },
    SeatsOpen,
    Removed,
    StaleStep,
    NothingToRematch,
    NoSuchSeat,
    OwnSeat,
    SeatCount {
        min: usize,
        max: usize,
    },
    TurnLength {
        min: u32,
        max: u32,
    },
    HandSize {
        min: u8,
        max: u8,
    },
    Goal {
        min: u32,
        max: u32,
    },
    Solo,
    ChatOff,
    ReactionsOff,
    NoDeck,
    Paused,
    NoRound,
    NotWatchable,
    GalleryFull,
    NoSuchWatcher,
    SeatInUse,
    SecondHand,
    NotAlone,
    AlreadySeated,
    AnimalTaken,
    HintInCompany,

    NotYourTurn,
    CannotPass,
    CannotCall,
    CannotCatch,
    CannotChallenge,
    CannotSwap,
    CannotNameColor,
    ColorMissing,
    ColorNotWild,

    NameEmpty,
    NameTooLong {
        max: usize,
    },
    NameUnprintable,
    NameProfane,
    NameContact,
    NameUnkind,
    NamePersonal,
    NameReserved,
    MessageEmpty,
    MessageTooLong {
        max: usize,
    },
    MessageUnprintable,
    MessageProfane,
    MessageReport,
    MessageContact,
    MessageInsult,
    MessageThreat,
    MessageHandle,
    MessageWhereabouts,

    TooManyPlayers {
        seconds: u64,
    },
    TooManyRooms {
        seconds: u64,
    },
    TooManyWrongCodes {
        seconds: u64,
    },
    TooManyCommands {
        seconds: u64,
    },
    TooManyReactions {
        seconds: u64,
    },
    TooManyMessages {
        seconds: u64,
    },
    TooManyTries {
        seconds: u64,
    },
    LobbyBusy {
        seconds: u64,
    },
    TooManyTabs,
    TooManyConnections,

    RoomNotFound,
    DatabaseDown,
    ServerFull,
    RoomNewer,
    RoomDamaged,
    NoToken,
    OtherSite,
    LobbyOff,
    LobbyChatOnly,
    NotASocket,
    NotUnderstood {
        detail: String,
    },
    NoSuchRoute,
    WrongMethod,
    BodyTooBig,
    BodyCutShort,
    BodyTooSlow,

    #[serde(untagged)]
    Rule(Restriction),
}

impl Reason {
    pub(super) fn code(&self) -> ErrorCode {
        use Reason::*;
        match self {
            NoSuchSeat
            | OwnSeat
            | SeatCount { .. }
            | TurnLength { .. }
            | HandSize { .. }
            | Goal { .. }
            | Solo
            | NoSuchWatcher
            | AlreadySeated
            | AnimalTaken
            | ColorMissing
            | ColorNotWild
            | NameEmpty
            | NameUnprintable
            | MessageEmpty
            | MessageUnprintable
            | LobbyChatOnly
            | NotASocket
            | NotUnderstood { .. }
            | NoSuchRoute
            | WrongMethod
            | BodyCutShort
            | BodyTooSlow => ErrorCode::BadRequest,
            NoToken => ErrorCode::Unauthorized,
            RoomNotFound => ErrorCode::RoomNotFound,
            Paused => ErrorCode::Paused,
            RoomFull | GalleryFull | SeatInUse => ErrorCode::RoomFull,
            RoundInProgress | StillPlaying { .. } | SecondHand | NotAlone => {
                ErrorCode::RoundInProgress
            }
            NotSeated => ErrorCode::NotSeated,
            NotHost => ErrorCode::NotHost,
            SeatsOpen => ErrorCode::SeatsOpen,
            StaleStep => ErrorCode::StaleStep,
            NotYourTurn => ErrorCode::NotYourTurn,
            Rule(_) | CannotPass | CannotCall | CannotCatch | CannotChallenge | CannotSwap
            | CannotNameColor | NothingToRematch | NoRound => ErrorCode::IllegalMove,
            NameTooLong { .. } | MessageTooLong { .. } | BodyTooBig => ErrorCode::TooLong,
            Removed | NameProfane | NameContact | NameUnkind | NamePersonal | NameReserved
            | MessageProfane | MessageContact | MessageInsult | MessageThreat | MessageHandle
            | MessageWhereabouts | MessageReport | OtherSite | LobbyOff | ChatOff
            | ReactionsOff | NotWatchable | HintInCompany => ErrorCode::Blocked,
            TooManyPlayers { .. }
            | TooManyRooms { .. }
            | TooManyWrongCodes { .. }
            | TooManyCommands { .. }
            | TooManyReactions { .. }
            | TooManyMessages { .. }
            | TooManyTries { .. }
            | LobbyBusy { .. }
            | TooManyTabs
            | TooManyConnections => ErrorCode::RateLimited,
            NoDeck | DatabaseDown | ServerFull | RoomNewer | RoomDamaged => ErrorCode::Unavailable,
        }
    }
}
