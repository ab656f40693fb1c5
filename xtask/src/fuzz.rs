//! Starts `cargo fuzz` on a crate of its own, which the ordinary build never sees.

use anyhow::{Context, Result};
use clap::ValueEnum;
use scorpion_core::{Game, Position, Rules};
use scorpion_notation::{Board, Record};
use xshell::{Shell, cmd};

pub const DIR: &str = "xtask/fuzz";

#[derive(Clone, Copy, ValueEnum)]
pub enum Target {
    /// Every text reader
    Parse,
    /// Every type from JSON and postcard
    Deserialize,
    /// Arbitrary games, against the plain model
    Moves,
    /// Arbitrary positions, against the unpruned search
    Solve,
}

pub fn run(sh: &Shell, only: Option<Target>, seconds: u32) -> Result<()> {
    cmd!(sh, "cargo fuzz --version").run().context("run `cargo install cargo-fuzz` first")?;
    let limit = format!("-max_total_time={seconds}");
    for target in only.as_ref().map_or(Target::value_variants(), std::slice::from_ref) {
        let name = target.to_possible_value().context("every target has a name")?;
        let name = name.get_name();
        for (number, seed) in seeds(*target)?.iter().enumerate() {
            sh.write_file(format!("{DIR}/corpus/{name}/seed-{number}"), seed)?;
        }
        // No crate has `unsafe` for a sanitizer to watch, and without one stable Rust will do.
        cmd!(sh, "cargo fuzz run --fuzz-dir {DIR} --sanitizer none --debug-assertions {name} -- {limit} -timeout=10").run()?;
    }
    Ok(())
}

/// Valid inputs to start from, since chance would never spell out a whole deck.
fn seeds(target: Target) -> Result<Vec<String>> {
    let position = Position::deal(3, Rules::WASP);
    let mut game = Game::from_position(position);
    scorpion_notation::play_moves(&mut game, "4C-5C deal")?;
    game.undo();
    let mut record = Record::new(game);
    record.set_extra("x-name", "seed")?;
    Ok(match target {
        Target::Parse => vec![
            record.to_string(),
            position.to_string(),
            position.view().to_string(),
            Board::from(position).to_string(),
            "XX:QHJHTH9H8H7H6H5H4H3H2HAH/_/_/_/_/_/_ _ wasp+late-reserve cleared:CDS".into(),
            "Title\r\ndeal: pysol:ms12 # note\nmoves: 1. 10♥ -> e, reserve".into(),
        ],
        Target::Deserialize => vec![
            serde_json::to_string(&record)?,
            serde_json::to_string(record.game())?,
            serde_json::to_string(&position)?,
            serde_json::to_string(position.view())?,
        ],
        Target::Moves | Target::Solve => Vec::new(),
    })
}
