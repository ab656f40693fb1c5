//! What would be right, in words.

use alloc::format;
use alloc::string::{String, ToString};

use scorpion_core::{BuildRule, DealId, DealIdError, IllegalMove, LayoutError, ParseCardError};

use super::{ParseErrorKind, Setting, face_down};

/// The end of the help for any board that is refused.
pub(super) const GOOD_BOARD: &str = "; a good board has lines like `1: XX XX XX AD 3H 4D 5C` \
    and `reserve: XX XX XX`, with `XX` for each hidden card";

impl ParseErrorKind {
    pub(super) fn help(self, found: &str, setting: &Setting) -> String {
        let rules = setting.rules.unwrap_or_default();
        let text = match self {
            Self::MissingReserve if !setting.face_down.is_empty() => {
                return face_down::help_without_reserve(&setting.face_down, rules);
            }
            _ if !setting.face_down.is_empty() => {
                return face_down::help(&setting.face_down, rules);
            }
            Self::Card(cause) => return format!("a card is written like `TH`; {cause}"),
            Self::Suit => return ParseCardError::Suit.to_string(),
            Self::DealId(cause) => return deal_id_help(cause, found),
            Self::Rules(cause) => return cause.to_string(),
            Self::Empty | Self::Unrecognized | Self::Binary => {
                "a game is a deal id such as `3`, or a position, view, board or record as text"
            }
            Self::TooLarge | Self::TooManyMoves => "a record holds at most 1 MiB and 100000 moves",
            Self::Encoding => "save the file as UTF-8",
            Self::Picture => {
                "`scorpion show --board` prints a form that can; add `--reveal` to play on it"
            }
            Self::NotARecord | Self::MissingOrigin | Self::TwoOrigins => {
                "a record says once where it starts, with a line such as `deal: 3`"
            }
            Self::NotATable => "a position is one line; a board has a line for each column",
            Self::TrailingText => "remove it, or start it with `# ` to make it a comment",
            Self::AmbiguousTitle if setting.rules.is_some() => {
                return format!(
                    "add the line `rules: {rules}`, or start the title with `# ` to play scorpion"
                );
            }
            Self::AmbiguousTitle => {
                "a text holds one game, with its keys below any `scorpion-record`; start a title with `# `"
            }
            Self::Move | Self::CardAlone => "a move is written like `6H-7H`, `KS-5` or `deal`",
            Self::Destination => "after the hyphen comes a card, or a column from 1 to 7 or A to G",
            Self::IllegalMove { reason: IllegalMove::ReserveAlreadyDealt, .. }
                if rules.no_reserve() =>
            {
                "under `+no-reserve`, a game has no `deal`"
            }
            Self::IllegalMove { reason, .. } => move_help(reason, rules.build()),
            Self::Names | Self::ShownCard { .. } => {
                "a move names the cards that it shows, in order, as in `AD-2D=2C` or `deal=QH4D8D`"
            }
            Self::OpenComment => {
                "a comment among moves ends in `}`, and has neither `{` nor `# ` inside"
            }
            Self::MoveNumber => "list every move, in the order that it is played",
            Self::Variation => "remove it, or put it in `{` and `}` to make it a comment",
            Self::ColumnsFromZero => "number the columns from 1, in the board and in its moves",
            Self::Place => "a place is written like `9S (column 3)` or `9S (column 3, row 5)`",
            Self::FacesOfOtherRules { rules } => {
                return format!("name those rules, as in `rules: {rules}`");
            }
            Self::TooManyTwins { .. } => "one suit has each card four times, and two suits twice",
            Self::RulesConflict { .. } => "name the rules once, or the same in both places",
            Self::Blank => "write `_` for an empty column or a dealt reserve",
            Self::FaceDownOnFaceUp => "a column starts with its face-down cards",
            Self::Bracket | Self::Mark => "face-down cards stand in brackets: `(KD 4H JH) AD 3H`",
            Self::MissingColumn(_) => {
                "a board has the lines `1:` to `7:`, with `_` for an empty one"
            }
            Self::MissingReserve => "give its three cards after the columns, or `_` if it is dealt",
            Self::Layout(error) => layout_help(error, rules.build()),
            Self::MissingKey | Self::UnknownKey => {
                "a record has `deal: 3` or `position:`, and `rules:`, `moves:`, `undone:` and `x-...:`; \
                 a board has `1:` to `7:`, `reserve:`, `rules:` and `cleared:`"
            }
            Self::RepeatedKey => "keep one of the two",
            Self::Version => "a record starts with `scorpion-record 1`",
            Self::NewerVersion => "open it with a newer release; this one reads version 1",
            Self::OtherGame => "to play its cards under other rules, name those in a `rules:` line",
            Self::PysolTitle => {
                "write `pysol:N` for PySolFC's game, or start the title with `# ` for our own deal"
            }
            Self::Json => "write the cards as text, with a line for each column",
            Self::SuitFirst => "write the rank first, as in `KD`, and face-down cards as `(KD)`",
            Self::RowsOrColumns => {
                "start columns with `1:` to `7:`, or put the line `1 2 3 4 5 6 7` above rows \
                 that have no numbers; face-down cards stand in brackets or are `XX`"
            }
            Self::Misaligned | Self::Gap => {
                "a row has seven cells, with `XX` for a hidden card and `_` where a column has ended"
            }
            Self::DeckSize { .. } | Self::DeckOrder => {
                "a deck is dealt row by row; for columns, write the lines `1:` to `7:` and `reserve:`"
            }
        };
        text.into()
    }
}

