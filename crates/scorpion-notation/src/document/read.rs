//! Hands a text to the reader of its form.

use alloc::vec::Vec;

use scorpion_core::{DealId, Rules};

use super::Document;
use super::form::{Form, Outline};
use crate::move_list::is_list_of_moves;
use crate::rule_source::RuleSource;
use crate::scan::{self, is_space};
use crate::{
    Fault, Kind, MoveText, Notice, Parsed, board_reader, fields, find_moves, lines, position,
    record, title,
};

pub(super) fn read(text: &str, rules: Option<Rules>) -> Parsed<'_, (Document, Vec<Notice>)> {
    if let Some(at) = text.find('\0') {
        return Err(Kind::Binary.at(&text[at..=at]));
    }
    let lines: Vec<_> = lines::lines(text).collect();
    let outline = Outline::of(&lines);
    if let Some(first) = lines.first().filter(|_| is_list_of_moves(text)) {
        return Err(Kind::MissingOrigin.at(first));
    }
    if let Some(line) = outline.game_in_title() {
        return Err(Kind::AmbiguousTitle.at(line));
    }
    let (document, mut notices) = read_body(text, &outline, RuleSource::new(rules, outline.title))
        .map_err(|fault| explain(fault, text, &lines, outline.form))?;
    let body = outline.body.first().map_or(text, |first| scan::spanning(text, first, text));
    notices.extend(lines::comments(body).any(starts_with_move).then_some(Notice::MovesInComment));
    if outline.title.iter().any(|line| title::mentions_game(line))
        && !notices
            .iter()
            .any(|it| matches!(it, Notice::TitleDropped | Notice::TitleAboveDealNumber))
    {
        notices.push(Notice::TitleDropped);
    }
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

fn starts_with_move(comment: &str) -> bool {
    let first = find_moves(comment).next();
    first.is_some_and(|(_, span)| !comment[..span.start].contains(char::is_alphabetic))
        || is_list_of_moves(comment)
        // One word alone, such as `as` or `deal`, may be English.
        || scan::trim(comment).contains(is_space) && comment.parse::<MoveText>().is_ok()
}

/// Looks for a foreign form behind a fault. One in the moves comes after a start that was read.
fn explain<'a>(fault: Fault<'a>, text: &'a str, lines: &[&'a str], form: Form) -> Fault<'a> {
    if fault.is_in_moves {
        return fault;
    }
    let fault = board_reader::explain_foreign(text, lines, fault);
    // A text that is a board, or may be meant as one, gets an example of a good one.
    let is_foreign =
        matches!(fault.kind, Kind::Unrecognized | Kind::UnknownKey | Kind::Json | Kind::SuitFirst);
    if form == Form::Sheet || is_foreign { fault.showing_board() } else { fault }
}

fn read_body<'a>(
    text: &'a str,
    outline: &Outline<'_, 'a>,
    rules: RuleSource<'_, 'a>,
) -> Parsed<'a, (Document, Vec<Notice>)> {
    let (lines, sequel) = match outline.form {
        Form::Sheet | Form::OneLine => record::Parts::split(outline.body)?,
        _ => (outline.body.into(), None),
    };
    let (Some(&first), Some(&last)) = (lines.first(), lines.last()) else {
        return Err(Kind::Empty.at(&text[..0]));
    };
    let whole = scan::spanning(text, first, last);
    let no_second_line = || lines.get(1).map_or(Ok(()), |junk| Err(Kind::TrailingText.at(junk)));
    let reading = match outline.form {
        Form::Record => return record::read(whole, &lines, rules),
        Form::Sheet => {
            let mut reading = board_reader::read(text, whole, &lines, rules)?;
            let is_from_zero = outline.title.last().is_some_and(|it| title::counts_from_zero(it));
            reading.notices.extend(is_from_zero.then_some(Notice::ColumnsFromZero));
            reading
        }
        Form::OneLine => {
            let reading = position::read(first, rules)?;
            no_second_line()?;
            reading
        }
        Form::DealId => {
            let (settled, id) = (rules.settle()?, read_deal_id(first)?);
            no_second_line()?;
            let notices = title::notices_above_deal(id, rules);
            return Ok((Document::Deal { id, rules: settled }, notices));
        }
        Form::Unknown => return Err(Kind::Unrecognized.at(first)),
    };
    let board = reading.board;
    let document = match (sequel, board.whole()) {
        (Some(sequel), _) => return sequel.play_on(reading),
        _ if outline.form == Form::Sheet => Document::Board(board),
        (_, Some(position)) => Document::Position(position),
        _ if board.knowledge().known_cards().is_empty() => Document::View(*board.view()),
        _ => Document::Board(board),
    };
    Ok((document, reading.notices))
}

fn read_deal_id(line: &str) -> Parsed<'_, DealId> {
    fields::deal_id(line).map_err(|fault| match scan::until(line, is_space) {
        (id, junk) if fields::deal_id(id).is_ok() => Kind::TrailingText.at(scan::trim(junk)),
        _ => fault,
    })
}
