//! Times checked moves, with no profiler in the way: `playouts [RULES [MOVES]]`.

mod random_play;

use std::time::Instant;

use scorpion_core::Rules;

fn main() {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let rules = args.next().map_or(Rules::SCORPION, |rules| rules.parse().expect("a rule set"));
    let moves = args.next().map_or(1_000_000, |moves| moves.parse().expect("a number of moves"));
    let deals = random_play::deals(rules);
    let started = Instant::now();
    random_play::play(&deals, moves, random_play::checked_move);
    println!("{} s for {moves} moves of {rules}", started.elapsed().as_secs_f64());
}
