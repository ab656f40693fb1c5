use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use scorpion_core::{FollowedGame, Game};

use super::{Extras, FollowedRecord, Record, VERSION};
use crate::error::Parsed;
use crate::fields::{self, Field, is_extra_key};
use crate::lines::record_version;
use crate::move_list::{Playable, play_list, read_list};
use crate::rule_source::RuleSource;
use crate::{Document, Notice, ParseErrorKind as Kind, position, scan, title};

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

    let (start, notices) = parts.start(whole, rules)?;
    let document = match start {
        Start::Whole(game) => {
            let game = parts.play(game)?;
            Document::Record(Record { game, extras: Extras(parts.extras) })
        }
        Start::PartlyKnown(game) => {
            let game = parts.play(game)?;
            let record = FollowedRecord { game, extras: Extras(parts.extras) };
            record.to_whole().map_or(Document::Followed(record), Document::Record)
        }
    };
    Ok((document, notices))
}

enum Start {
    Whole(Game),
    PartlyKnown(FollowedGame),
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
}

impl<'a> Parts<'a> {
    fn add_line(&mut self, line: &'a str) -> Parsed<'a, ()> {
        let field = match Field::parse(line) {
            Ok(field) => field,
            Err(no_key) => {
                let list = self.last.and_then(|last| self.list(last)).ok_or(no_key)?;
                list.lines.push(line);
                return Ok(());
            }
        };
        self.last = Some(field);
        if let Some(list) = self.list(field) {
            list.lines.push(field.value);
            field.store(&mut list.field)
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

    fn list(&mut self, field: Field<'a>) -> Option<&mut List<'a>> {
        if field.is("moves") {
            Some(&mut self.moves)
        } else {
            field.is("undone").then_some(&mut self.undone)
        }
    }

    fn play<G: Playable>(&self, mut game: G) -> Parsed<'a, G> {
        let mut list = read_list(self.moves.lines.iter().copied(), Game::MAX_MOVES)?;
        let played = list.len();
        list.append(&mut read_list(self.undone.lines.iter().copied(), Game::MAX_MOVES - played)?);
        play_list(&mut game, &list)?;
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
                let start = match reading.board.whole() {
                    Some(position) => Start::Whole(Game::from_position(position)),
                    None => Start::PartlyKnown(FollowedGame::new(*reading.board.knowledge())),
                };
                Ok((start, reading.notices))
            }
            (Some(_), Some(position)) => Err(Kind::TwoOrigins.at(position.key)),
            (None, None) => Err(Kind::MissingOrigin.at(scan::end(whole))),
        }
    }
}