fn deal_id_help(cause: DealIdError, found: &str) -> String {
    match (cause, format!("pysol:{found}").parse::<DealId>()) {
        (DealIdError::Ambiguous { .. }, _) | (_, Err(_)) => cause.to_string(),
        (_, Ok(id)) => format!("PySolFC's game of that number is written `{id}`"),
    }
}

fn move_help(reason: IllegalMove, build: BuildRule) -> &'static str {
    match reason {
        IllegalMove::NotFaceUp { .. } => "only a card that lies face up in a column can move",
        IllegalMove::OnlyKing { .. } => "under the `wasp` rules, an empty column takes any card",
        IllegalMove::ReserveAlreadyDealt => "a game has one `deal`",
        IllegalMove::ReserveTooEarly { .. } => "play the other moves first",
        IllegalMove::AlreadyWon => "end the list at the winning move",
        _ => match build {
            BuildRule::SameSuit => {
                "a card goes on the exposed, next higher card of its suit in another column"
            }
            BuildRule::SameColor => {
                "a card goes on an exposed, next higher card of its colour in another column"
            }
            BuildRule::AlternateColor => {
                "a card goes on an exposed, next higher card of the other colour in another column"
            }
            _ => "a card goes on an exposed, next higher card in another column",
        },
    }
}

fn layout_help(error: LayoutError, build: BuildRule) -> &'static str {
    let has_doubled =
        matches!(error, LayoutError::WrongCards { doubled, .. } if !doubled.is_empty());
    match error {
        LayoutError::ColumnCount { .. } => "join the columns with `/`, with `_` for an empty one",
        LayoutError::EndsFaceDown { .. } => "write the last card of the column face up",
        LayoutError::UnclearedRun { .. } => "leave the run out, or add `+keep-runs` to the rules",
        LayoutError::ReserveSize { expected: 0, .. } => {
            "put its cards on columns 1 to 3, or leave `+no-reserve` out of the rules"
        }
        LayoutError::ReserveSize { .. } => "give all its cards, or `_` if it is dealt",
        LayoutError::ClearedUnderKeepRuns => "leave out `cleared:`, or `+keep-runs`",
        LayoutError::ClearedCardOnTable { .. }
        | LayoutError::ClearedCardsNotRuns { .. }
        | LayoutError::ClearedCardsUnknown => {
            "`cleared:` names all thirteen cards of each cleared run, as in `cleared:KSQCJS...`"
        }
        LayoutError::AmbiguousCleared | LayoutError::ClearedSuitOnTable { .. } => {
            "`cleared:` names the suits that have left the table, as in `cleared:CH`"
        }
        LayoutError::UnknownCards => "name the cards that are written as `XX`",
        _ if has_doubled && build == BuildRule::AnySuit => {
            "write each of the 52 cards once, or all of them as spades"
        }
        _ if has_doubled && build == BuildRule::SameColor => {
            "write each of the 52 cards once, or all of them as spades and hearts"
        }
        _ if build == BuildRule::SameSuit => {
            "each card is there exactly once, unless its whole suit is cleared"
        }
        _ => "each card is there exactly once, unless its whole run is cleared",
    }
}
