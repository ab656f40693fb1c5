//! `scorpion survey`

mod tally;

use std::cell::RefCell;
use std::io::{self, Write};
use std::iter;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use scorpion_core::{DealId, DealRange, Position, Status};
use scorpion_hint::Advisor;
use scorpion_solver::{Solver, Verdict};

use self::tally::Tally;
use crate::args::Survey;
use crate::failure::Failure;

/// How many deals a thread takes at a time: enough that taking them costs nothing.
const CHUNK: usize = 32;

pub fn run(args: &Survey, out: &mut dyn Write) -> Result<(), Failure> {
    let range: DealRange = args.range.parse().map_err(|error| {
        Failure::with_help(format!("`{}` is not a range of deals", args.range), error)
    })?;
    let threads = args.threads.map_or(0, |threads| threads.get().into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Failure::new(format!("cannot start the threads: {error}")))?;
    // A bar would tear the lines of `--each` apart on a terminal.
    let shows_lines = args.each && io::IsTerminal::is_terminal(&io::stdout());
    let progress = if shows_lines { ProgressBar::hidden() } else { progress_bar(range) };

    if args.each {
        return Ok(write_each(args, range, &pool, &progress, out)?);
    }
    let mut ids = range.into_iter();
    let chunks = iter::from_fn(|| Some(ids.by_ref().take(CHUNK).collect::<Vec<_>>()));
    let chunks = chunks.take_while(|chunk| !chunk.is_empty()).par_bridge();
    let tallies = chunks.map(|chunk| {
        let tally = chunk.iter().map(|&id| examine(args, id)).sum();
        progress.inc(chunk.len() as u64);
        tally
    });
    let tally: Tally = pool.install(|| tallies.sum());
    drop(progress);
    Ok(tally.write(args, range, out)?)
}

/// Works in batches, to keep the order in bounded memory. They grow while they are quick, so that
/// lines come early and a closed pipe is noticed soon.
fn write_each(
    args: &Survey,
    range: DealRange,
    pool: &rayon::ThreadPool,
    progress: &ProgressBar,
    out: &mut dyn Write,
) -> io::Result<()> {
    const LARGEST_BATCH: usize = 1 << 16;

    let mut ids = range.into_iter();
    let mut batch_size = CHUNK * pool.current_num_threads();
    while let batch = ids.by_ref().take(batch_size).collect::<Vec<_>>()
        && !batch.is_empty()
    {
        let started = Instant::now();
        let results =
            batch.par_iter().with_max_len(CHUNK).map(|&id| examine(args, id).result(args));
        let results: Vec<_> = pool.install(|| results.collect());
        for (id, result) in batch.iter().zip(results) {
            writeln!(out, "{id}\t{result}")?;
        }
        out.flush()?;
        progress.inc(batch.len() as u64);
        if started.elapsed() < Duration::from_secs(1) && batch_size < LARGEST_BATCH {
            batch_size *= 2;
        }
    }
    Ok(())
}

/// Draws on standard error, and only if that is a terminal.
fn progress_bar(range: DealRange) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} deals, {eta} left");
    ProgressBar::new(range.count().try_into().unwrap_or(u64::MAX))
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

fn examine(args: &Survey, id: DealId) -> Tally {
    thread_local! {
        static TOOLS: RefCell<Option<(Solver, Advisor)>> = const { RefCell::new(None) };
    }
    TOOLS.with_borrow_mut(|tools| {
        let (solver, advisor) = tools.get_or_insert_with(|| {
            (Solver::with_limits(args.limits.into()), Advisor::new(args.effort.level))
        });
        let position = Position::deal(id, args.rules.given.unwrap_or_default());
        let verdict = solver.decide(&position);
        // No player wins a deal that is proved lost, so that one need not be played.
        let is_won = args.player && verdict != Verdict::Unwinnable && hints_win(advisor, position);
        Tally::of_deal(verdict, solver.nodes(), is_won)
    })
}

fn hints_win(advisor: &mut Advisor, mut position: Position) -> bool {
    while let Some(hint) = advisor.hint(position.view())
        && position.play(hint.mv).is_ok()
    {}
    position.status() == Status::Won
}
