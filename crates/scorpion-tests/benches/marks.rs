//! Times the marks of long games, and asking after every move whether the rest is a formality.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ProcessTime;
use scorpion_analysis::Analyst;
use scorpion_core::{Game, Move, Rules, Status, View};
use scorpion_hint::{Advisor, Effort};
use scorpion_tests::{long_game, wandering_game};

const WINS: usize = 50;

fn main() {
    for moves in [10_000, 100_000] {
        println!("marks of {moves} moves: {:.1?}", time_marks(&long_game(moves)));
    }
    for moves in [0, 100, 10_000] {
        let [idle, mixed] =
            [View::is_idle, is_idle_or_shift].map(|kind| time_marks(&wandering_game(moves, kind)));
        println!("wasp+any-suit, then {moves} idle moves: {idle:.1?}; with shifts: {mixed:.1?}");
    }
    for game in ["scorpion", "wasp"] {
        for modifier in ["", "+same-color", "+any-suit", "+alternate-color", "+keep-runs"] {
            time_formalities(format!("{game}{modifier}").parse().expect("a rule set"));
        }
    }
}

fn is_idle_or_shift(view: &View, mv: Move) -> bool {
    view.is_idle(mv)
        || matches!(mv, Move::OntoCard { card, .. } if view.built_cards().contains(card))
}

fn timed<T>(call: impl FnOnce() -> T) -> (T, Duration) {
    let started = ProcessTime::now();
    (black_box(call()), started.elapsed())
}

fn time_marks(game: &Game) -> Duration {
    timed(|| Analyst::new().marks(game).expect("nothing cuts it short")).1
}

/// In the first games that the instant hints win.
fn time_formalities(rules: Rules) {
    let (mut advisor, mut analyst) = (Advisor::new(Effort::INSTANT), Analyst::new());
    let (mut moves_saved, mut slowest) = (Vec::new(), Duration::ZERO);
    let mut games = (1..).map(|deal| Game::deal(deal, rules));
    while moves_saved.len() < WINS
        && let Some(mut game) = games.next()
    {
        let mut saved = 0;
        while let Some(hint) = advisor.hint(&game) {
            let (is_formality, time) = timed(|| analyst.is_formality(game.view()));
            (saved, slowest) = (saved + usize::from(is_formality), slowest.max(time));
            game.play(hint.mv).expect("a hint is legal");
        }
        moves_saved.extend((game.status() == Status::Won).then_some(saved));
    }
    moves_saved.sort_unstable();
    let [low, median] = [WINS / 10, WINS / 2].map(|place| moves_saved[place]);
    println!(
        "{rules}: a formality for the last {median} moves at the median, and {low} at the 10th \
         percentile; asking takes {slowest:.1?} at most"
    );
}
