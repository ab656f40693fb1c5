//! Finds the move that a text means where several cards are drawn alike.

use alloc::vec::Vec;
use core::fmt;

use scorpion_core::{Card, CardSet, IllegalMove, Move, Names, Sentence, View};

use super::spot::Spot;
use super::{Intent, MoveText};

/// Why a text [read by faces](MoveText::resolve_by_faces) is not one legal move.
///
/// `Display` names the real cards. For a player, write it [with names](Sentence::with_names) from
/// [`View::face_of`], which gives each matching move as it can be typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum FaceError {
    /// No legal move matches. This is the refusal of the twins that come nearest to one.
    Illegal(IllegalMove),
    /// These legal moves all match. They are in the order of their cards' columns and rows.
    Ambiguous(Vec<Move>),
}

impl FaceError {
    /// The same refusal, for where only the cards of the matching moves can be told.
    pub(crate) fn into_illegal(self, view: &View) -> IllegalMove {
        let moves = match self {
            Self::Illegal(reason) => return reason,
            Self::Ambiguous(moves) => moves,
        };
        let takes =
            |column, mv: Move| mv.card().is_some_and(|it| view.drop_on(it, column) == Ok(mv));
        let mut columns = view.columns().map(scorpion_core::Column::id);
        let to = columns.find(|&column| moves.iter().all(|&mv| takes(column, mv)));
        IllegalMove::Ambiguous { cards: moves.iter().filter_map(|mv| mv.card()).collect(), to }
    }
}

impl From<IllegalMove> for FaceError {
    fn from(reason: IllegalMove) -> Self {
        Self::Illegal(reason)
    }
}

impl Sentence for FaceError {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        let moves = match self {
            Self::Illegal(reason) => return reason.write(f, names),
            Self::Ambiguous(moves) => moves,
        };
        f.write_str("more than one move matches")?;
        for (place, mv) in moves.iter().enumerate() {
            let joint = match place {
                0 => ": ",
                _ if place + 1 == moves.len() => " or ",
                _ => ", ",
            };
            write!(f, "{joint}{}", names.of(mv))?;
        }
        Ok(())
    }
}

impl fmt::Display for FaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}

impl core::error::Error for FaceError {}

impl MoveText {
    /// The legal move that the text means to a player who sees [faces](View::face_of): each card
    /// stands for any that is drawn like it, and a place such as `(column 3)` narrows that down.
    /// Where every card is drawn as itself, it finds the move that [`resolve`](Self::resolve) does.
    ///
    /// ```
    /// use scorpion_core::{Position, Sentence};
    /// use scorpion_notation::MoveText;
    ///
    /// let view = *Position::deal(3, "scorpion+any-suit".parse()?).view();
    /// let refusal = "AS-2S".parse::<MoveText>()?.resolve_by_faces(&view).unwrap_err();
    /// let words = refusal.with_names(|card| view.face_of(card)).to_string();
    /// assert!(words.starts_with("more than one move matches: AS (column 1)-2S (column 5), "));
    ///
    /// let text: MoveText = "AS (column 1)-2S".parse()?;
    /// assert_eq!(text.resolve_by_faces(&view)?.to_string(), "AD-2H");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no legal move matches, or more than one does.
    pub fn resolve_by_faces(self, view: &impl AsRef<View>) -> Result<Move, FaceError> {
        self.only_match(view.as_ref(), true)
    }

    /// The one legal move that matches. A card with a place is always taken as a face.
    pub(super) fn only_match(self, view: &View, by_faces: bool) -> Result<Move, FaceError> {
        let [card_spot, target_spot] = self.spots;
        let meant = |card, spot: Option<Spot>| {
            let cards =
                if by_faces || spot.is_some() { twins(card, spot, view) } else { card.into() };
            match spot {
                Some(Spot { column, .. }) if cards.is_empty() => {
                    Err(IllegalMove::NotThere { card, column })
                }
                _ => Ok(cards),
            }
        };
        let mut attempts = Vec::new();
        match self.intent {
            Intent::Exact(Move::OntoCard { card, target }) => {
                let (cards, targets) = (meant(card, card_spot)?, meant(target, target_spot)?);
                for card in cards {
                    let moves = targets.iter().map(|target| Move::OntoCard { card, target });
                    attempts.extend(moves.map(|mv| view.check(mv).map(|()| mv)));
                }
            }
            Intent::ToColumn(card, column) => {
                attempts.extend(meant(card, card_spot)?.iter().map(|it| view.drop_on(it, column)));
            }
            Intent::Alone(card) => {
                attempts.extend(meant(card, card_spot)?.iter().map(|it| view.tap(it)));
            }
            Intent::Between(from, to) => match view.move_between(from, to) {
                Err(IllegalMove::Ambiguous { cards, .. }) => {
                    attempts.extend(cards.iter().map(|it| view.drop_on(it, to)));
                }
                only => return Ok(only?),
            },
            Intent::Exact(mv) => return Ok(view.check(mv).map(|()| mv)?),
        }
        let moves_of = |&card| attempts.iter().flatten().filter(move |mv| mv.card() == Some(card));
        let face_up = view.columns().flat_map(scorpion_core::Column::face_up);
        let moves: Vec<Move> = face_up.flat_map(moves_of).copied().collect();
        let refusals = attempts.into_iter().filter_map(Result::err);
        match (&moves[..], refusals.min_by_key(|&reason| distance(reason))) {
            ([], Some(nearest)) => Err(nearest.into()),
            (&[only], _) => Ok(only),
            _ => Err(FaceError::Ambiguous(moves)),
        }
    }
}

/// The cards that are drawn like `card`, and lie at the spot if there is one.
fn twins(card: Card, spot: Option<Spot>, view: &View) -> CardSet {
    let alike = view.rules().build().twins(card).iter();
    alike.filter(|&it| spot.is_none_or(|spot| spot.holds(it, view))).collect()
}

/// How far a refused move is from what a player would have meant, who types the cards in sight.
const fn distance(reason: IllegalMove) -> u8 {
    match reason {
        IllegalMove::NotFaceUp { .. } => 3,
        IllegalMove::TargetNotFaceUp { .. } => 2,
        IllegalMove::SameColumn { .. } => 1,
        _ => 0,
    }
}
