//! Hands a text to the reader of its form.

use alloc::vec::Vec;

use scorpion_core::{DealId, Rules};

use super::Document;
use super::form::{Form, Outline};
use crate::error::{Fault, Parsed};
use crate::rule_source::RuleSource;
use crate::scan::{self, is_space};
use crate::{
    Board, Notice, ParseErrorKind as Kind, board_reader, fields, lines, position, record, title,
};

pub(super) fn read(text: &str, rules: Option<Rules>) -> Parsed<'_, (Document, Vec<Notice>)> {
    if let Some(at) = text.find('\0') {
        return Err(Kind::Binary.at(&text[at..=at]));
    }
    let lines: Vec<_> = lines::lines(text).collect();
    let outline = Outline::of(&lines);
    title::check_moves(outline.title)?;
    let (document, notices) = read_body(text, &outline, RuleSource::new(rules, outline.title))
        .map_err(|fault| board_reader::explain_foreign(text, &lines, fault))
        .map_err(|fault| show_board_if_meant(fault, outline.form))?;
    let deal_id = match &document {
        Document::Deal { id, .. } => Some(*id),
        Document::Record(record) => record.game().deal_id(),
        _ => None,
    };
    // Whoever writes the first line of a record knows our ids.
    if let Some(id) = deal_id.filter(|_| title::above_record_header(&lines).is_none()) {
        title::check_series(outline.title, id)?;
    }
    Ok((document, notices))
}

/// A text that is a board, or may be meant as one, gets an example of a good one.
fn show_board_if_meant(fault: Fault<'_>, form: Form) -> Fault<'_> {
    let is_foreign =
        matches!(fault.kind, Kind::Unrecognized | Kind::UnknownKey | Kind::Json | Kind::SuitFirst);
    if form == Form::Sheet || is_foreign { fault.showing_board() } else { fault }
}

fn read_body<'a>(
    text: &'a str,
    outline: &Outline<'_, 'a>,
    rules: RuleSource<'_, 'a>,
) -> Parsed<'a, (Document, Vec<Notice>)> {
    let (Some(&first), Some(&last)) = (outline.body.first(), outline.body.last()) else {
        return Err(Kind::Empty.at(&text[..0]));
    };
    let whole = scan::spanning(text, first, last);
    let one_line = match outline.form {
        Form::Record => return record::read(whole, outline.body, rules),
        Form::Sheet => {
            let reading = board_reader::read(text, whole, outline.body, rules)?;
            return Ok((Document::Board(reading.board), reading.notices));
        }
        Form::OneLine => {
            let reading = position::read(first, rules)?;
            (of_one_line(&reading.board), reading.notices)
        }
        Form::DealId => {
            let (settled, id) = (rules.settle()?, read_deal_id(first)?);
            (Document::Deal { id, rules: settled }, title::notices_above_deal(id, rules))
        }
        Form::Unknown => return Err(Kind::Unrecognized.at(first)),
    };
    outline.body.get(1).map_or(Ok(one_line), |junk| Err(Kind::TrailingText.at(junk)))
}

fn of_one_line(board: &Board) -> Document {
    match board.whole() {
        Some(position) => Document::Position(position),
        None if board.knowledge().known_cards().is_empty() => Document::View(*board.view()),
        None => Document::Board(*board),
    }
}

fn read_deal_id(line: &str) -> Parsed<'_, DealId> {
    fields::deal_id(line).map_err(|fault| match scan::until(line, is_space) {
        (id, junk) if fields::deal_id(id).is_ok() => Kind::TrailingText.at(scan::trim(junk)),
        _ => fault,
    })
}
