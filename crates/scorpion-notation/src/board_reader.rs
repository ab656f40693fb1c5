//! Reads boards as people and other programs write them. It forgives:
//!
//! - other labels, keys, separators and borders, or none (`line`);
//! - a line for each row (`grid`) in place of one for each column (`columns`), wherever something
//!   tells which of the two is meant (`direction`);
//! - a reserve without its label (`bare_reserve`);
//! - the 52 cards in the order that they are dealt (`deck`).
//!
//! What it assumes, it tells in a [`Notice`].

mod bare_reserve;
mod columns;
mod deck;
mod direction;
mod foreign;
mod grid;
mod line;
mod ruler;
mod sheet;

pub(crate) use self::foreign::explain_foreign;
use self::line::Line;
use self::sheet::Sheet;
use crate::draft::Reading;
use crate::rule_source::RuleSource;
use crate::{Notice, Parsed};

/// Reads the `lines` of `text` that are below its title, and together make up `whole`.
pub(crate) fn read<'a>(
    text: &'a str,
    whole: &'a str,
    lines: &[&'a str],
    rules: RuleSource<'_, 'a>,
) -> Parsed<'a, Reading> {
    let (mut sheet, named_rules) = Sheet::sort(text, whole, lines)?;
    let source = rules.with(named_rules)?;
    let rules = source.settle()?;
    sheet.turn_down_before_bars();
    let reading = if deck::is_deck(&sheet) {
        deck::read(&sheet, rules)?
    } else {
        direction::read(&bare_reserve::find(&sheet, rules).unwrap_or(sheet), rules)?
    };
    Ok(reading.noting(Notice::TitleDropped, source.has_only_title()))
}

/// Whether a line with no key and no known card is still a part of a sheet, and so no title.
pub(crate) fn has_use_for(line: &str, has_column_keys: bool) -> bool {
    match Line::read(line) {
        Ok(Line::Header(_)) => true,
        Ok(Line::Reserve(_, pile)) => !pile.cells.is_empty(),
        Ok(Line::Rules(_, value)) => RuleSource::new(None, &[]).with(Some(value)).is_ok(),
        Ok(Line::Strip(strip)) => !strip.pile.cells.is_empty() && !has_column_keys,
        _ => false,
    }
}
