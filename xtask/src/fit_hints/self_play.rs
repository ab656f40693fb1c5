//! Plays deals without peeking, and learns from which games were won.

use std::cmp::Reverse;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;
use scorpion_core::{Position, Status};
use scorpion_hint::fitting::{Evaluation, Features, choose_move};

use super::network::{Inputs, Network, Scaling, Terms, fraction};

const GAMES_PER_DEAL: u8 = 4;

/// A move that a game could have made.
struct Choice {
    inputs: Inputs,
    terms: Terms,
    chance: f32,
    was_made: bool,
}

/// Plays a deal a few times, and adds the policy gradient: the moves of the games that did better
/// than the deal's average become likelier. Comparing within a deal takes its luck out.
pub fn learn_from(
    deal: &Position,
    network: &Network,
    scaling: &Scaling,
    gradient: &mut Network,
    random: &mut ChaCha8Rng,
) {
    let mut games = Vec::new();
    for _ in 0..GAMES_PER_DEAL {
        let mut choices = Vec::with_capacity(256);
        let is_won = play(deal, |moves| choose(moves, network, scaling, random, &mut choices));
        games.push((f32::from(is_won), choices));
    }
    let average = games.iter().map(|(result, _)| result).sum::<f32>() / f32::from(GAMES_PER_DEAL);
    if average <= 0.0 || average >= 1.0 {
        return;
    }
    for (result, choices) in games {
        for choice in choices {
            let factor = (result - average) * (f32::from(choice.was_made) - choice.chance);
            network.add_gradient(&choice.inputs, &choice.terms, factor, gradient);
        }
    }
}

/// Whether always making the move with the best score wins a deal.
pub fn wins(deal: &Position, evaluation: &Evaluation) -> bool {
    play(deal, |moves| {
        let best = (0..moves.len()).min_by_key(|&place| Reverse(evaluation.score(&moves[place])));
        best.unwrap_or(0)
    })
}

/// The features of the moves that random games meet.
pub fn sample_features(
    deals: impl Iterator<Item = Position>,
    random: &mut ChaCha8Rng,
) -> Vec<Features> {
    let mut sample = Vec::new();
    for deal in deals {
        play(&deal, |moves| {
            sample.extend(moves);
            random.next_u32() as usize % moves.len()
        });
    }
    sample
}

/// Plays to the end and tells whether that wins. `choose` picks among several moves, by place.
fn play(deal: &Position, mut choose: impl FnMut(&[Features]) -> usize) -> bool {
    let mut position = *deal;
    while let Some(mv) = choose_move(position.view(), &mut choose) {
        position.play(mv).expect("the hints choose among legal moves");
    }
    position.status() == Status::Won
}

/// Draws a move with a chance that grows exponentially with its score, and notes all the moves.
fn choose(
    moves: &[Features],
    network: &Network,
    scaling: &Scaling,
    random: &mut ChaCha8Rng,
    choices: &mut Vec<Choice>,
) -> usize {
    let first = choices.len();
    for features in moves {
        let inputs = scaling.apply(features);
        let terms = network.terms(&inputs);
        choices.push(Choice { inputs, terms, chance: 0.0, was_made: false });
    }
    let choices = &mut choices[first..];
    let scores = choices.iter().map(|choice| network.score(&choice.terms));
    let best = scores.fold(f32::MIN, f32::max);
    for choice in choices.iter_mut() {
        choice.chance = decay(best - network.score(&choice.terms));
    }
    let total: f32 = choices.iter().map(|choice| choice.chance).sum();

    let (ticket, mut passed, mut drawn) = (fraction(random), 0.0, 0);
    for (place, choice) in choices.iter_mut().enumerate() {
        choice.chance /= total;
        if passed <= ticket {
            drawn = place;
        }
        passed += choice.chance;
    }
    choices[drawn].was_made = true;
    drawn
}

/// Close to `exp(-gap)`, whose last digits would depend on the platform.
fn decay(gap: f32) -> f32 {
    // Anything smaller is as good as 0, and would only slow the arithmetic down.
    let mut power = 1.0 - gap.min(20.0) / 256.0;
    for _ in 0..8 {
        power *= power;
    }
    power
}
