//! Starts the games that the arguments of `play` and the `new` command ask for.

use std::io::Write;
use std::path::Path;

use scorpion_solitaire::analysis::NoGrade;
use scorpion_solitaire::{DealId, Limits, Position, Rules, Search, Session};

use crate::args::{GradeFlags, PlayArgs};
use crate::failure::Failure;
use crate::input::{self, Input};
use crate::pick::{pick, random_number};

/// Where cards have several targets, some deals outlast any search. Nobody should wait for those.
const BRIEF: Limits = Limits::new().with_max_nodes(200_000);

pub fn first_game(
    args: &PlayArgs,
    search: &Search,
    save: Option<&Path>,
    out: &mut dyn Write,
) -> Result<Input, Failure> {
    let Some(game) = &args.game else {
        let session = any_deal(args, search)?;
        tell_grade(&session, out)?;
        // The daily deal is the same all day, so its file may hold it already.
        let saved = save.filter(|path| session.day().is_some() && path.is_file());
        let saved = saved.and_then(|path| input::load_file(path, None).ok());
        let deal = |session: &Session| (session.deal_id(), session.rules());
        return Ok(saved
            .filter(|it| deal(&it.session) == deal(&session))
            .unwrap_or(session.into()));
    };
    let mut input = input::load(game, args.rules.given)?;
    if args.winnable {
        let id = input.session.deal_id().filter(|_| input.is_deal_id).ok_or_else(|| {
            Failure::with_help(
                "`--winnable` picks a deal, and this game is not a deal id",
                "`scorpion solve` tells whether any game can be won",
            )
        })?;
        input.session = winnable_from(id, input.session.rules(), search, out)?;
    }
    Ok(input)
}

/// Without a flag, a saved game stays as it was.
pub fn with_flags(mut session: Session, args: &PlayArgs) -> Result<Session, Failure> {
    if args.faces || args.no_faces {
        session.set_faces(args.faces);
    }
    if !args.forgiving {
        return Ok(session);
    }
    let help = "leave out `--forgiving`, or give a game without `XX`";
    session.forgiving().map_err(|error| Failure::with_help(error, help))
}

/// The game of `new`, with or without a deal id.
pub fn next_game(
    last: &Session,
    id: Option<&str>,
    args: &PlayArgs,
    out: &mut dyn Write,
) -> Result<Session, Failure> {
    let (rules, search) = (last.rules(), last.search());
    // The flag outlasts a named deal, which has no grade.
    let grade = last.grade().or(args.wanted.asked_for());
    let Some(text) = id else {
        let next = match grade {
            Some(_) => pick(search, GradeFlags { grade, daily: None }, None, rules)?,
            None => last.next_game(random_number()?).map_err(Failure::new)?,
        };
        tell_grade(&next, out)?;
        return Ok(next.played_like(last));
    };
    let not_an_id = |error| Failure::with_help(format!("`{text}` is not a deal id"), error);
    let id = text.parse::<DealId>().map_err(not_an_id)?;
    let next = if args.winnable {
        winnable_from(id, rules, search, out)?
    } else {
        Session::deal(id, rules)
    };
    if grade.is_some() {
        let start = Position::deal(next.deal_id().unwrap_or(id), rules);
        match search.clone().with_limits(BRIEF).analyst().grade(&start) {
            Ok(grade) => writeln!(out, "This deal can be won, and its grade is {grade}.")?,
            Err(NoGrade::Unwinnable) => writeln!(out, "This deal cannot be won.")?,
            Err(_) => writeln!(out, "This deal is not known to be winnable.")?,
        }
    }
    Ok(next.played_like(last))
}

fn any_deal(args: &PlayArgs, search: &Search) -> Result<Session, Failure> {
    let rules = args.rules.given.unwrap_or_default();
    if args.wanted.asked_for().is_some() {
        return pick(search, args.wanted, None, rules);
    }
    // A number short enough to read out and to type.
    let id = DealId::new(random_number()?.into());
    if args.winnable || args.forgiving {
        return search.winnable(id, rules).map_err(Failure::new);
    }
    Ok(Session::deal(id, rules))
}

fn winnable_from(
    named: DealId,
    rules: Rules,
    search: &Search,
    out: &mut dyn Write,
) -> Result<Session, Failure> {
    let session = search.winnable(named, rules).map_err(Failure::new)?;
    if let Some(id) = session.deal_id().filter(|&id| id != named) {
        writeln!(
            out,
            "`--winnable` passes over deal {named}; the next that is sure to be winnable is {id}."
        )?;
    }
    Ok(session)
}

fn tell_grade(session: &Session, out: &mut dyn Write) -> Result<(), Failure> {
    let Some(grade) = session.grade() else { return Ok(()) };
    let which = if session.day().is_some() { "The daily deal" } else { "This deal" };
    Ok(writeln!(out, "{which} can be won, and its grade is {grade}.")?)
}
