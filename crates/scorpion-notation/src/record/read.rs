use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use scorpion_core::{FollowedGame, Game};

use super::extras::OTHER_TABLE;
use super::{Extras, FollowedRecord, Record, VERSION, seen};
use crate::error::{Fault, Parsed};
use crate::fields::{self, Field, is_extra_key};
use crate::lines::record_version;
use crate::move_list::{Playable, play_list_by, read_list};
use crate::rule_source::RuleSource;
use crate::{Board, Document, Notice, ParseErrorKind as Kind, position, scan, title};

/// Reads the `lines` of a record, which together make up `whole`.
pub(crate) fn read<'a>(
    whole: &'a str,
    lines: &[&'a str],
    rules: RuleSource<'_, 'a>,
) -> Parsed<'a, (Document, Vec<Notice>)> {
    let mut parts = Parts::default();
    for (place, &line) in lines.iter().enumerate() {
        match record_version(line) {
            Some(version) if place == 0 => check_version(version)?,
            Some(_) => return Err(Kind::RepeatedKey.at(line)),
            None => parts.add_line(line)?,
        }
    }

    let (start, mut notices) = parts.start(whole, rules)?;
    Ok((parts.into_document(start, &mut notices)?, notices))
}

/// The lines of a record that stand with a table, which is then the record's start.
pub(crate) struct Sequel<'a>(Parts<'a>);

impl<'a> Sequel<'a> {
    /// Parts lines into those of a table and, if they list any moves, those of the record.
    pub(crate) fn split(lines: &[&'a str]) -> Parsed<'a, (Vec<&'a str>, Option<Self>)> {
        if !lines.iter().any(|line| Field::parse(line).is_ok_and(Field::is_list)) {
            return Ok((lines.into(), None));
        }
        let (mut table, mut parts) = (Vec::new(), Parts::default());
        for &line in lines {
            let is_ours = |field: Field<'_>| field.is_list() || is_extra_key(field.key);
            if parts.continued_list(line).is_some() || Field::parse(line).is_ok_and(is_ours) {
                parts.add_line(line)?;
            } else {
                parts.last = None;
                table.push(line);
            }
        }
        Ok((table, Some(Self(parts))))
    }

    /// The record that starts at the table, which was read with these `notices`.
    pub(crate) fn play_on(self, table: &Board, notices: &mut Vec<Notice>) -> Parsed<'a, Document> {
        self.0.into_document(Start::of(table), notices)
    }
}

enum Start {
    Whole(Game),
    PartlyKnown(FollowedGame),
}

impl Start {
    fn of(table: &Board) -> Self {
        match table.whole() {
            Some(position) => Self::Whole(Game::from_position(position)),
            None => Self::PartlyKnown(FollowedGame::new(*table.knowledge())),
        }
    }
}

fn check_version(text: &str) -> Parsed<'_, ()> {
    let digits = scan::until(text, |letter| !letter.is_ascii_digit()).0;
    // Only an overflow fails to parse here.
    match digits.parse().unwrap_or(u32::MAX) {
        _ if digits.is_empty() => Err(Kind::Version.at(text)),
        VERSION if digits == text => Ok(()),
        ..=VERSION => Err(Kind::Version.at(text)),
        _ => Err(Kind::NewerVersion.at(text)),
    }
}

#[derive(Default)]
struct Parts<'a> {
    rules: Option<Field<'a>>,
    deal: Option<Field<'a>>,
    position: Option<Field<'a>>,
    moves: List<'a>,
    undone: List<'a>,
    extras: Vec<(String, String)>,
    extra_keys: BTreeSet<String>,
    /// The last line with a key, which a line without one continues.
    last: Option<Field<'a>>,
}

#[derive(Default)]
struct List<'a> {
    field: Option<Field<'a>>,
    lines: Vec<&'a str>,
    ends_in_comment: bool,
}

impl<'a> List<'a> {
    fn push(&mut self, line: &'a str) {
        self.lines.push(line);
        if let Some(brace) = line.rmatches(['{', '}']).next() {
            self.ends_in_comment = brace == "{";
        }
    }
}

