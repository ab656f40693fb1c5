//! Tells the form of a text. This is the only place that does.

use alloc::vec::Vec;

use scorpion_core::DealId;

use crate::draft::cell::{count_cards, starts_with_card};
use crate::fields::Field;
use crate::input::Unwrapped;
use crate::move_list::is_list_of_moves;
use crate::rule_source::RuleSource;
use crate::scan::{is_space, strip_keyword};
use crate::{board_reader, lines, position, title};

/// What a text is meant as, though it may have faults.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Record,
    /// Lines of cards: a board, a grid or a deck. Moves may follow them.
    Sheet,
    /// A position or a view on one line. Moves may follow it.
    OneLine,
    DealId,
    Unknown,
}

/// The lines of a text, parted into its title and its game.
pub(crate) struct Outline<'t, 'a> {
    pub(crate) title: &'t [&'a str],
    pub(crate) body: &'t [&'a str],
    pub(crate) form: Form,
}

impl<'t, 'a> Outline<'t, 'a> {
    pub(crate) fn of(lines: &'t [&'a str]) -> Self {
        let with_header = title::above_record_header(lines).map(|above| (above, Form::Record));
        let (title_lines, form) = with_header.unwrap_or_else(|| Self::without_record_header(lines));
        let (title, body) = lines.split_at(title_lines);
        Self { title, body, form }
    }

    /// The first line of a game that stands in the title, and would so be dropped.
    pub(crate) fn game_in_title(&self) -> Option<&'a str> {
        let starts_game =
            |field: Field<'_>| field.is("deal") && field.value.parse::<DealId>().is_ok();
        self.title.iter().copied().find(|&line| {
            let field = Field::parse(line);
            let moves = field.as_ref().ok().filter(|it| it.is_list()).map_or(line, |it| it.value);
            field.is_ok_and(starts_game)
                || is_list_of_moves(moves)
                || position::read(line, RuleSource::new(None, &[])).is_ok()
                || count_cards(line) > 0 && has_table(self.title)
        })
    }

    fn without_record_header(lines: &[&str]) -> (usize, Form) {
        let title_lines = usize::from(title::is_first(lines));
        match Form::of(&lines[title_lines..]) {
            // An export may have several lines of title, and a grid starts with no known card.
            Form::Sheet => {
                let has_keys = has_key(lines, Field::is_column);
                let is_title = |line: &&&str| {
                    title::is_prose(line) && !board_reader::has_use_for(line, has_keys)
                };
                (lines.iter().take_while(is_title).count().min(lines.len() - 1), Form::Sheet)
            }
            form => (title_lines, form),
        }
    }
}

impl Form {
    fn of(body: &[&str]) -> Self {
        let Some(first) = body.first() else { return Self::Unknown };
        if has_key(body, |field| field.is("deal") || field.is("position")) {
            Self::Record
        } else if has_key(body, |field| field.is_column() || field.is("reserve")) {
            Self::Sheet
        } else if is_one_line(first) {
            Self::OneLine
        } else if has_key(body, Field::is_list) {
            let is_list = |line: &&str| Field::parse(line).is_ok_and(Field::is_list);
            let above = body.split(is_list).next().unwrap_or_default();
            // A misspelt `position:` has as many cards, and the record's reader names that fault.
            if has_table(above) && !above.iter().any(|line| is_one_line(line)) {
                Self::Sheet
            } else {
                Self::Record
            }
        } else if has_table(body) {
            Self::Sheet
        } else if is_deal_id(first) {
            Self::DealId
        } else if first.contains(':') {
            // Keys, but none that starts a game: the record's reader names what is wrong with them.
            Self::Record
        } else {
            Self::Unknown
        }
    }
}

fn has_table(lines: &[&str]) -> bool {
    /// No game that is not won has fewer cards than a run.
    const FEWEST_CARDS: usize = 13;

    lines.iter().map(|line| count_cards(line)).sum::<usize>() >= FEWEST_CARDS
}

fn has_key<'a>(lines: &[&'a str], wanted: fn(Field<'a>) -> bool) -> bool {
    lines.iter().any(|line| Field::parse(line).is_ok_and(wanted))
}

fn is_one_line(line: &str) -> bool {
    let slashes = line.matches('/').count();
    slashes >= 6 || slashes > 0 && (starts_with_card(line) || line.starts_with("_/"))
}

fn is_deal_id(line: &str) -> bool {
    let id = line.trim_start_matches('#');
    let number = strip_keyword(id, "ms").map_or(id, |rest| rest.trim_start_matches(is_space));
    strip_keyword(id, "pysol").is_some()
        || number.starts_with(|letter: char| letter.is_ascii_digit()) && !starts_with_card(id)
}

/// Whether a text has a title, comments or a wrapping, which reading it and writing it back would lose.
///
/// ```
/// use scorpion_notation::has_remarks;
///
/// assert!(has_remarks("deal: 3 # a good one"));
/// assert!(!has_remarks("deal: #3"));
/// ```
pub fn has_remarks(text: &str) -> bool {
    let unwrapped = Unwrapped::new(text, false);
    let lines: Vec<_> = lines::lines(&unwrapped.text).collect();
    unwrapped.has_cuts()
        || lines::comments(&unwrapped.text).next().is_some()
        || !Outline::of(&lines).title.is_empty()
}
