use alloc::string::{String, ToString};

use scorpion_notation::Notice;
use serde::Serialize;

/// Something that the reader of a text had to assume, and that its writer may not have meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainNotice {
    /// The permanent name of its kind. Later releases may add others.
    #[serde(rename = "type")]
    #[cfg_attr(test, tsify(type = "NoticeType"))]
    pub kind: &'static str,
    /// What was assumed, in words.
    pub text: String,
    /// What to write if that is wrong.
    pub help: &'static str,
}

const KINDS: &[(Notice, &str)] = &[
    (Notice::NothingFaceDown, "nothing-face-down"),
    (Notice::NothingFaceDownInGrid, "nothing-face-down-in-grid"),
    (Notice::ShortRows, "short-rows"),
    (Notice::LowerCaseIsFaceDown, "lower-case-is-face-down"),
    (Notice::LowerCaseIsFaceUp, "lower-case-is-face-up"),
    (Notice::LinesAreColumns, "lines-are-columns"),
    (Notice::LinesAreRows, "lines-are-rows"),
    (Notice::DeckDealtByRows, "deck-dealt-by-rows"),
    (Notice::TitleDropped, "title-dropped"),
    (Notice::TitleAboveDealNumber, "title-above-deal-number"),
    (Notice::ReadAsFaces, "read-as-faces"),
    (Notice::MemoryDamaged, "memory-damaged"),
    (Notice::MovesInComment, "moves-in-comment"),
    (Notice::ColumnsFromZero, "columns-from-zero"),
];

const OTHER: &str = "other";

impl PlainNotice {
    /// The name of every kind.
    pub fn kinds() -> impl Iterator<Item = &'static str> {
        KINDS.iter().map(|&(_, kind)| kind).chain([OTHER])
    }
}

impl From<Notice> for PlainNotice {
    fn from(notice: Notice) -> Self {
        let kind = KINDS.iter().find(|&&(it, _)| it == notice).map_or(OTHER, |&(_, kind)| kind);
        Self { kind, text: notice.to_string(), help: notice.help() }
    }
}
