//! Draws the table for people: columns side by side under their numbers.

use std::io::{self, IsTerminal, Write};

use anstyle::{Ansi256Color, Style};
use scorpion_solitaire::{Card, CardSet, Color, Column, Knowledge, Rank, Session, Suit};

// Cards bring their own background, so that red and black read on light and dark terminals alike.
const FACE: Ansi256Color = Ansi256Color(231);
const MOVABLE_FACE: Ansi256Color = Ansi256Color(229);
const REVEALED_FACE: Ansi256Color = Ansi256Color(251);
const RED: Ansi256Color = Ansi256Color(160);
const BLACK: Ansi256Color = Ansi256Color(16);
const BACK: Ansi256Color = Ansi256Color(25);
const BACK_PATTERN: Ansi256Color = Ansi256Color(111);

pub struct Picture<'a> {
    pub session: &'a Session,
    /// Its view, with the hidden cards that are to be shown.
    pub shown: Knowledge,
}

impl<'a> Picture<'a> {
    /// On another table the player typed the known cards, and may have to correct one.
    pub fn of(session: &'a Session) -> Self {
        let is_followed = session.followed().is_some();
        let shown = if is_followed { session.knowledge() } else { (*session.view()).into() };
        Self { session, shown }
    }

    pub fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        let view = self.shown.view();
        let style = CellStyle::for_stdout();
        if let Some(id) = self.session.deal_id() {
            write!(out, "Deal {id}, ")?;
        }
        let moves = self.session.moves().len();
        writeln!(out, "{}, move {moves}, score {}", view.rules(), view.score())?;

        let reserve =
            self.shown.reserve().iter().map(|card| style.hidden(card.map(|card| self.drawn(card))));
        let cleared = view
            .cleared_suits()
            .map(|suit| style.suit(self.drawn(Card::new(Rank::King, suit)).suit()));
        let without_reserve = if view.rules().no_reserve() { "none" } else { "dealt" };
        let (reserve, cleared) = (row_or(reserve, without_reserve), row_or(cleared, "none"));
        writeln!(out, "Reserve: {reserve}   Cleared: {cleared}\n")?;

        let numbers = view.columns().map(|column| format!("{:>3}  ", column.id()));
        write_row(out, numbers)?;
        let movable = view.movable_cards();
        for row in 0..view.columns().map(Column::len).max().unwrap_or(0).max(1) {
            write_row(out, view.columns().map(|column| self.cell(style, column, row, movable)))?;
        }
        Ok(())
    }

    fn drawn(&self, card: Card) -> Card {
        self.session.drawn(card)
    }

    fn cell(&self, style: CellStyle, column: Column<'_>, row: usize, movable: CardSet) -> String {
        match row.checked_sub(column.face_down()).map(|place| column.face_up().get(place)) {
            None => {
                style.hidden(self.shown.face_down(column.id())[row].map(|card| self.drawn(card)))
            }
            Some(Some(&card)) if movable.contains(card) => {
                style.card(self.drawn(card), ' ', '*', MOVABLE_FACE)
            }
            Some(Some(&card)) => style.card(self.drawn(card), ' ', ' ', FACE),
            Some(None) if row == 0 => " __  ".into(),
            Some(None) => "     ".into(),
        }
    }
}

fn write_row(out: &mut dyn Write, cells: impl Iterator<Item = String>) -> io::Result<()> {
    writeln!(out, "{}", cells.collect::<Vec<_>>().join(" ").trim_end())
}

fn row_or(cells: impl Iterator<Item = String>, nothing: &str) -> String {
    let row = cells.collect::<Vec<_>>().join(" ");
    if row.is_empty() { nothing.into() } else { row.trim().into() }
}

/// Makes cells that are five characters wide.
#[derive(Clone, Copy)]
struct CellStyle {
    symbols: bool,
    colors: bool,
}

impl CellStyle {
    fn for_stdout() -> Self {
        let stdout = io::stdout();
        Self {
            symbols: stdout.is_terminal() && !crate::terminal::is_dumb(),
            colors: anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never,
        }
    }

    fn hidden(self, revealed: Option<Card>) -> String {
        match revealed {
            Some(card) => self.card(card, '(', ')', REVEALED_FACE),
            None if self.symbols => self.paint("░░░░░", BACK_PATTERN.on(BACK)),
            None => self.paint(" XX  ", BACK_PATTERN.on(BACK)),
        }
    }

    fn card(self, card: Card, open: char, close: char, face: Ansi256Color) -> String {
        let name = match (self.symbols, card.rank()) {
            (false, _) => card.to_string(),
            (true, Rank::Ten) => format!("10{}", card.suit().symbol()),
            (true, rank) => format!("{rank}{}", card.suit().symbol()),
        };
        self.paint(&format!("{:<5}", format!("{open}{name}{close}")), ink(card.suit()).on(face))
    }

    fn suit(self, suit: Suit) -> String {
        let letter = if self.symbols { suit.symbol() } else { suit.to_char() };
        let text = if self.colors { format!(" {letter} ") } else { letter.into() };
        self.paint(&text, ink(suit).on(FACE))
    }

    fn paint(self, text: &str, style: Style) -> String {
        if self.colors { format!("{style}{text}{style:#}") } else { text.into() }
    }
}

fn ink(suit: Suit) -> Ansi256Color {
    match suit.color() {
        Color::Red => RED,
        Color::Black => BLACK,
    }
}
