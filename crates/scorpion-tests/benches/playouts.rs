//! Times checked moves, with no profiler in the way: `playouts [RULES [MOVES [game]]]`. With `game`
//! they are played on a `Game`, and otherwise on a `Position`.

mod random_play;

use std::time::Instant;

use scorpion_core::{Game, Rules};

fn main() {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let rules = args.next().map_or(Rules::SCORPION, |rules| rules.parse().expect("a rule set"));
    let moves = args.next().map_or(1_000_000, |moves| moves.parse().expect("a number of moves"));
    let deals = random_play::deals(rules);
    let started = Instant::now();
    if args.next().is_some() {
        let games: Vec<_> = deals.iter().copied().map(Game::from_position).collect();
        random_play::play(&games, moves, |game, dice| {
            let mut legal = game.view().legal_moves();
            legal.nth(dice.below(legal.len())).is_some_and(|mv| game.play(mv).is_ok())
        });
    } else {
        random_play::play(&deals, moves, random_play::checked_move);
    }
    println!("{} s for {moves} moves of {rules}", started.elapsed().as_secs_f64());
}
