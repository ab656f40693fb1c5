//! English sentences in which the caller names the cards.

use alloc::string::ToString;
use core::cell::Cell;
use core::fmt::{self, Display, Formatter};

use crate::{Card, CardSet, Move};

/// Something that is said in English and names cards: a move, an event, a refusal, a hint, a knot
/// or a review. Its `Display` names the real cards, and [`with_names`](Sentence::with_names) gives
/// the same words with the caller's names.
///
/// ```
/// use scorpion_core::{Position, Sentence};
///
/// let view = *Position::deal(3, "scorpion+any-suit".parse()?).view();
/// let mv = "AD-2H".parse::<scorpion_core::Move>()?;
/// let words = mv.with_names(|card| view.face_of(card)).to_string();
/// assert_eq!(words, "AS (column 1)-2S (column 5)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Sentence {
    /// Writes the words. Each card, and each sentence within this one, goes through `names`.
    ///
    /// # Errors
    ///
    /// Those of the formatter.
    fn write(&self, f: &mut Formatter<'_>, names: Names<'_>) -> fmt::Result;

    /// The number of the move of a game that it is about, if that is not the next one. Twins are
    /// told apart by where they lay before that move.
    fn move_number(&self) -> Option<usize> {
        None
    }

    /// Every card that the words name.
    fn named_cards(&self) -> CardSet {
        let cards = Cell::new(CardSet::EMPTY);
        let note = |card: Card| {
            cards.set(cards.get() | card.into());
            card
        };
        drop(self.with_names(note).to_string());
        cards.get()
    }

    /// The words, with each card written as `name` gives it.
    fn with_names<Name: Display>(&self, name: impl Fn(Card) -> Name) -> impl Display {
        FromFn(move |f: &mut Formatter<'_>| {
            self.write(f, Names(Some(&|card, f| write!(f, "{}", name(card)))))
        })
    }
}

type WriteCard<'a> = &'a dyn Fn(Card, &mut Formatter<'_>) -> fmt::Result;

/// How a [`Sentence`] is to name its cards.
#[derive(Clone, Copy)]
pub struct Names<'a>(Option<WriteCard<'a>>);

impl Names<'_> {
    /// The real cards, as their `Display` writes them.
    pub const REAL: Self = Self(None);

    /// Whether these are [`Names::REAL`]. Other names may draw a suit as another.
    pub const fn are_real(self) -> bool {
        self.0.is_none()
    }

    /// A card or a sentence, in these names.
    pub fn of(self, sentence: &impl Sentence) -> impl Display {
        FromFn(move |f: &mut Formatter<'_>| sentence.write(f, self))
    }
}

impl fmt::Debug for Names<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Names").field("are_real", &self.are_real()).finish()
    }
}

struct FromFn<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for FromFn<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

impl<T: Sentence> Sentence for &T {
    fn write(&self, f: &mut Formatter<'_>, names: Names<'_>) -> fmt::Result {
        T::write(self, f, names)
    }

    fn move_number(&self) -> Option<usize> {
        T::move_number(self)
    }
}

impl Sentence for Card {
    fn write(&self, f: &mut Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match names.0 {
            Some(write_card) => write_card(*self, f),
            None => write!(f, "{self}"),
        }
    }
}

impl Sentence for Move {
    fn write(&self, f: &mut Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match self {
            Self::OntoCard { card, target } => write!(f, "{}-{}", names.of(card), names.of(target)),
            Self::ToEmpty { card, column } => write!(f, "{}-{column}", names.of(card)),
            Self::Deal => write!(f, "{self}"),
        }
    }
}
