//! What the tests, the benchmarks and the fuzz targets share.
#![expect(clippy::missing_panics_doc, reason = "panicking is how a check fails")]

pub mod casual;
pub mod checks;
pub mod model;
pub mod referee;
pub mod unpruned;

use std::collections::HashSet;

use arbitrary::Unstructured;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use scorpion_core::{BuildRule, Column, Game, Modifier, Move, Position, Rules, View};

use crate::casual::CasualPlayer;

/// The examples of the top-level README and the docs, run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/embedding.md")]
#[doc = include_str!("../../../docs/grades.md")]
#[doc = include_str!("../../../docs/remembering.md")]
struct Manual;

/// A line that wins deal 3 of `scorpion`.
pub const DEAL_3_WIN: &str = "\
    4C-5C AH-2H 5H-6H TS-JS 8C-9C 2D-3D 7D-8D 8D-9D 8S-9S 7S-8S 9H-TH 8H-9H QH-KH AD-2D TH-JH \
    JH-QH 3H-4H KC-5 2C-3C JD-QD 6D-7D TD-JD 9S-TS KH-6 5C-6C 3D-4D 4H-5H QD-KD 6H-7H 7H-8H KD-4 \
    KC-1 KS-5 JS-QS deal 9C-TC AS-2S QC-KC JC-QC TC-JC 6S-7S 9D-TD 3C-4C 2S-3S 3S-4S 4D-5D 2H-3H \
    5D-6D 5S-6S 4S-5S QS-KS 7C-8C 6C-7C AC-2C";

/// Runs a property on `count` streams of seeded random bytes.
pub fn for_cases(
    count: u64,
    mut property: impl FnMut(&mut Unstructured<'_>) -> arbitrary::Result<()>,
) {
    let mut bytes = [0; 2048];
    for seed in 0..count {
        ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
        property(&mut Unstructured::new(&bytes))
            .unwrap_or_else(|error| panic!("case {seed}: {error}"));
    }
}

/// Each named game with each choice of [`Modifier::ALL`].
pub fn all_rules() -> impl Iterator<Item = Rules> {
    let mut all = Rules::NAMED.to_vec();
    for &modifier in Modifier::ALL {
        for rules in all.clone().into_iter().map(|rules| rules.with(modifier)) {
            if !all.contains(&rules) {
                all.push(rules);
            }
        }
    }
    all.into_iter()
}

/// For slow checks: each choice of the other modifiers, with one pattern of face-down cards. The
/// patterns take turns, and have the greatest depth, the rightmost columns, and no card at all.
pub fn varied_rules() -> impl Iterator<Item = Rules> {
    let patterns = ["3333000", "4440000", "1111111", "3330000", "0002222", "0600060", "0000000"];
    let plain = all_rules().filter(|rules| rules.face_down() == Rules::SCORPION.face_down());
    let pairs = plain.zip(patterns.into_iter().cycle());
    pairs.map(|(rules, pattern)| rules.with_face_down(pattern.parse().unwrap()))
}

/// Rule sets under which a card has one target: the varied ones, and each with the usual pattern.
pub fn same_suit_rules() -> impl Iterator<Item = Rules> {
    let varied = || varied_rules().filter(|rules| rules.build() == BuildRule::SameSuit);
    let usual = Rules::SCORPION.face_down();
    let house = varied().filter(move |rules| rules.face_down() != usual);
    varied().map(move |rules| rules.with_face_down(usual)).chain(house)
}

/// Reads a position, in which `K..5H` stands for the hearts from King down to Five.
pub fn position(text: &str) -> Position {
    let mut text = text.to_owned();
    while let Some(dots) = text.find("..") {
        let ranks = "KQJT98765432A";
        let place = |at: usize| ranks.find(&text[at..=at]).unwrap();
        let suit = &text[dots + 3..dots + 4];
        let run =
            ranks[place(dots - 1)..=place(dots + 2)].chars().map(|rank| rank.to_string() + suit);
        text.replace_range(dots - 1..dots + 4, &run.collect::<String>());
    }
    scorpion_notation::parse_position(&text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Reads a move in its canonical form.
pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

/// A game of `scorpion` after some moves.
pub fn game(deal: u64, moves: &str) -> Game {
    let mut game = Game::deal(deal, Rules::SCORPION);
    scorpion_notation::play_moves(&mut game, moves).unwrap();
    game
}

/// A Wasp game of any length, in which an Ace goes back and forth.
pub fn long_game(moves: usize) -> Game {
    let mut game = Game::from_position(position("K..AC2D/K..3DAD/_/_/_/_/_ _ wasp"));
    for text in ["AD-3", "AD-4"].iter().cycle().take(moves) {
        game.play(mv(text)).unwrap();
    }
    game
}

/// A game of `wasp+any-suit` with cards still hidden, and then so many moves of one kind, to new
/// positions wherever there is one.
pub fn wandering_game(moves: usize, is_of_kind: fn(&View, Move) -> bool) -> Game {
    let mut game = Game::deal(1, Rules::WASP.with_build(BuildRule::AnySuit));
    let mut random = ChaCha8Rng::seed_from_u64(0);
    while !game.view().columns().any(Column::is_empty) {
        let view = game.view();
        let heads = || view.columns().filter(|it| it.face_down() == 0).map(|it| it.face_up()[0]);
        let empties = view.legal_moves().find(|mv| heads().any(|head| mv.card() == Some(head)));
        game.play(empties.or_else(|| CasualPlayer::Random.choose(view, &mut random)).unwrap())
            .unwrap();
    }
    let mut seen = HashSet::from([*game.position()]);
    for _ in 0..moves {
        let view = game.view();
        let choices: Vec<_> = view.legal_moves().filter(|&mv| is_of_kind(view, mv)).collect();
        let new = choices.iter().find(|&&mv| seen.insert(game.position().after(mv).unwrap()));
        game.play(*new.unwrap_or(&choices[random.next_u32() as usize % choices.len()])).unwrap();
    }
    game
}
