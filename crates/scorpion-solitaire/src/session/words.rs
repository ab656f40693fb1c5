//! Naming cards as they are drawn.

use alloc::string::{String, ToString};

use scorpion_core::{Card, Knowledge, Names, Sentence, ShowError};

use super::Session;
use crate::error::Told;
use crate::{Cause, PlayError};

/// # Words
impl Session {
    /// The card to draw for a real one: its face, if the session [has faces](Session::has_faces).
    pub fn drawn(&self, card: Card) -> Card {
        if self.has_faces() { self.rules().build().face(card) } else { card }
    }

    /// A hint, a review, a knot or any other sentence, with its cards as they are drawn. Twins are
    /// told apart by where they lie now, or where they lay before the move that it is about.
    ///
    /// ```
    /// use scorpion_solitaire::Session;
    ///
    /// let mut session = Session::deal(3, "scorpion+one-suit".parse()?);
    /// let turn = session.play("AD-2H".parse()?)?;
    /// assert_eq!(session.say(&turn), "AS (column 1)-2S (column 5)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn say(&self, sentence: &impl Sentence) -> String {
        self.say_before(sentence.move_number().unwrap_or_default(), sentence)
    }

    /// As [`say`](Session::say), on the table before the move of this number, if that is played.
    pub fn say_before(&self, number: usize, sentence: &impl Sentence) -> String {
        let table = self.knowledge_before(number).unwrap_or_else(|| self.knowledge());
        self.say_on(&table, sentence)
    }

    fn say_on(&self, table: &Knowledge, sentence: &impl Sentence) -> String {
        if self.has_faces() {
            sentence.with_names(|card| table.face_of(card)).to_string()
        } else {
            Names::REAL.of(sentence).to_string()
        }
    }

    /// The error for a move that this table refuses, for a frontend that finds moves by itself.
    pub fn refusal(&self, cause: Cause) -> PlayError {
        let (view, told) = (self.view(), Told(&cause, self.view()));
        let words = match cause {
            Cause::Refused(ShowError::Illegal(_)) | Cause::Ambiguous(_) => {
                self.say_on(&view.into(), &told)
            }
            // These say by themselves where their cards are.
            _ => told.with_names(|card| self.drawn(card)).to_string(),
        };
        PlayError::new(cause, view, words)
    }
}
