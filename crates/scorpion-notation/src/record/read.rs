use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use scorpion_core::{FollowedGame, Game};

use super::extras::OTHER_TABLE;
use super::{Extras, FollowedRecord, Record, VERSION, seen};
use crate::draft::Reading;
use crate::fields::{self, Field, is_extra_key, store};
use crate::lines::record_version;
use crate::move_list::{Playable, play_list, read_list};
use crate::rule_source::RuleSource;
use crate::{Document, Fault, Kind, Notice, Parsed, position, scan, title};

/// A document, with what had to be assumed.
type Noted = (Document, Vec<Notice>);

/// Reads the `lines` of a record, which together make up `whole`.
pub(crate) fn read<'a>(
    whole: &'a str,
    lines: &[&'a str],
    rules: RuleSource<'_, 'a>,
) -> Parsed<'a, Noted> {
    let mut parts = Parts::default();
    for (place, &line) in lines.iter().enumerate() {
        match record_version(line) {
            Some(version) if place == 0 => check_version(version)?,
            Some(_) => return Err(Kind::RepeatedKey.at(line)),
            None => parts.add_line(line)?,
        }
    }

    let rules = rules.with(parts.rules.map(|field| field.value))?;
    match (parts.deal, parts.position) {
        (Some(deal), None) => {
            let (settled, id) = (rules.settle()?, fields::deal_id(deal.value)?);
            parts.play_whole(Game::deal(id, settled), title::notices_above_deal(id, rules))
        }
        (None, Some(position)) => parts.play_on(position::read(position.value, rules)?),
        (Some(_), Some(position)) => Err(Kind::TwoOrigins.at(position.key)),
        (None, None) => Err(Kind::MissingOrigin.at(scan::end(whole))),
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

/// The lines of a record, by their keys.
#[derive(Default)]
pub(crate) struct Parts<'a> {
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
    /// Parts lines into those of a table and, if they list any moves, those of a record.
    pub(crate) fn split(lines: &[&'a str]) -> Parsed<'a, (Vec<&'a str>, Option<Self>)> {
        if !lines.iter().any(|line| Field::parse(line).is_ok_and(Field::is_list)) {
            return Ok((lines.into(), None));
        }
        let (mut table, mut parts) = (Vec::new(), Self::default());
        for &line in lines {
            let is_ours = |field: Field<'_>| field.is_list() || is_extra_key(field.key);
            if parts.continued_list(line).is_some() || Field::parse(line).is_ok_and(is_ours) {
                parts.add_line(line)?;
            } else {
                parts.last = None;
                table.push(line);
            }
        }
        Ok((table, Some(parts)))
    }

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
            if field.is_line() { Ok(()) } else { store(&mut list.field, field, field.key) }
        } else if field.is("rules") {
            store(&mut self.rules, field, field.key)
        } else if field.is("deal") {
            store(&mut self.deal, field, field.key)
        } else if field.is("position") {
            store(&mut self.position, field, field.key)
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

    /// The record that starts at a table.
    pub(crate) fn play_on(self, table: Reading) -> Parsed<'a, Noted> {
        if let Some(position) = table.board.whole() {
            return self.play_whole(Game::from_position(position), table.notices);
        }
        let game = FollowedGame::new(*table.board.knowledge());
        let game = self.play(game, FollowedGame::undo, &table.notices).map_err(Fault::in_moves)?;
        Ok(followed(game, Extras(self.extras), table.notices))
    }

    fn play_whole(self, game: Game, mut notices: Vec<Notice>) -> Parsed<'a, Noted> {
        let mut game = self.play(game, Game::undo, &notices).map_err(Fault::in_moves)?;
        let mut extras = Extras(self.extras);
        if extras.get(OTHER_TABLE).is_some() {
            return Ok(followed(FollowedGame::revealing(game), extras, notices));
        }
        notices.extend(seen::recall(&mut game, &mut extras));
        Ok((Document::Record(Record { game, extras }), notices))
    }

    fn play<G: Playable, T>(
        &self,
        mut game: G,
        undo: fn(&mut G) -> T,
        notices: &[Notice],
    ) -> Parsed<'a, G> {
        let mut list = read_list(self.moves.lines.iter().copied(), Game::MAX_MOVES)?;
        let played = list.len();
        // A deal's first moves must not be missing either. A table may be from mid-game.
        let first_number = list.iter().enumerate().find_map(|(at, it)| Some((at, it.number?)));
        if let Some((place, number)) = first_number.filter(|_| self.deal.is_some())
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
        play_list(&mut game, &list, notices.contains(&Notice::ReadAsFaces))?;
        for _ in played..list.len() {
            undo(&mut game);
        }
        Ok(game)
    }
}

fn followed(mut game: FollowedGame, mut extras: Extras, mut notices: Vec<Notice>) -> Noted {
    notices.extend(seen::recall_followed(&mut game, &mut extras));
    (Document::Followed(FollowedRecord { game, extras }), notices)
}
