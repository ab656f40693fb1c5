//! Playing moves that come as text.

use alloc::format;
use alloc::vec::Vec;

use scorpion_core::Knowledge;
use scorpion_notation::{MoveList, MoveText};

use super::{Session, Turn};
use crate::{Cause, PlayError};

/// # Playing text
impl Session {
    /// Plays what the player typed: a move such as `6h 7h` or `6h`, or a list of moves. The cards
    /// are read as they are [drawn](Session::has_faces), unless the text has one that is no face.
    ///
    /// ```
    /// use scorpion_solitaire::Session;
    ///
    /// let mut session = Session::deal(3, "scorpion+one-suit".parse()?);
    /// let refusal = session.play_typed("AS-2S").unwrap_err();
    /// assert!(refusal.to_string().starts_with("more than one move matches"));
    /// assert_eq!(session.play_typed("AS (column 1)-2S")?[0].mv.to_string(), "AD-2H");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`play_moves`](Session::play_moves), and if several moves match.
    pub fn play_typed(&mut self, text: &str) -> Result<Vec<Turn>, PlayError> {
        let Ok(alone) = text.parse::<MoveText>() else {
            let list = self.read_list(text)?;
            return self.play_list(text, &list, self.are_faces(&list));
        };
        let by_faces = self.are_faces(&[alone]);
        let play = |session: &mut Self| Ok([session.play_written(alone, by_faces)?].into());
        if alone.shown().is_empty() { play(self) } else { self.all_or_nothing(play) }
    }

    /// Plays a list of moves that names the real cards, as records do: all of it, or nothing.
    ///
    /// # Errors
    ///
    /// If the text is no list, or a move is refused. The error may tell of a card that the list
    /// showed on its way, so those count as seen.
    pub fn play_moves(&mut self, text: &str) -> Result<Vec<Turn>, PlayError> {
        self.play_list(text, &self.read_list(text)?, false)
    }

    fn read_list(&self, text: &str) -> Result<MoveList, PlayError> {
        text.parse().map_err(|error| self.refusal(Cause::Text(error)))
    }

    fn are_faces(&self, list: &[MoveText]) -> bool {
        let mut cards = list.iter().flat_map(|mv| mv.cards().chain(mv.shown().iter().copied()));
        self.has_faces() && cards.all(|card| self.drawn(card) == card)
    }

    fn play_list(
        &mut self,
        text: &str,
        list: &[MoveText],
        by_faces: bool,
    ) -> Result<Vec<Turn>, PlayError> {
        self.all_or_nothing(|session| {
            let play = |(number, &written)| {
                let played = session.play_written(written, by_faces);
                played.map_err(|error| in_list(error, text, number, written))
            };
            (1..).zip(list).map(play).collect()
        })
    }

    fn play_written(&mut self, written: MoveText, by_faces: bool) -> Result<Turn, PlayError> {
        if !by_faces {
            let mv = written.resolve(self).map_err(|rule| self.refusal(rule.into()))?;
            return self.play_named(mv, written.shown());
        }
        let mv = written.resolve_by_faces(self).map_err(|error| self.refusal(error.into()))?;
        let shown = self.all_known().cards_for_faces(mv, written.shown());
        self.play_named(mv, &shown).map_err(|error| {
            let faces = error.named().iter().map(|&card| self.drawn(card)).collect();
            error.after_naming(faces)
        })
    }

    fn all_known(&self) -> Knowledge {
        self.game().map_or_else(|| self.knowledge(), |game| Knowledge::revealing(game.position()))
    }
}

fn in_list(error: PlayError, text: &str, number: usize, written: MoveText) -> PlayError {
    let place = match *error.cause() {
        Cause::Refused(reason) => Some(MoveList::refused(text, number, reason, error.view())),
        _ => None,
    };
    let words = format!("move {number}, `{written}`: {error}");
    error.placed(place, words)
}
