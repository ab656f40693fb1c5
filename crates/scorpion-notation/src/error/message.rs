//! What is wrong, in words.

use alloc::format;
use alloc::string::{String, ToString};

use scorpion_core::{BuildRule, DealIdError, Game, LayoutError};

use super::{ParseErrorKind, Setting, face_down};

impl ParseErrorKind {
    pub(super) fn message(self, found: &str, setting: &Setting) -> String {
        let missing_or = |what: &str| match found {
            "" => format!("{what} is missing"),
            _ => format!("`{found}` is not {what}"),
        };
        match self {
            Self::Empty => "the input is empty".into(),
            Self::TooLarge => "the input is larger than 1 MiB".into(),
            Self::TooManyMoves => format!("there are more than {} moves", Game::MAX_MOVES),
            Self::Binary => "the input is binary data, not text".into(),
            Self::Encoding => "the text is neither UTF-8 nor UTF-16".into(),
            Self::Unrecognized => missing_or("a deal id, position, view, board or record"),
            Self::Picture => "this is the picture of a game, which cannot be read back".into(),
            Self::NotARecord => "this is not a record".into(),
            Self::NotATable => "this is not the position, view or board that is asked for".into(),
            Self::TrailingText => format!("unexpected `{found}` at the end"),
            Self::AmbiguousTitle => match setting.rules {
                Some(rules) => format!(
                    "the title `{found}` names the rules {rules}, but the game below it does not"
                ),
                None => format!("`{found}` may be a title or a part of the game"),
            },
            Self::Card(_) => missing_or("a card"),
            Self::Suit => missing_or("a suit"),
            Self::Move => missing_or("a move"),
            Self::Destination => missing_or("a card or column to move to"),
            Self::CardAlone => format!("`{found}` has no destination, which a list needs"),
            Self::IllegalMove { number, reason } => {
                let reason = setting
                    .view
                    .as_ref()
                    .map_or(reason.to_string(), |view| view.explain(reason).to_string());
                format!("move {number}, `{found}`, is illegal: {reason}")
            }
            Self::DealId(DealIdError::Ambiguous { number }) => {
                format!("`{found}` is ambiguous: it may be `pysol:{number}` or `{number}`")
            }
            Self::DealId(_) => missing_or("a deal id"),
            Self::Rules(_) => missing_or("a rule set"),
            Self::RulesConflict { found, expected } => {
                format!("the rule sets {found} and {expected} disagree")
            }
            Self::Blank => "a column or the reserve is left blank".into(),
            Self::FaceDownOnFaceUp => format!("`{found}` is face down, but lies on a face-up card"),
            Self::Bracket => format!("this `{found}` has no partner"),
            Self::MissingColumn(column) => format!("column {column} is missing"),
            Self::MissingReserve => "the reserve is missing".into(),
            Self::Layout(error) => match (error, setting.rules) {
                (LayoutError::WrongCards { doubled, .. }, Some(rules))
                    if rules.build() == BuildRule::AlternateColor && !doubled.is_empty() =>
                {
                    format!("under {rules} the deck stays 52 different cards; {error}")
                }
                (_, Some(rules)) if !setting.face_down.is_empty() => {
                    face_down::message(&setting.face_down, rules)
                }
                _ => error.to_string(),
            },
            Self::MissingKey => format!("the line `{found}` has no key"),
            Self::UnknownKey => format!("`{found}` is not a key here"),
            Self::RepeatedKey => format!("`{found}` is given twice"),
            Self::MissingOrigin => "the moves need a deal or a board above them".into(),
            Self::TwoOrigins => "the record has both `deal:` and `position:`".into(),
            Self::Version => missing_or("a record version"),
            Self::NewerVersion => {
                format!("this record is version {found}, written by a newer release")
            }
            Self::OtherGame => format!("the title `{found}` names a game with no rule set here"),
            Self::PysolTitle => {
                format!("the title `{found}` points to PySolFC, but the deal id has no `pysol:`")
            }
            Self::Json => "this is JSON, which is not read as a game".into(),
            Self::SuitFirst => format!("`{found}` has its suit first, and then its rank"),
            Self::Mark => format!("`{found}` is neither a card nor a known mark"),
            Self::RowsOrColumns => "nothing tells whether these lines are rows or columns".into(),
            Self::Misaligned => format!("`{found}` is not clearly in one of the seven columns"),
            Self::Gap => format!("`{found}` follows an empty place in its column"),
            Self::DeckSize { found } => format!("a deck has 52 cards, and this one has {found}"),
            Self::OpenComment => "this comment is not closed".into(),
            Self::MoveNumber => format!("the move number {found} is out of order"),
            Self::Variation => "a variation in brackets is not read".into(),
            Self::ColumnsFromZero => {
                format!("`{found}` counts columns from 1, but the board's labels start at 0")
            }
            Self::Place => missing_or("the place of a face-up card"),
            Self::Names => missing_or("a list of one to six cards"),
            Self::ShownCard { number, reason } => format!("move {number}, `{found}`: {reason}"),
            Self::FacesOfOtherRules { rules } => {
                let suits =
                    if rules.build() == BuildRule::AnySuit { "one-suit" } else { "two-suits" };
                format!("the cards are doubled, as they are drawn under `+{suits}`")
            }
            Self::TooManyTwins { face, most } => format!("{face} is there more than {most} times"),
            Self::DeckOrder => format!("`{found}` is not dealt face up or down as it is marked"),
        }
    }
}
