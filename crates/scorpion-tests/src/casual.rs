//! Casual players that share no code with the model player, to check the grades against.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use scorpion_core::{Game, Move, Position, Rank, Status, View};

/// Each makes only moves that are not idle and take no run apart, and deals when there is none.
#[derive(Clone, Copy, Debug)]
pub enum CasualPlayer {
    /// Takes any such move.
    Random,
    /// Turns a card up if it can.
    TurnsUpFirst,
    /// Moves a card of the highest rank that it can. The grades were not calibrated on it.
    HighCardsFirst,
    /// Prefers moves onto cards, and then those of Kings.
    BuildsFirst,
}

impl CasualPlayer {
    /// Those that the grades are checked against.
    pub const ALL: [Self; 3] = [Self::Random, Self::TurnsUpFirst, Self::HighCardsFirst];

    /// Plays a game to its end. The seed breaks ties.
    pub fn play(self, start: &Position, seed: u64) -> Game {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Game::from_position(*start);
        while let Some(mv) = self.choose(game.view(), &mut random) {
            game.play(mv).unwrap();
        }
        game
    }

    /// Its next move, if it has one.
    pub fn choose(self, view: &View, random: &mut ChaCha8Rng) -> Option<Move> {
        let built = view.built_cards();
        let is_casual =
            |&mv: &Move| mv.card().is_some_and(|card| !built.contains(card)) && !view.is_idle(mv);
        let moves = view.legal_moves().filter(is_casual);
        let best = moves.max_by_key(|&mv| (self.liking(view, mv), random.next_u32()));
        best.or_else(|| view.check(Move::Deal).is_ok().then_some(Move::Deal))
    }

    /// The share of its games that it wins, in percent, playing each start so many times.
    #[expect(clippy::cast_precision_loss, reason = "the counts are small")]
    pub fn win_rate(self, starts: &[Position], games_each: usize) -> f64 {
        let games = (0..).zip(starts.iter().flat_map(|start| vec![start; games_each]));
        let won = games.filter(|&(seed, start)| self.play(start, seed).status() == Status::Won);
        100.0 * won.count() as f64 / (starts.len() * games_each) as f64
    }

    fn liking(self, view: &View, mv: Move) -> usize {
        let turns_up = || {
            let mut covered = view.columns().filter(|column| column.face_down() > 0);
            covered.any(|column| column.face_up().first().copied() == mv.card())
        };
        match self {
            Self::Random => 0,
            Self::BuildsFirst => match mv {
                Move::ToEmpty { card, .. } => (card.rank() == Rank::King).into(),
                _ => 2,
            },
            Self::TurnsUpFirst => turns_up().into(),
            Self::HighCardsFirst => mv.card().map_or(0, |card| card.rank() as usize),
        }
    }
}