impl<'a> Parts<'a> {
    fn add_line(&mut self, line: &'a str) -> Parsed<'a, ()> {
        if let Some(list) = self.continued_list(line) {
            list.push(line);
            return Ok(());
        }
        let field = Field::parse(line)?;
        self.last = Some(field);
        if let Some(list) = self.list(field) {
            list.push(field.value);
            // The line that `solve` prints goes on from the moves that it was given.
            if field.is_line() { Ok(()) } else { field.store(&mut list.field) }
        } else if field.is("rules") {
            field.store(&mut self.rules)
        } else if field.is("deal") {
            field.store(&mut self.deal)
        } else if field.is("position") {
            field.store(&mut self.position)
        } else if !is_extra_key(field.key) {
            Err(Kind::UnknownKey.at(field.key))
        } else if self.extra_keys.insert(field.key.to_ascii_lowercase()) {
            self.extras.push((field.key.to_ascii_lowercase(), field.value.into()));
            Ok(())
        } else {
            Err(Kind::RepeatedKey.at(field.key))
        }
    }

    /// The list that a line goes on with: it has no colon, or the first is in a comment.
    fn continued_list(&mut self, line: &str) -> Option<&mut List<'a>> {
        let list = self.list(self.last?)?;
        let has_key = Field::parse(line)
            .is_ok_and(|field| is_extra_key(field.key) || !field.key.contains('{'));
        (list.ends_in_comment || !has_key).then_some(list)
    }

    fn list(&mut self, field: Field<'a>) -> Option<&mut List<'a>> {
        if field.is("moves") || field.is_line() {
            Some(&mut self.moves)
        } else {
            field.is("undone").then_some(&mut self.undone)
        }
    }

    fn into_document(mut self, start: Start, notices: &mut Vec<Notice>) -> Parsed<'a, Document> {
        let mut extras = Extras(core::mem::take(&mut self.extras));
        let mut game = match start {
            Start::Whole(game) => {
                let mut game = self.play(game, notices).map_err(Fault::in_moves)?;
                if extras.get(OTHER_TABLE).is_none() {
                    notices.extend(seen::recall(&mut game, &mut extras));
                    return Ok(Document::Record(Record { game, extras }));
                }
                FollowedGame::revealing(game)
            }
            Start::PartlyKnown(game) => self.play(game, notices).map_err(Fault::in_moves)?,
        };
        notices.extend(seen::recall_followed(&mut game, &mut extras));
        Ok(Document::Followed(FollowedRecord { game, extras }))
    }

    fn play<G: Playable>(&self, mut game: G, notices: &[Notice]) -> Parsed<'a, G> {
        let mut list = read_list(self.moves.lines.iter().copied(), Game::MAX_MOVES)?;
        let played = list.len();
        // A game's first moves must not be missing either.
        if let Some((place, number)) =
            list.iter().enumerate().find_map(|(at, it)| Some((at, it.number?)))
            && !number.parse().is_ok_and(|number: usize| number <= place + 1)
        {
            return Err(Kind::MoveNumber.at(number));
        }
        list.append(&mut read_list(self.undone.lines.iter().copied(), Game::MAX_MOVES - played)?);
        if notices.contains(&Notice::ColumnsFromZero)
            && let Some(written) = list.iter().find(|written| written.mv.names_column())
        {
            return Err(Kind::ColumnsFromZero.at(written.text));
        }
        // Whoever writes a table in faces writes its moves in them too.
        play_list_by(&mut game, &list, notices.contains(&Notice::ReadAsFaces))?;
        for _ in played..list.len() {
            game.take_back();
        }
        Ok(game)
    }

    fn start(&self, whole: &'a str, rules: RuleSource<'_, 'a>) -> Parsed<'a, (Start, Vec<Notice>)> {
        let rules = rules.with(self.rules.map(|field| field.value))?;
        match (self.deal, self.position) {
            (Some(deal), None) => {
                let (settled, id) = (rules.settle()?, fields::deal_id(deal.value)?);
                Ok((Start::Whole(Game::deal(id, settled)), title::notices_above_deal(id, rules)))
            }
            (None, Some(Field { value, .. })) => {
                let reading = position::read(value, rules)?;
                Ok((Start::of(&reading.board), reading.notices))
            }
            (Some(_), Some(position)) => Err(Kind::TwoOrigins.at(position.key)),
            (None, None) => Err(Kind::MissingOrigin.at(scan::end(whole))),
        }
    }
}
