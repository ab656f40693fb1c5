//! The cards of a position or a board as they were written, before they are checked.

pub(crate) mod cell;
mod cleared;
mod faces;
mod letter_case;

use alloc::vec::Vec;

use scorpion_core::{BuildRule, CardSet, ColumnLayout, Layout, LayoutError, Rules};

use self::cell::{Cell, Content};
use crate::{Board, Fault, Kind, Notice, Parsed, fields};

pub(crate) struct Draft<'a> {
    /// The text to blame for a fault that is in no one place.
    pub(crate) whole: &'a str,
    pub(crate) columns: Vec<Pile<'a>>,
    pub(crate) reserve: Pile<'a>,
    /// The value of `cleared:`.
    pub(crate) cleared: Option<&'a str>,
}

/// A column or the reserve.
#[derive(Clone)]
pub(crate) struct Pile<'a> {
    /// The text to blame for a fault of the pile.
    pub(crate) text: &'a str,
    pub(crate) cells: Vec<Cell<'a>>,
}

/// A checked draft, with what had to be assumed.
pub(crate) struct Reading {
    pub(crate) board: Board,
    pub(crate) notices: Vec<Notice>,
}

impl Reading {
    /// Adds a notice, if it applies.
    pub(crate) fn noting(mut self, notice: Notice, applies: bool) -> Self {
        self.notices.extend(applies.then_some(notice));
        self
    }

    pub(crate) fn has_face_down(&self) -> bool {
        self.board.view().columns().any(|column| column.face_down() > 0)
    }

    pub(crate) fn is_dealt_face_up(&self) -> bool {
        fields::face_down_total(self.board.view().rules()) == 0
    }

    /// Whether a run is cleared, so that it is no surprise if every card has turned up.
    pub(crate) fn is_late(&self) -> bool {
        !self.board.view().cleared_cards().is_empty()
    }
}

impl<'a> Draft<'a> {
    /// Validates the cards, and blames the narrowest piece of text for a fault.
    pub(crate) fn check(mut self, rules: Rules) -> Parsed<'a, Reading> {
        let by_case = letter_case::meaning(&self.columns, rules);
        if by_case == Some(Notice::LowerCaseIsFaceDown) {
            let cells = self.columns.iter_mut().flat_map(|column| &mut column.cells);
            cells.filter(|cell| cell.is_lower_case()).for_each(Cell::turn_down);
        }

        let mut layout = Layout::new(rules);
        layout.columns = self.columns.iter().map(Pile::to_column).collect::<Parsed<'_, _>>()?;
        layout.reserve = self.reserve.cards().map(Cell::card).collect();
        if let Some(text) = self.cleared {
            cleared::read(text, &mut layout)?;
        }
        let reading = |board| Reading { board, notices: by_case.into_iter().collect() };
        let error = match layout.to_knowledge().map(Board::from) {
            Ok(board) => return Ok(reading(board)),
            Err(error) => error,
        };
        let repeats = self.repeats();
        let fault = match self.read_faces(&layout, rules.build()) {
            Some(Ok(board)) => return Ok(reading(board).noting(Notice::ReadAsFaces, true)),
            Some(Err(fault)) if !repeats.is_empty() => fault,
            _ => self.blame(error, &repeats),
        };
        let draws_it = |&build: &BuildRule| matches!(self.read_faces(&layout, build), Some(Ok(_)));
        if let Some(repeat) = repeats.first()
            && let Some(build) =
                [BuildRule::AnySuit, BuildRule::SameColor].into_iter().find(draws_it)
        {
            return Err(Kind::FacesOfOtherRules { rules: rules.with_build(build) }.at(repeat.text));
        }
        Err(match fault.kind {
            Kind::Layout(LayoutError::TooManyFaceDown { .. }) => {
                let found = layout.columns.iter().map(|column| column.face_down.len()).collect();
                fault.with_face_down(found, rules)
            }
            _ => fault.under(rules),
        })
    }

    /// Reads the cards as faces under a build rule, if it draws them as they are written.
    fn read_faces(&self, layout: &Layout, build: BuildRule) -> Option<Parsed<'a, Board>> {
        faces::are_faces(self.cells().filter_map(Cell::card), build).then(|| {
            let cleared = self.cleared.map(|text| cleared::read_faces(text, build)).transpose()?;
            let mut layout = layout.clone();
            layout.rules = layout.rules.with_build(build);
            faces::read(layout, cleared.as_deref()).map_err(|kind| match kind {
                Kind::Layout(error) => self.blame(error, &[]),
                Kind::TooManyTwins { face, most } => {
                    let extra = self.cells().filter(|cell| cell.card() == Some(face)).nth(most);
                    kind.at(extra.map_or(self.whole, |cell| cell.text))
                }
                _ => kind.at(self.whole),
            })
        })
    }

    fn cells(&self) -> impl Iterator<Item = Cell<'a>> {
        self.columns.iter().chain([&self.reserve]).flat_map(Pile::cards)
    }

    /// The cells whose card an earlier cell has.
    fn repeats(&self) -> Vec<Cell<'a>> {
        let mut named = CardSet::EMPTY;
        self.cells().filter(|cell| cell.card().is_some_and(|card| !named.insert(card))).collect()
    }

    fn blame(&self, error: LayoutError, repeats: &[Cell<'a>]) -> Fault<'a> {
        let at = match (error, repeats.first()) {
            (LayoutError::WrongCards { .. }, Some(repeat)) => repeat.text,
            // Doubled cards leave so many others out that those look cleared.
            (LayoutError::AmbiguousCleared | LayoutError::ClearedCardsUnknown, Some(repeat)) => {
                let doubled = repeats.iter().filter_map(|cell| cell.card()).collect();
                let error = LayoutError::WrongCards { doubled, missing: CardSet::EMPTY };
                return Kind::Layout(error).at(repeat.text);
            }
            (
                LayoutError::TooManyFaceDown { column, .. }
                | LayoutError::EndsFaceDown { column }
                | LayoutError::UnclearedRun { column, .. },
                _,
            ) => self.columns[column.index()].text,
            (LayoutError::ReserveSize { .. }, _) => self.reserve.text,
            (
                LayoutError::ClearedSuitOnTable { .. }
                | LayoutError::ClearedUnderKeepRuns
                | LayoutError::ClearedCardOnTable { .. }
                | LayoutError::ClearedCardsNotRuns { .. },
                _,
            ) => self.cleared.unwrap_or(self.whole),
            _ => self.whole,
        };
        Kind::Layout(error).at(at)
    }
}

impl<'a> Pile<'a> {
    pub(crate) fn read(text: &'a str) -> Parsed<'a, Self> {
        Ok(Self { text, cells: cell::read(text)? })
    }

    pub(crate) const fn empty(text: &'a str) -> Self {
        Self { text, cells: Vec::new() }
    }

    /// The cells that hold a card, be it known or not.
    pub(crate) fn cards(&self) -> impl Iterator<Item = Cell<'a>> {
        self.cells.iter().copied().filter(|cell| cell.is_card())
    }

    fn to_column(&self) -> Parsed<'a, ColumnLayout> {
        let mut column = ColumnLayout::default();
        let mut has_ended = false;
        for cell in &self.cells {
            match cell.content {
                Content::Nothing => has_ended = true,
                _ if has_ended => return Err(Kind::Gap.at(cell.text)),
                Content::Unmarked(card) => column.face_up.push(card),
                _ if column.face_up.is_empty() => column.face_down.push(cell.card()),
                _ => return Err(Kind::FaceDownOnFaceUp.at(cell.text)),
            }
        }
        Ok(column)
    }
}
