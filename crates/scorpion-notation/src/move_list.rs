use alloc::vec::Vec;
use core::convert::Infallible;
use core::fmt;
use core::ops::Deref;
use core::str::FromStr;

use scorpion_core::{FollowedGame, Game, Knowledge, Move, ShowError, View};

use crate::input::{Holding, reading};
use crate::move_text::{Intent, Reader, Written};
use crate::{Kind, MoveText, ParseError, Parsed, lines};

/// A list of moves, read without a position. It derefs to a slice of [`MoveText`].
///
/// Moves are separated by white space or commas. Numbers such as `12.` must be in order. Marks such
/// as `!?` and `{comments}` are skipped. Since `8H 9H` could be one move or two, each move needs its hyphen or
/// its `to`, unless the list has one move to a line. To play a list, use [`play_moves`].
///
/// ```
/// use scorpion_notation::MoveList;
///
/// let list: MoveList = "1. 4c -> 5c, 2. Reserve, 3. k♠-e".parse()?;
/// assert_eq!(list.to_string(), "4C-5C deal KS-5");
/// # Ok::<(), scorpion_notation::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct MoveList(pub(crate) Vec<MoveText>);

impl MoveList {
    /// The error of [`play_moves`], for a caller who plays the list in `text` by itself, and whose
    /// `view` refused the move of this `number`, from 1.
    pub fn refused(text: &str, number: usize, reason: ShowError, view: &View) -> ParseError {
        let Err(error) = reading::<Infallible>(text, Holding::Moves, |text| {
            let list = read_list(lines::lines(text), Game::MAX_MOVES)?;
            let written = list.get(number.wrapping_sub(1)).map_or(text, |written| written.text);
            Err(refusal(number, reason).at(written).in_view(view))
        });
        error
    }
}

impl Deref for MoveList {
    type Target = [MoveText];

    fn deref(&self) -> &[MoveText] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a MoveText;
    type IntoIter = core::slice::Iter<'a, MoveText>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl FromIterator<Move> for MoveList {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().map(MoveText::from).collect())
    }
}

impl From<&[Move]> for MoveList {
    fn from(moves: &[Move]) -> Self {
        moves.iter().copied().collect()
    }
}

/// The moves with spaces between them, or one to a line if one of them is a card alone.
impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.split_first() else { return Ok(()) };
        write!(f, "{first}")?;
        let has_lone_card = self.iter().any(|mv| matches!(mv.intent, Intent::Alone(_)));
        rest.iter().try_for_each(|mv| write!(f, "{}{mv}", if has_lone_card { '\n' } else { ' ' }))
    }
}

impl FromStr for MoveList {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        reading(text, Holding::Moves, |text| {
            let written = read_list(lines::lines(text), Game::MAX_MOVES)?;
            Ok(Self(written.into_iter().map(|written| written.mv).collect()))
        })
    }
}

/// Reads a [list of moves](MoveList) and plays it: all of it, or nothing. The cards that a move
/// names are checked.
///
/// # Errors
///
/// If the text is no list, a move is illegal or names a wrong card, or the game would have too
/// many moves. The game then has the moves that it had. The error may tell of a card that the list
/// showed on its way, so those count as seen.
pub fn play_moves(game: &mut Game, text: &str) -> Result<(), ParseError> {
    reading(text, Holding::Moves, |text| {
        let list = read_list(lines::lines(text), Game::MAX_MOVES - game.moves().len())?;
        // A rehearsal, so that a late fault leaves the game and its undone moves alone.
        let mut tried = Game::from_position(*game.position());
        if let Err(fault) = play_list(&mut tried, &list, false) {
            game.reveal(!tried.knowledge().unknown_cards());
            return Err(fault);
        }
        play_list(game, &list, false)
    })
}

pub(crate) fn read_list<'a>(
    lines: impl IntoIterator<Item = &'a str>,
    most: usize,
) -> Parsed<'a, Vec<Written<'a>>> {
    let lines: Vec<_> = lines.into_iter().collect();
    let read = |one_to_a_line| Reader::new(lines.iter().copied(), one_to_a_line).all(most);
    let is_pair = |written: &Written<'_>| written.mv.cards().count() == 2;
    read(false).or_else(|fault| match read(true) {
        // A single line does not show that the list has one move to a line.
        Ok(list)
            if lines.len() == 1 && fault.kind == Kind::CardAlone && list.iter().any(is_pair) =>
        {
            Err(fault)
        }
        // The reading that gets further is the one that the writer had in mind.
        Err(other)
            if other.kind == Kind::TrailingText || other.at.as_ptr() <= fault.at.as_ptr() =>
        {
            Err(fault)
        }
        result => result,
    })
}

/// Whether a text is moves and nothing else. A lone `deal` is also an English word.
pub(crate) fn is_list_of_moves(text: &str) -> bool {
    let list = Reader::new(lines::lines(text), false).all(usize::MAX);
    list.is_ok_and(|list| list.iter().any(|written| written.mv != Move::Deal.into()))
}

/// A game that written moves can be played in.
pub(crate) trait Playable: AsRef<View> {
    fn play_text(&mut self, text: MoveText) -> Result<(), ShowError>;
}

impl Playable for Game {
    fn play_text(&mut self, text: MoveText) -> Result<(), ShowError> {
        let (mv, before) = (text.resolve(self)?, *self.position());
        // A wrong name tells of the real card, so the move is played first, for that to count as seen.
        self.play(mv)?;
        if !text.shown().is_empty() {
            Knowledge::revealing(&before).play(mv, text.shown())?;
        }
        Ok(())
    }
}

impl Playable for FollowedGame {
    fn play_text(&mut self, text: MoveText) -> Result<(), ShowError> {
        self.play(text.resolve(self)?, text.shown()).map(drop)
    }
}

/// Plays a list, whose cards are real ones or else faces.
pub(crate) fn play_list<'a>(
    game: &mut impl Playable,
    list: &[Written<'a>],
    faces: bool,
) -> Parsed<'a, ()> {
    // We print lines in faces too, and those name real cards only by chance.
    let build = game.as_ref().rules().build();
    let mut cards = list.iter().flat_map(|written| written.mv.cards());
    let may_be_faces = build.has_twins() && cards.all(|card| build.face(card) == card);
    for (number, written) in (1..).zip(list) {
        let faces = faces || may_be_faces && written.mv.resolve(game).is_err();
        let mv = if faces { written.mv.with_real_cards(game.as_ref()) } else { Ok(written.mv) };
        let played = mv.map_err(ShowError::from).and_then(|mv| game.play_text(mv));
        played.map_err(|error| refusal(number, error).at(written.text).in_view(game.as_ref()))?;
    }
    Ok(())
}

const fn refusal(number: usize, error: ShowError) -> Kind {
    match error {
        ShowError::Illegal(reason) => Kind::IllegalMove { number, reason },
        reason => Kind::ShownCard { number, reason },
    }
}
