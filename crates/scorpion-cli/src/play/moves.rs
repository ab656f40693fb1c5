//! Hands the moves typed at the prompt to the session, and tells what came of them.

use scorpion_solitaire::notation::MoveText;
use scorpion_solitaire::{Card, Cause, ColumnId, Event, Sentence, ShowError, Status, Turn};

use super::Screen;
use crate::failure::Failure;
use crate::words::write_moves;

/// A move on another table that waits for the name of a card.
pub struct Question {
    pub mv: String,
    /// The cards that it shows before that one.
    named: String,
    pub column: ColumnId,
}

impl Screen<'_> {
    pub(super) fn play(&mut self, typed: MoveText) -> Result<(), Failure> {
        let text = typed.to_string();
        let error = match self.session.play_typed(&text) {
            Ok(turns) => {
                self.draw_after(&turns)?;
                return turns.iter().try_for_each(|turn| self.comment(turn));
            }
            Err(error) => error,
        };
        match (error.cause(), self.session.followed()) {
            (&Cause::Refused(ShowError::Unnamed { column }), Some(_)) => {
                let mv = text.split_once('=').map_or(&*text, |(mv, _)| mv).into();
                let named = error.named().iter().map(Card::to_string).collect();
                self.question = Some(Question { mv, named, column });
                Ok(())
            }
            (Cause::Refused(ShowError::CannotBeThere { .. }), Some(_)) => Err(Failure::with_help(
                error,
                "if an earlier card was mistyped, `undo` until it is hidden, then `forget CARD`",
            )),
            _ => Err(Failure::new(error)),
        }
    }

    pub(super) fn play_list(&mut self, text: &str) -> Result<(), Failure> {
        let by_faces = self.session.has_faces();
        let refused = |error| Failure::refused(&error, by_faces, "<input>", text);
        let turns = self.session.play_typed(text).map_err(refused)?;
        self.draw_after(&turns)
    }

    pub(super) fn finish(&mut self) -> Result<(), Failure> {
        let session = &mut self.session;
        if session.view().status() == Status::Won {
            return Err(Failure::new("the game is already won"));
        }
        let moves = session.finish();
        let moves = moves.map_err(|why| Failure::new(format!("cannot finish the game: {why}")))?;
        let words = moves.into_iter().map(|mv| session.play(mv).map(|turn| session.say(&turn)));
        let words = words.collect::<Result<_, _>>().map_err(Failure::new)?;
        write_moves(self.out, "Finishing:", session, words)?;
        self.draw()
    }

    /// Takes a line as the name of the next card, or of several.
    pub(super) fn answer(&mut self, question: Question, line: &str) -> Result<(), Failure> {
        let outcome = match format!("{}={}{}", question.mv, question.named, line.trim()).parse() {
            Ok(typed) => self.play(typed),
            Err(_) => Err(Failure::with_help(
                "that is not a card",
                "type the card, such as `2c`, or `undo` to leave the move unplayed",
            )),
        };
        outcome.inspect_err(|_| self.question = Some(question))
    }

    pub(super) fn forget(&mut self, card: Card) -> Result<(), Failure> {
        let session = &mut self.session;
        let (face, mut hidden) = (session.drawn(card), session.view().hidden_cards().iter());
        if session.followed().is_none() {
            Err(Failure::new("`forget` is for a game on another table"))
        } else if session.forget(card) {
            self.draw()
        } else if hidden.any(|hidden| session.drawn(hidden) == face) {
            Err(Failure::new(format!("the place of {card} is not known")))
        } else {
            let help = "if a move showed it, `undo` until it is hidden again";
            Err(Failure::with_help(format!("{card} is not hidden"), help))
        }
    }

    pub(super) fn draw_after(&mut self, turns: &[Turn]) -> Result<(), Failure> {
        self.draw()?;
        for turn in turns.iter().filter(|turn| turn.forgiven) {
            writeln!(self.out, "Forgiven: {}.", self.session.say(turn))?;
        }
        Ok(())
    }

    fn comment(&mut self, &Turn { mv, number, events, .. }: &Turn) -> Result<(), Failure> {
        let session = &self.session;
        for event in events.iter().filter(|event| matches!(event, Event::Cleared { .. })) {
            let event = if session.has_faces() {
                event.with_names(|card| session.drawn(card)).to_string()
            } else {
                event.to_string()
            };
            writeln!(self.out, "A run is finished: {event}.")?;
        }
        if !self.args.no_cautions
            && let Some(caution) = session.caution_for(number)
        {
            let mv = session.say_before(number, &mv);
            writeln!(self.out, "Caution: {mv} {}.", session.say_before(number, &caution))?;
        }
        Ok(())
    }
}
