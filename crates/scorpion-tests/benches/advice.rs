//! Times advice for `cargo xtask bench commit`, which also builds this on that commit.
//!
//! `advice hints|marks|pick RULES` reads a line for each job: a deal and its moves, or a pick's
//! seed. It prints how many games the hints won, and then the CPU seconds of each call.
//! `crates/scorpion-wasm/bench/advice.ts` does the same with the npm package.

use std::error::Error;
use std::hint::black_box;

use cpu_time::ProcessTime;
use scorpion_analysis::{Analyst, Grade};
use scorpion_core::{DealId, Game, Rules, Status};
use scorpion_hint::Advisor;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    // A plain `cargo bench` gives it no work.
    let [work, rules] = &args[..] else { return Ok(()) };
    let rules: Rules = rules.parse()?;
    let (mut advisor, mut analyst) = (Advisor::default(), Analyst::new());
    let (mut won, mut seconds) = (0, Vec::new());
    for job in std::io::stdin().lines() {
        let job = job?;
        match work.as_str() {
            "hints" => {
                let mut game = read_game(&job, rules)?;
                while let Some(hint) = timed(&mut seconds, || advisor.hint(game.view())) {
                    game.play(hint.mv)?;
                }
                won += u32::from(game.view().status() == Status::Won);
            }
            "marks" => {
                let game = read_game(&job, rules)?;
                let (_, marks) =
                    timed(&mut seconds, || (analyst.review(&game), analyst.marks(&game)));
                marks.map_err(|why| why.to_string())?;
            }
            "pick" => {
                let seed = job.parse()?;
                let picked = timed(&mut seconds, || analyst.pick(seed, rules, Grade::Expert));
                picked.err().ok_or("the pick did not give up")?;
            }
            _ => return Err(format!("`{work}` is no work").into()),
        }
    }
    println!("[{won}, {seconds:?}]");
    Ok(())
}

fn read_game(job: &str, rules: Rules) -> Result<Game, Box<dyn Error>> {
    let mut words = job.split(' ');
    let mut game = Game::deal(words.next().unwrap_or_default().parse::<DealId>()?, rules);
    for mv in words {
        game.play(mv.parse()?)?;
    }
    Ok(game)
}

fn timed<T>(seconds: &mut Vec<f64>, call: impl FnOnce() -> T) -> T {
    let started = ProcessTime::now();
    let answer = black_box(call());
    seconds.push(started.elapsed().as_secs_f64());
    answer
}
