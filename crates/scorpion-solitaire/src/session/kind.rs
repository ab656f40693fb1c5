//! What kind of game a session is. The `x-` keys of its record hold that, so a save cannot miss it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

use scorpion_analysis::{Date, Grade};
use scorpion_core::{DealId, Status};
use scorpion_notation::ExtraError;

use super::Session;
use crate::OtherTable;
use crate::table::either;

/// Holds the deal that the game began as, since forgiving costs it its id.
const FORGIVING: &str = "x-forgiving";
const WON: &str = "x-won";
const FACES: &str = "x-faces";
pub(super) const GRADE: &str = "x-grade";
pub(super) const DAILY: &str = "x-daily";
pub(super) const WINNABLE: &str = "x-winnable";

/// # The kind of game
impl Session {
    /// The deal that the game began as, even if forgiving has moved its cards since.
    pub fn deal_id(&self) -> Option<DealId> {
        self.game()?.deal_id().or_else(|| self.label(FORGIVING))
    }

    /// The grade that the deal was picked for.
    pub fn grade(&self) -> Option<Grade> {
        self.label(GRADE)
    }

    /// The day whose deal it is.
    pub fn day(&self) -> Option<Date> {
        self.extra(DAILY).and(self.deal_id()).and_then(Date::of_daily)
    }

    /// The fewest moves in which it was won. Undo and restart leave that as it is.
    pub fn best_win(&self) -> Option<usize> {
        self.label(WON)
    }

    /// Whether the game [forgives](Session::forgiving).
    pub fn is_forgiving(&self) -> bool {
        self.game().is_some() && self.extra(FORGIVING).is_some()
    }

    /// Makes it a game in which a guess does not lose: where a move would, the cards that the
    /// player has never seen take an order that keeps the game winnable, if one is found.
    ///
    /// Tell the player so, and again at each [forgiven](crate::Turn::forgiven) move. It is not for
    /// contests or daily deals, since two players would no longer have the same cards.
    ///
    /// ```
    /// use scorpion_solitaire::{Move, Rules, Session};
    ///
    /// let mut session = Session::deal(19, Rules::SCORPION).forgiving()?;
    /// assert!(session.play(Move::Deal)?.forgiven);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is on another table.
    pub fn forgiving(mut self) -> Result<Self, OtherTable> {
        self.game().ok_or(OtherTable)?;
        self.set_label(FORGIVING, &self.deal_id().map(|id| id.to_string()).unwrap_or_default());
        Ok(self)
    }

    /// Whether cards are [drawn](Session::drawn), said and typed by their faces. They are under
    /// `+one-suit` and `+two-suits`, unless [`set_faces`](Session::set_faces) says otherwise.
    pub fn has_faces(&self) -> bool {
        self.rules().build().has_twins() && self.extra(FACES) != Some("no")
    }

    /// Chooses between faces and the real cards. Under other rules the two are the same.
    pub fn set_faces(&mut self, faces: bool) {
        if faces {
            self.remove_extra(FACES);
        } else if self.has_faces() {
            self.set_label(FACES, &"no");
        }
    }

    /// The value of an `x-` key of its record.
    pub fn extra(&self, key: &str) -> Option<&str> {
        either!(&self.table, record => record.extra(key))
    }

    /// The `x-` keys and their values, those that say its kind included.
    pub fn extras(&self) -> Vec<(&str, &str)> {
        either!(&self.table, record => record.extras().collect())
    }

    /// Saves a line of the frontend's own with the game, such as `x-seconds`.
    ///
    /// # Errors
    ///
    /// If the key or the value would not be read back as it is.
    pub fn set_extra(&mut self, key: &str, value: &str) -> Result<(), ExtraError> {
        either!(&mut self.table, record => record.set_extra(key, value))
    }

    /// Removes an `x-` key, and returns the value that it had.
    pub fn remove_extra(&mut self, key: &str) -> Option<String> {
        either!(&mut self.table, record => record.remove_extra(key))
    }

    /// Call it whenever the game has moved on.
    pub(super) fn note_win(&mut self) {
        let moves = self.moves().len();
        if self.view().status() == Status::Won && self.best_win().is_none_or(|best| moves < best) {
            self.set_label(WON, &moves);
        }
    }

    fn label<T: FromStr>(&self, key: &str) -> Option<T> {
        // A record that ends a sentence has a full stop after its last value.
        self.extra(key)?.trim_end_matches('.').parse().ok()
    }

    pub(super) fn set_label(&mut self, key: &str, value: &dyn ToString) {
        // This fails only where the frontend has filled all 384 KiB of the keys with its own.
        self.set_extra(key, &value.to_string()).ok();
    }
}
