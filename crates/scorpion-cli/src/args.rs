//! The command line. Scripts depend on it, so nothing here is ever renamed or removed.

use std::ffi::OsString;
use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};
use scorpion_solitaire::{Date, Effort, Grade, Limits, Rules, Search};

use crate::rules_help;

const EXAMPLES: &str = "\
Examples:
  scorpion play --grade easy --save game.txt
  scorpion play --daily --rules scorpion+two-suits
  scorpion show 3 4C-5C AH-2H
  scorpion review game.txt
  scorpion survey 1..20000 --rules scorpion-ii";

/// Play, show and solve Scorpion solitaire
#[derive(Parser)]
#[command(name = "scorpion", bin_name = "scorpion", version)]
#[command(after_help = format!("{}\n\n{EXAMPLES}", rules_help::table()))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game at a prompt
    Play(PlayArgs),
    /// Print the id of a winnable deal of a grade, or of the deal of the day
    Pick(PickArgs),
    /// Check moves, and print the board, its status and its legal moves
    Show(ShowArgs),
    /// Tell whether a game can be won and how, seeing all cards
    Solve(SolveArgs),
    /// Find the move that lost a winnable game, and tell a mistake from bad luck
    Review(ReviewArgs),
    /// Suggest a move from what the player can see, and say why
    Hint(HintArgs),
    /// Count the deals of a range that can be won
    Survey(SurveyArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

const GAME_HELP: &str = "A deal id (3, pysol:123), a position or view, a file with a record, \
                         board, position or view, or - for standard input";
const MOVES_HELP: &str = "Moves to play from where GAME ends, such as 6H-7H, KS-5 or deal; after a \
                          view they name the cards that they show, as in AD-2D=2C";

#[derive(Args)]
pub struct GameAndMoves {
    #[arg(help = GAME_HELP, value_hint = ValueHint::FilePath)]
    pub game: OsString,
    #[arg(help = MOVES_HELP, value_name = "MOVE")]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Draw, name and read cards as one suit or two shows them; records and JSON keep the real cards
    #[arg(long)]
    pub faces: bool,
}

#[derive(Args, Clone, Copy)]
pub struct RulesFlag {
    #[arg(long = "rules", value_name = "RULES", help = rules_help::flag())]
    pub given: Option<Rules>,
}

#[derive(Args, Clone, Copy, Debug)]
pub struct LimitFlags {
    /// The most positions that one search visits before it answers `unknown`
    #[arg(long, value_name = "N", default_value_t = Limits::new().max_nodes())]
    max_nodes: u64,
}

impl From<LimitFlags> for Limits {
    fn from(flags: LimitFlags) -> Self {
        Self::new().with_max_nodes(flags.max_nodes)
    }
}

impl From<LimitFlags> for Search {
    fn from(flags: LimitFlags) -> Self {
        Self::new().with_limits(flags.into())
    }
}

#[derive(Args, Clone, Copy)]
pub struct EffortFlag {
    /// How hard a hint looks: instant, default, or a level from 0 (instant) to 65535, where the
    /// default is 10
    #[arg(long = "effort", value_name = "EFFORT", default_value = "default", value_parser = effort)]
    pub level: Effort,
}

fn effort(text: &str) -> Result<Effort, &'static str> {
    match text {
        "instant" => Ok(Effort::INSTANT),
        "default" => Ok(Effort::DEFAULT),
        _ => text
            .parse()
            .map(Effort::new)
            .map_err(|_| "an effort is `instant`, `default` or a level from 0 to 65535"),
    }
}

#[derive(Args, Clone, Copy)]
#[expect(clippy::option_option, reason = "this is how `clap` takes a flag whose value is optional")]
pub struct GradeFlags {
    /// A winnable deal that is easy, medium, hard or expert
    #[arg(long, value_name = "GRADE")]
    pub grade: Option<Grade>,
    /// The deal of a day, or of today in the local time zone; medium unless --grade is given
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub daily: Option<Option<Date>>,
}

#[derive(Args)]
pub struct PickArgs {
    #[command(flatten)]
    pub wanted: GradeFlags,
    /// Pick the deal of this seed, which is always the same [default: a random seed]
    #[arg(long, value_name = "N", conflicts_with = "daily")]
    pub seed: Option<u32>,
    #[command(flatten)]
    pub rules: RulesFlag,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct PlayArgs {
    #[arg(help = format!("{GAME_HELP} [default: a random deal]"), value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["grade", "daily"])]
    pub game: Option<OsString>,
    #[arg(help = MOVES_HELP, value_name = "MOVE")]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Draw cards as one suit or two shows them, which is the default, and read MOVEs so too
    #[arg(long)]
    pub faces: bool,
    /// Draw, name and read the real cards, even in one suit or two
    #[arg(long, conflicts_with = "faces")]
    pub no_faces: bool,
    /// Write the record to FILE after every move
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Deal only games that can be won; with a deal id, the first from that id on
    #[arg(long, conflicts_with = "moves")]
    pub winnable: bool,
    #[command(flatten)]
    pub wanted: GradeFlags,
    /// When a move would lose by luck, put the unseen cards in an order that can be won, and say so
    #[arg(long, conflicts_with = "daily")]
    pub forgiving: bool,
    /// Do not point out classic mistakes
    #[arg(long)]
    pub no_cautions: bool,
    #[command(flatten)]
    pub effort: EffortFlag,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct ShowArgs {
    #[command(flatten)]
    pub source: GameAndMoves,
    /// Show the face-down and reserve cards
    #[arg(long)]
    pub reveal: bool,
    /// Print the board form, one column to a line, which can be read back
    #[arg(long, conflicts_with = "json")]
    pub board: bool,
    /// Print the game as a record
    #[arg(long, conflicts_with_all = ["board", "json", "steps"])]
    pub record: bool,
    /// Print the start and the state after each move
    #[arg(long)]
    pub steps: bool,
    /// Print JSON, one object to a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct SearchArgs {
    #[command(flatten)]
    pub source: GameAndMoves,
    #[command(flatten)]
    pub limits: LimitFlags,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub search: SearchArgs,
    /// Look for the shortest line, and tell whether it is proved shortest
    #[arg(long)]
    pub shortest: bool,
}

#[derive(Args)]
pub struct ReviewArgs {
    #[command(flatten)]
    pub search: SearchArgs,
    /// Also mark every move: forced, best, good, risky, mistake, bad-luck or too-late
    #[arg(long)]
    pub marks: bool,
}

#[derive(Args)]
pub struct HintArgs {
    #[command(flatten)]
    pub source: GameAndMoves,
    #[command(flatten)]
    pub effort: EffortFlag,
    /// Print JSON, with all the legal moves ranked, and how safe each is
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct SurveyArgs {
    /// Deals from one id to another, both included: 1..20000, pysol:1..2000
    pub range: String,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Count the deals won by following hints, which see no hidden card
    #[arg(long)]
    pub player: bool,
    /// With --player, play each winnable deal as a forgiving game
    #[arg(long, requires = "player")]
    pub forgiving: bool,
    /// Also count the deals of each grade
    #[arg(long, conflicts_with = "player")]
    pub grades: bool,
    #[command(flatten)]
    pub effort: EffortFlag,
    #[command(flatten)]
    pub limits: LimitFlags,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroU16>,
    /// Print each deal and its result, in order, with a tab between them
    #[arg(long, conflicts_with = "json")]
    pub each: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}
