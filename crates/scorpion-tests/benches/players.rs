//! What remembering and forgiving are worth: `players [remembering|forgiving]`.
#![expect(clippy::cast_precision_loss, reason = "shares need no more than 53 bits")]

use std::time::Instant;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use scorpion_analysis::Analyst;
use scorpion_core::{Game, Move, Position, Rules, Status, View};
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::{Limits, Solver, Verdict};
use scorpion_tests::casual::CasualPlayer;

const TRIES: usize = 3;

fn main() {
    let is_wanted =
        |part: &str| std::env::args().skip(1).all(|arg| arg == "--bench" || arg == part);
    if is_wanted("remembering") {
        // Enough winnable deals to give each share within two points.
        remember(Rules::SCORPION, 1983);
        remember(Rules::WASP, 3000);
    }
    if is_wanted("forgiving") {
        for (rules, deals) in [
            ("scorpion", 2000),
            ("wasp", 1000),
            ("scorpion+same-color", 100),
            ("scorpion+any-suit", 100),
            ("scorpion+alternate-color", 100),
        ] {
            let rules = rules.parse().expect("a rule set");
            let (mut advisor, mut random) =
                (Advisor::new(Effort::INSTANT), ChaCha8Rng::seed_from_u64(0));
            forgive(rules, deals, "instant hints", |view| advisor.hint(view).map(|hint| hint.mv));
            forgive(rules, deals, "casual", |view| {
                CasualPlayer::BuildsFirst.choose(view, &mut random)
            });
        }
    }
}

/// The first deals that a short search proves winnable.
fn winnable(rules: Rules, count: usize) -> impl Iterator<Item = Game> {
    let mut solver = Solver::with_limits(Limits::new().with_max_nodes(400_000));
    let deals = (1..).map(move |deal| Position::deal(deal, rules));
    let deals = deals.filter(move |deal| solver.decide(deal) == Verdict::Winnable);
    deals.take(count).map(Game::from_position)
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}

/// Follows the default hints, and restarts after a loss.
fn remember(rules: Rules, deals: usize) {
    let (mut advisor, mut won_within) = (Advisor::default(), [0; TRIES]);
    for mut game in winnable(rules, deals) {
        let first_win = (0..TRIES).position(|_| {
            game.restart();
            while let Some(hint) = advisor.hint(&game) {
                game.play(hint.mv).expect("a hint is legal");
            }
            game.status() == Status::Won
        });
        won_within[first_win.unwrap_or(TRIES)..].iter_mut().for_each(|won| *won += 1);
    }
    let shares = won_within.map(|won| percent(won, deals)).join(", ");
    println!("{rules}, {deals} winnable deals, won within 1 to {TRIES} tries: {shares}");
}

fn forgive(rules: Rules, deals: usize, name: &str, mut choose: impl FnMut(&View) -> Option<Move>) {
    let (mut analyst, mut times) = (Analyst::new(), Vec::new());
    let (mut won, mut forgiven) = (0, 0);
    for mut game in winnable(rules, deals) {
        while let Some(mv) = choose(game.view()) {
            let started = Instant::now();
            let played = analyst.play_forgiving(&mut game, mv);
            times.push(started.elapsed());
            forgiven += usize::from(played.expect("the move is legal").forgiven);
        }
        won += usize::from(game.status() == Status::Won);
    }
    times.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{rules}, {deals} forgiving games, {name}: {} won, {forgiven} moves forgiven; a move takes \
         {median:.1?} at the median, {high:.1?} at the 99th percentile, {most:.1?} at most",
        percent(won, deals)
    );
}
