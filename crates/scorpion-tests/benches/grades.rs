//! How the grades fall, how other players fare on each, and how long a pick takes.
#![expect(clippy::cast_precision_loss, reason = "shares need no more than 53 bits")]

use std::time::Instant;

use scorpion_analysis::{Analyst, Grade};
use scorpion_core::{BuildRule, Position, Rules};
use scorpion_solver::Limits;
use scorpion_tests::casual::CasualPlayer;

const GAMES_A_DEAL: usize = 10;

fn main() {
    let mut analyst = Analyst::with_limits(Limits::new().with_max_nodes(100_000));
    for named in [Rules::SCORPION, Rules::WASP] {
        for &build in BuildRule::ALL {
            let rules = named.with_build(build);
            let (deals, picks) = if rules == Rules::SCORPION { (40_000, 1000) } else { (1000, 20) };
            grade_deals(&mut analyst, rules, deals);
            for grade in Grade::ALL {
                time_picks(&mut analyst, rules, grade, picks);
            }
        }
    }
}

fn grade_deals(analyst: &mut Analyst, rules: Rules, last: u64) {
    let mut by_grade = Grade::ALL.map(|_| Vec::new());
    for start in (1..=last).map(|deal| Position::deal(deal, rules)) {
        if let Ok(grade) = analyst.grade(&start) {
            by_grade[grade as usize].push(start);
        }
    }
    let winnable: usize = by_grade.iter().map(Vec::len).sum();
    println!("{rules} 1..{last}: {winnable} winnable; wins are those of {:?}", CasualPlayer::ALL);
    for (grade, starts) in Grade::ALL.iter().zip(by_grade) {
        let share = 100.0 * starts.len() as f64 / winnable as f64;
        println!("  {grade:<6} {share:4.1}% of them; {}", wins(&starts));
    }
}

fn time_picks(analyst: &mut Analyst, rules: Rules, grade: Grade, picks: u32) {
    const MOST_FAILURES: usize = 3;

    let (mut times, mut starts) = (Vec::new(), Vec::new());
    for seed in 1..=picks {
        let started = Instant::now();
        let picked = analyst.pick(seed, rules, grade);
        times.push(started.elapsed());
        starts.extend(picked.map(|id| Position::deal(id, rules)));
        if times.len() - starts.len() == MOST_FAILURES {
            break;
        }
    }
    times.sort();
    let [median, high] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!(
        "  pick {grade:<6} {} of {} found; median {median:.1?}, 99th percentile {high:.1?}; {}",
        starts.len(),
        times.len(),
        wins(&starts)
    );
}

fn wins(starts: &[Position]) -> String {
    if starts.is_empty() {
        return "no games".into();
    }
    format!("wins {:.1?}%", CasualPlayer::ALL.map(|player| player.win_rate(starts, GAMES_A_DEAL)))
}
