//! Sorts the lines of a text by what they hold.

use alloc::vec::Vec;

use scorpion_core::Rules;

use super::line::{Header, Label, Line, Strip};
use crate::draft::cell::Cell;
use crate::draft::{Draft, Pile, Reading};
use crate::fields::store;
use crate::scan::{self, is_bar};
use crate::{Kind, Parsed};

/// Lines of cards, before they are known to be columns, rows or a deck.
#[derive(Clone)]
pub(super) struct Sheet<'a> {
    /// All of the input, for the white space that lines start with.
    pub(super) text: &'a str,
    /// The input without its title.
    pub(super) whole: &'a str,
    pub(super) header: Option<Header<'a>>,
    pub(super) strips: Vec<Strip<'a>>,
    pub(super) reserve: Option<Pile<'a>>,
    pub(super) cleared: Option<&'a str>,
}

impl<'a> Sheet<'a> {
    /// The sheet, and the value of its `rules:` line.
    pub(super) fn sort(
        text: &'a str,
        whole: &'a str,
        lines: &[&'a str],
    ) -> Parsed<'a, (Self, Option<&'a str>)> {
        let mut sheet =
            Self { text, whole, header: None, strips: Vec::new(), reserve: None, cleared: None };
        let mut rules = None;
        let lines = lines.iter().map(|line| Line::read(line)).collect::<Parsed<'_, Vec<_>>>()?;
        let mut rest = &lines[..];
        while let [line, later @ ..] = rest {
            rest = later;
            match line.clone() {
                Line::Header(header) if sheet.strips.is_empty() => {
                    store(&mut sheet.header, header.clone(), header.line)?;
                }
                Line::Header(header) => return Err(Kind::TrailingText.at(header.line)),
                Line::Strip(strip) => sheet.strips.push(strip),
                Line::Reserve(key, mut pile) => {
                    if let Some(below) = lone_strip(later).filter(|_| pile.cells.is_empty()) {
                        (pile, rest) = (below.clone(), &later[1..]);
                    }
                    store(&mut sheet.reserve, pile, key)?;
                }
                Line::Rules(key, value) => store(&mut rules, value, key)?,
                Line::Cleared(key, value) => store(&mut sheet.cleared, value, key)?,
                Line::Decoration => {}
            }
        }
        Ok((sheet, rules))
    }

    /// Takes a bar for the end of a line's face-down cards, unless bars part the cells of a grid.
    pub(super) fn turn_down_before_bars(&mut self) {
        let has_several_bars = |strip: &Strip<'_>| {
            let from_cards = scan::spanning(strip.line, strip.pile.text, strip.line);
            from_cards.matches(is_bar).count() > 1
        };
        if self.header.is_some() || self.strips.iter().any(has_several_bars) {
            return;
        }
        for Pile { text, cells } in self.strips.iter_mut().map(|strip| &mut strip.pile) {
            let Some(bar) = text.find(is_bar) else { continue };
            let before = cells.iter_mut().filter(|cell| scan::offset(text, cell.text) < bar);
            before.for_each(Cell::turn_down);
        }
    }

    /// Checks these columns, with the reserve that came with them or else the sheet's.
    pub(super) fn check(
        &self,
        columns: Vec<Pile<'a>>,
        reserve: Option<Pile<'a>>,
        rules: Rules,
    ) -> Parsed<'a, Reading> {
        let reserve = match (reserve, self.reserve.clone()) {
            (Some(_), Some(second)) => return Err(Kind::RepeatedKey.at(second.text)),
            (Some(reserve), None) | (None, Some(reserve)) => reserve,
            (None, None) if rules.no_reserve() => Pile::empty(self.whole),
            (None, None) => {
                let fault = Kind::MissingReserve.at(scan::end(self.whole));
                if columns.iter().flat_map(Pile::cards).count() != 52 {
                    return Err(fault);
                }
                let hidden = |pile: &Pile<'_>| pile.cards().filter(|it| it.is_face_down()).count();
                return Err(fault.with_face_down(columns.iter().map(hidden).collect(), rules));
            }
        };
        Draft { whole: self.whole, columns, reserve, cleared: self.cleared }.check(rules)
    }

    pub(super) fn labels(&self) -> impl Iterator<Item = Label<'a>> {
        self.strips.iter().filter_map(|strip| strip.label)
    }
}

/// The cards of the first line, if it has no label and no line of the same kind follows it.
fn lone_strip<'l, 'a>(lines: &'l [Line<'a>]) -> Option<&'l Pile<'a>> {
    match lines {
        [_, Line::Strip(Strip { label: None, .. }), ..] => None,
        [Line::Strip(Strip { label: None, pile, .. }), ..] => Some(pile),
        _ => None,
    }
}
