//! Plays the moves typed at the prompt: as they are, forgivingly, or asking what they show.

use scorpion_analysis::ForgivingError;
use scorpion_core::{Card, ColumnId, Event, Events, Knowledge, Move, ShowError, Status};
use scorpion_notation::{MoveList, MoveText};

use super::Session;
use crate::failure::Failure;
use crate::table::Table;

/// A move on another table that waits for the name of a card.
pub struct Question {
    mv: Move,
    named: Vec<Card>,
    pub column: ColumnId,
}

impl Session<'_> {
    pub(super) fn play(&mut self, text: MoveText) -> Result<(), Failure> {
        let before = *self.table.knowledge();
        let naming = self.naming;
        let text = naming.real_move(text, &self.table.all_known()).map_err(Failure::new)?;
        let refused = |error| Failure::new(naming.refusal(error, before.view()));
        let mv = text.resolve(&before).map_err(|error| refused(error.into()))?;
        let (events, forgiven) = match &mut self.table {
            Table::Followed(_) => {
                return self.follow(mv, text.shown());
            }
            Table::Own(_) if self.args.forgiving => self.play_forgiving(text)?,
            Table::Own(own) => {
                let events =
                    own.change(|game, _| Ok(game.play(text.resolve_checked(game.position())?)?));
                (events.map_err(refused)?, false)
            }
        };
        self.save_and_draw()?;
        if forgiven {
            self.tell_forgiven(&naming.say(&mv, &before))?;
        }
        self.comment(&before, mv, &events)
    }

    /// Plays the whole list, or nothing.
    pub(super) fn play_list(&mut self, text: &str) -> Result<(), Failure> {
        let at_fault = |error| Failure::parse(error, "<input>", text);
        if !self.args.forgiving {
            self.naming.play_list(&mut self.table, text, "<input>")?;
            return self.save_and_draw();
        }
        let (before, mut forgiven) = (self.table.clone(), Vec::new());
        for &text in &text.parse::<MoveList>().map_err(at_fault)? {
            let known = *self.table.knowledge();
            let real = self.naming.real_move(text, &known).map_err(Failure::new);
            match real.and_then(|text| self.play_forgiving(text)) {
                Ok((_, true)) => {
                    forgiven
                        .extend(self.table.moves().last().map(|mv| self.naming.say(mv, &known)));
                }
                Ok((_, false)) => {}
                Err(failure) => {
                    self.table = before;
                    failure.report();
                    return Err(Failure::new(format!(
                        "the list fails at `{text}`, so none of it is played"
                    )));
                }
            }
        }
        self.save_and_draw()?;
        forgiven.iter().try_for_each(|mv| self.tell_forgiven(mv))
    }

    fn play_forgiving(&mut self, text: MoveText) -> Result<(Events, bool), Failure> {
        let view = *self.table.view();
        let (Table::Own(own), []) = (&mut self.table, text.shown()) else {
            return Err(Failure::new(
                "a move in a forgiving game names no cards, as they may change",
            ));
        };
        let played = own.change(|game, _| {
            let mv = text.resolve(&view).map_err(ForgivingError::Illegal)?;
            self.analyst.play_forgiving(game, mv)
        });
        match played {
            Ok(played) => Ok((played.events, played.forgiven)),
            Err(ForgivingError::Illegal(reason)) => {
                Err(Failure::new(self.naming.refusal(reason.into(), &view)))
            }
            Err(error) => Err(Failure::new(error)),
        }
    }

    fn tell_forgiven(&mut self, mv: &str) -> Result<(), Failure> {
        Ok(writeln!(
            self.out,
            "Forgiven: {mv} would have lost, so cards that you had not seen changed places."
        )?)
    }

    pub(super) fn leave_unplayed(&mut self, question: &Question) -> Result<(), Failure> {
        let mv = self.naming.say(&question.mv, self.table.knowledge());
        Ok(writeln!(self.out, "{mv} is not played.")?)
    }

    /// Takes a line as the name of the next card, or of several.
    pub(super) fn answer(&mut self, question: Question, line: &str) -> Result<(), Failure> {
        let outcome = match format!("{}={line}", question.mv).parse::<MoveText>() {
            Ok(text) => self.follow(question.mv, &[&question.named, text.shown()].concat()),
            Err(_) => Err(Failure::with_help(
                "that is not a card",
                "type the card, such as `2c`, or `undo` to leave the move unplayed",
            )),
        };
        outcome.inspect_err(|_| self.question = Some(question))
    }

    /// Plays a move on another table, once every card that it shows has a name.
    fn follow(&mut self, mv: Move, typed: &[Card]) -> Result<(), Failure> {
        let before = *self.table.knowledge();
        let named = self.naming.real_shown(mv, typed, &before);
        let Table::Followed(record) = &mut self.table else { return Ok(()) };
        match record.game_mut().play(mv, &named) {
            Ok(events) => {
                self.save_and_draw()?;
                self.comment(&before, mv, &events)
            }
            Err(ShowError::Unnamed { column }) => {
                self.question = Some(Question { mv, named, column });
                Ok(())
            }
            Err(error @ ShowError::CannotBeThere { .. }) => Err(Failure::with_help(
                self.naming.refusal(error, before.view()),
                "if an earlier card was mistyped, `undo` until it is hidden, then `forget CARD`",
            )),
            Err(error) => Err(Failure::new(self.naming.refusal(error, before.view()))),
        }
    }

    pub(super) fn forget(&mut self, card: Card) -> Result<(), Failure> {
        let Table::Followed(record) = &mut self.table else {
            return Err(Failure::new("`forget` is for a game on another table"));
        };
        let view = *record.game().view();
        let twins = || self.naming.twins(card, &view);
        if twins().filter(|&twin| record.game_mut().forget(twin)).count() > 0 {
            self.save_and_draw()
        } else if twins().any(|twin| view.hidden_cards().contains(twin)) {
            Err(Failure::new(format!("the place of {card} is not known")))
        } else {
            let help = "if a move showed it, `undo` until it is hidden again";
            Err(Failure::with_help(format!("{card} is not hidden"), help))
        }
    }

    fn comment(&mut self, before: &Knowledge, mv: Move, events: &Events) -> Result<(), Failure> {
        for event in events.iter().filter(|event| matches!(event, Event::Cleared { .. })) {
            let event = self.naming.say_without_places(event, before.view());
            writeln!(self.out, "A run is finished: {event}.")?;
        }
        if !self.args.no_cautions
            && let Some(caution) = self.advisor.caution(before, mv)
        {
            let (mv, caution) = (self.naming.say(&mv, before), self.naming.say(&caution, before));
            writeln!(self.out, "Caution: {mv} {caution}.")?;
        }
        let (before, after) = (before.view(), self.table.view());
        let shows_last_card = after.hidden_cards().is_empty() && !before.hidden_cards().is_empty();
        if shows_last_card && after.status() == Status::Playing && !after.is_stuck() {
            writeln!(self.out, "No card is hidden now; `finish` plays the rest if it can be won.")?;
        }
        Ok(())
    }
}
