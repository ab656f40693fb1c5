//! Fits the weights of the hints' evaluation by self-play.
//! `docs/internals/hints.md` describes the method.
//!
//! The seeds are fixed and the arithmetic is only what IEEE 754 defines exactly, so every machine
//! writes the same files.

mod network;
mod self_play;

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use scorpion_core::{BuildRule, Position, Rules};
use scorpion_hint::fitting::{Evaluation, Feature};
use scorpion_solver::{Solver, Verdict};

use network::{Adam, Network, Scaling};

/// The deals below these are left for measuring the finished hints.
const FIRST_CHECKED_DEAL: u64 = 900_000_000;
const FIRST_FITTED_DEAL: u64 = 1_000_000_000;

const DEALS_FOR_SCALING: usize = 300;
const DEALS_PER_STEP: usize = 32;
const DEALS_PER_CHECK: usize = 4_000;
const CHECKS: u32 = 4;
const FIRST_STEP_SIZE: f32 = 0.006;

/// The rule sets that share one table of weights.
#[derive(Clone, Copy, ValueEnum)]
pub enum Family {
    /// Only Kings start a column, and a card has one target
    Scorpion,
    /// Any card starts a column, and a card has one target
    Wasp,
    /// Only Kings start a column, and a card has several targets
    ScorpionMixed,
    /// Any card starts a column, and a card has several targets
    WaspMixed,
}

impl Family {
    const fn file_name(self) -> &'static str {
        match self {
            Self::Scorpion => "scorpion.rs",
            Self::Wasp => "wasp.rs",
            Self::ScorpionMixed => "scorpion_mixed.rs",
            Self::WaspMixed => "wasp_mixed.rs",
        }
    }

    const fn steps(self) -> u32 {
        match self {
            Self::Scorpion | Self::Wasp => 6_000,
            Self::ScorpionMixed => 1_200,
            Self::WaspMixed => 300,
        }
    }

    fn rules(self, deal: u64) -> Rules {
        // Games with `+any-suit` are seldom lost, and so teach little.
        let build = match deal % 5 {
            0 | 1 => BuildRule::SameColor,
            2 | 3 => BuildRule::AlternateColor,
            _ => BuildRule::AnySuit,
        };
        match self {
            Self::Scorpion => Rules::SCORPION,
            Self::Wasp => Rules::WASP,
            Self::ScorpionMixed => Rules::SCORPION.with_build(build),
            Self::WaspMixed => Rules::WASP.with_build(build),
        }
    }

    /// The deals to play. Seven in eight of Scorpion's cannot be won, and would teach nothing.
    fn deals(self, first: u64) -> impl Iterator<Item = Position> {
        let mut solver = Solver::new();
        (first..).map(move |deal| Position::deal(deal, self.rules(deal))).filter(move |deal| {
            deal.rules() != Rules::SCORPION || solver.decide(deal) == Verdict::Winnable
        })
    }
}

/// Fits one family or all, and writes each one's weights into the folder.
pub fn run(folder: &Path, only: Option<Family>) -> Result<()> {
    for &family in only.as_ref().map_or(Family::value_variants(), std::slice::from_ref) {
        let path = folder.join(family.file_name());
        println!("{}", path.display());
        std::fs::write(path, source_text(&fit(family))?)?;
    }
    Ok(())
}

#[expect(clippy::cast_precision_loss, reason = "there are only thousands of steps")]
fn fit(family: Family) -> Evaluation {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut deals = family.deals(FIRST_FITTED_DEAL);
    let checked: Vec<_> = family.deals(FIRST_CHECKED_DEAL).take(DEALS_PER_CHECK).collect();
    let sample = self_play::sample_features(deals.by_ref().take(DEALS_FOR_SCALING), &mut random);
    let scaling = Scaling::of(&sample);
    let mut network = Network::random(&mut random);
    let mut adam = Adam::AT_REST;

    let steps = family.steps();
    for step in 1..=steps {
        let mut gradient = Network::ZERO;
        for deal in deals.by_ref().take(DEALS_PER_STEP) {
            self_play::learn_from(&deal, &network, &scaling, &mut gradient, &mut random);
        }
        let share_left = (steps - step) as f32 / steps as f32;
        adam.step(&mut network, &gradient, FIRST_STEP_SIZE * share_left);

        if step % (steps / CHECKS) == 0 {
            let evaluation = network.to_integers(&scaling);
            let won = checked.iter().filter(|deal| self_play::wins(deal, &evaluation)).count();
            println!("  step {step} of {steps}: wins {won} of {DEALS_PER_CHECK} other deals");
        }
    }
    network.to_integers(&scaling)
}

fn source_text(evaluation: &Evaluation) -> Result<String> {
    let mut text = String::from("// Written by `cargo xtask fit-hints`. Do not edit.\n");
    writeln!(text, "Evaluation {{")?;
    writeln!(text, "    offsets: {:?},", evaluation.offsets)?;
    writeln!(text, "    feature_weights: by_feature(&[")?;
    for (feature, weights) in Feature::ALL.iter().zip(&evaluation.feature_weights) {
        writeln!(text, "        (Feature::{feature:?}, {weights:?}),")?;
    }
    writeln!(text, "    ]),")?;
    writeln!(text, "    term_weights: {:?},", evaluation.term_weights)?;
    writeln!(text, "}}")?;
    Ok(text)
}
