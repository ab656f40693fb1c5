//! `scorpion survey`

mod summary;

use std::cell::RefCell;
use std::io::{self, Write};
use std::iter;
use std::num::NonZero;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use scorpion_solitaire::analysis::{Analyst, Finding, Question, Tally};
use scorpion_solitaire::{DealId, DealRange, Position};

use crate::args::SurveyArgs;
use crate::failure::Failure;

/// How many deals a thread takes at a time: enough that taking them costs nothing.
const DEALS_PER_CHUNK: usize = 32;

pub fn run(args: &SurveyArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let range: DealRange = args.range.parse().map_err(|error| {
        Failure::with_help(format!("`{}` is not a range of deals", args.range), error)
    })?;
    let threads = useful_threads(args.threads, range);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Failure::new(format!("cannot start the threads: {error}")))?;
    // A bar would tear the lines of `--each` apart on a terminal.
    let shows_lines = args.each && io::IsTerminal::is_terminal(&io::stdout());
    let progress = if shows_lines { ProgressBar::hidden() } else { progress_bar(range) };

    if args.each {
        return Ok(write_each(args, range, &pool, &progress, out)?);
    }
    let mut ids = range.into_iter();
    let chunks = iter::from_fn(|| Some(ids.by_ref().take(DEALS_PER_CHUNK).collect::<Vec<_>>()));
    let chunks = chunks.take_while(|chunk| !chunk.is_empty()).par_bridge();
    let tallies = chunks.map(|chunk| {
        let tally: Tally = chunk.iter().map(|&id| Tally::from(examine(args, id))).sum();
        progress.inc(chunk.len() as u64);
        tally
    });
    let tally: Tally = pool.install(|| tallies.sum());
    drop(progress);
    Ok(summary::write(args, range, &tally, out)?)
}

/// More threads than cores or deals would only take memory and time.
fn useful_threads(asked: Option<NonZero<u16>>, range: DealRange) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let deals = range.count().try_into().unwrap_or(usize::MAX);
    let asked = asked.map_or(cores, |asked| asked.get().into());
    asked.min(cores).min(deals)
}

/// Works in batches, to keep the order in bounded memory. They grow while they are quick, so that
/// lines come early and a closed pipe is noticed soon.
fn write_each(
    args: &SurveyArgs,
    range: DealRange,
    pool: &rayon::ThreadPool,
    progress: &ProgressBar,
    out: &mut dyn Write,
) -> io::Result<()> {
    const LARGEST_BATCH: usize = 1 << 16;

    let mut ids = range.into_iter();
    let mut batch_size = DEALS_PER_CHUNK * pool.current_num_threads();
    while let batch = ids.by_ref().take(batch_size).collect::<Vec<_>>()
        && !batch.is_empty()
    {
        let started = Instant::now();
        let results = batch.par_iter().with_max_len(DEALS_PER_CHUNK).map(|&id| examine(args, id));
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

fn question(args: &SurveyArgs) -> Question {
    if args.forgiving {
        Question::ForgivenHints(args.effort.level)
    } else if args.player {
        Question::Hints(args.effort.level)
    } else if args.grades {
        Question::Grades
    } else {
        Question::Winnable
    }
}

fn examine(args: &SurveyArgs, id: DealId) -> Finding {
    thread_local! {
        static ANALYST: RefCell<Option<Analyst>> = const { RefCell::new(None) };
    }
    ANALYST.with_borrow_mut(|analyst| {
        let analyst = analyst.get_or_insert_with(|| Analyst::with_limits(args.limits.into()));
        analyst.examine(&Position::deal(id, args.rules.given.unwrap_or_default()), question(args))
    })
}
