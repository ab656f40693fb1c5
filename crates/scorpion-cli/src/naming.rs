//! Whether cards are drawn, named and read as they are, or by their faces.

use std::io::{self, Write};

use scorpion_core::{Card, CardSet, Knowledge, Move, Sentence, ShowError, View};
use scorpion_notation::{FaceError, MoveList, MoveText};

use crate::failure::Failure;
use crate::picture::write_list;
use crate::table::Table;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Real,
    Faces,
}

impl Naming {
    pub fn new(by_faces: bool) -> Self {
        if by_faces { Self::Faces } else { Self::Real }
    }

    pub fn drawn(self, card: Card, view: &View) -> Card {
        match self {
            Self::Real => card,
            Self::Faces => view.rules().build().face(card),
        }
    }

    /// The cards that a typed card may mean.
    pub fn twins(self, card: Card, view: &View) -> impl Iterator<Item = Card> {
        let is_twin = move |&other: &Card| self.drawn(other, view) == self.drawn(card, view);
        CardSet::ALL.iter().filter(is_twin)
    }

    /// A sentence whose twins are told apart by where they lie on a table.
    pub fn say(self, sentence: &(impl Sentence + ToString), table: &Knowledge) -> String {
        match self {
            Self::Real => sentence.to_string(),
            Self::Faces => sentence.with_names(|card| table.face_of(card)).to_string(),
        }
    }

    /// A sentence that says by itself where its cards are.
    pub fn say_without_places(self, sentence: &(impl Sentence + ToString), view: &View) -> String {
        match self {
            Self::Real => sentence.to_string(),
            Self::Faces => sentence.with_names(|card| self.drawn(card, view)).to_string(),
        }
    }

    pub fn write_legal_moves(self, out: &mut dyn Write, view: &View) -> io::Result<()> {
        let table = Knowledge::from(*view);
        self.write_moves(
            out,
            "Legal moves:",
            view.legal_moves().map(|mv| self.say(&mv, &table)).collect(),
        )
    }

    /// Writes moves that follow one another, each as the table before it shows it.
    pub fn write_line(
        self,
        out: &mut dyn Write,
        label: &str,
        mut table: Knowledge,
        moves: &[Move],
    ) -> Result<(), Failure> {
        let mut words = Vec::new();
        for &mv in moves {
            words.push(self.say(&mv, &(*table.view()).into()));
            table.play(mv, &[]).map_err(Failure::new)?;
        }
        Ok(self.write_moves(out, label, words)?)
    }

    fn write_moves(
        self,
        out: &mut dyn Write,
        label: &str,
        mut moves: Vec<String>,
    ) -> io::Result<()> {
        // A move with a place has spaces of its own.
        if let (Self::Faces, [earlier @ .., _]) = (self, &mut moves[..]) {
            for mv in earlier {
                mv.push(',');
            }
        }
        write_list(out, label, moves)
    }

    pub fn refusal(self, error: ShowError, view: &View) -> String {
        match error {
            ShowError::Illegal(reason) => self.say(&view.refusal(reason), &(*view).into()),
            _ => self.say_without_places(&error, view),
        }
    }

    /// A typed move in real cards, or why it means none.
    pub fn real_move(self, text: MoveText, table: &Knowledge) -> Result<MoveText, String> {
        if self == Self::Real {
            return Ok(text);
        }
        let view = table.view();
        let mv = text.resolve_by_faces(view).map_err(|error| match error {
            FaceError::Illegal(reason) => self.refusal(reason.into(), view),
            _ => self.say(&error, &(*view).into()),
        })?;
        let shown: String =
            self.real_shown(mv, text.shown(), table).iter().map(Card::to_string).collect();
        let sign = if shown.is_empty() { "" } else { "=" };
        Ok(format!("{mv}{sign}{shown}").parse().expect("this is how a move is written"))
    }

    /// The real cards that a move is said to show.
    pub fn real_shown(self, mv: Move, typed: &[Card], table: &Knowledge) -> Vec<Card> {
        match self {
            Self::Real => typed.into(),
            Self::Faces => table.cards_for_faces(mv, typed),
        }
    }

    /// Plays a whole list that came from the place `name`, or none of it.
    pub fn play_list(self, table: &mut Table, text: &str, name: &str) -> Result<(), Failure> {
        let play = |table: &mut Table, text: &str| {
            table.play_moves(text).map_err(|error| Failure::parse(error, name, text))
        };
        if self == Self::Real {
            return play(table, text);
        }
        let list: MoveList = text.parse().map_err(|error| Failure::parse(error, name, text))?;
        let (mut rehearsal, mut real) = (table.all_known(), Vec::new());
        for (number, &typed) in (1..).zip(&list) {
            let at_fault = |why| Failure::new(format!("move {number}, `{typed}`: {why}"));
            let text = self.real_move(typed, &rehearsal).map_err(at_fault)?;
            let view = *rehearsal.view();
            let mv = text.resolve(&view).map_err(ShowError::from);
            mv.and_then(|mv| rehearsal.play(mv, text.shown()))
                .map_err(|error| at_fault(self.refusal(error, &view)))?;
            real.push(text.to_string());
        }
        play(table, &real.join(" "))
    }
}
