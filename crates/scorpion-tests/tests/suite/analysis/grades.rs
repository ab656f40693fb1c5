//! Users store grades and daily deals: if a pinned value here fails, mend the code, not the value.

use std::collections::BTreeSet;
use std::fmt::Write;

use scorpion_analysis::{Analyst, Date, DateError, Grade, NoDeal, NoGrade};
use scorpion_core::{BuildRule, Position, Rules};
use scorpion_solver::{Interruption, Solver, Verdict};
use scorpion_tests::casual::CasualPlayer;
use scorpion_tests::{all_rules, varied_rules};

use super::{analyst_cancelled_after, analyst_with_nodes};

const GRADES: &str = include_str!("../../fixtures/grades.tsv");
const PICKS: &str = include_str!("../../fixtures/picks.tsv");

/// A row has rules, and the grades that the model alone gives to the deals from 1 on.
#[test]
fn grades_are_pinned_under_all_rules() {
    let mut analyst = analyst_with_nodes(0);
    let mut rows = String::new();
    for rules in all_rules().chain(varied_rules()) {
        let is_mostly_lost = rules.build() == BuildRule::SameSuit && !rules.empty_takes_any();
        let grades = (1..=if is_mostly_lost { 20 } else { 4 }).map(|deal| {
            let grade = analyst.grade(&Position::deal(deal, rules));
            grade.map_or("-".into(), |grade| grade.to_string())
        });
        writeln!(rows, "{rules}\t{}", grades.collect::<Vec<_>>().join(" ")).unwrap();
    }
    assert_eq!(sorted_lines(&rows), sorted_lines(GRADES));
}

fn sorted_lines(text: &str) -> BTreeSet<&str> {
    text.lines().collect()
}

/// A row has rules, a grade, a seed or a date, and the deal.
#[test]
fn picks_are_pinned_and_have_their_grade_whatever_the_solver_can_decide() {
    for (row, nodes) in PICKS.lines().zip([0, 1000].into_iter().cycle()) {
        let [rules, grade, seed, deal] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let (rules, grade) = (rules.parse().unwrap(), grade.parse().unwrap());
        let mut analyst = analyst_with_nodes(nodes);
        let picked = match seed.parse() {
            Ok(date) => analyst.daily(date, rules, grade),
            Err(_) => analyst.pick(seed.parse().unwrap(), rules, grade),
        };
        assert_eq!(picked, Ok(deal.parse().unwrap()), "{row}");
        let start = Position::deal(picked.unwrap(), rules);
        assert_eq!(analyst.grade(&start), Ok(grade), "{row}");
        assert_ne!(Solver::with_limits(analyst.limits()).decide(&start), Verdict::Unwinnable);
    }
    assert!(PICKS.lines().count() > 40);
}

#[test]
fn each_grade_is_common_and_other_players_feel_it() {
    let mut analyst = Analyst::new();
    let mut by_grade = Grade::ALL.map(|_| Vec::new());
    for start in (1_000_000..1_003_000).map(|deal| Position::deal(deal, Rules::SCORPION)) {
        match analyst.grade(&start) {
            Ok(grade) => by_grade[grade as usize].push(start),
            Err(why) => assert_eq!(why, NoGrade::Unwinnable),
        }
    }
    let winnable: usize = by_grade.iter().map(Vec::len).sum();
    assert!(by_grade.iter().all(|starts| starts.len() * 10 >= winnable));
    for player in CasualPlayer::ALL {
        let rates = by_grade.each_ref().map(|starts| player.win_rate(starts, 3));
        let are_apart = rates.array_windows().all(|[easier, harder]| easier - harder >= 10.0);
        assert!(rates[0] >= 80.0 && rates[3] <= 10.0 && are_apart, "{player:?}: {rates:?}");
    }
}

#[test]
fn each_day_has_a_deal_of_its_own() {
    let mut analyst = Analyst::new();
    let days = [12, 1].into_iter().flat_map(|month| (1..=31).map(move |day| (month, day)));
    let deals = days.map(|(month, day)| {
        let date = Date::new(2027, month, day).unwrap();
        analyst.daily(date, Rules::SCORPION, Grade::Medium).unwrap()
    });
    assert_eq!(deals.collect::<BTreeSet<_>>().len(), 62);
}

#[test]
fn a_grade_that_the_rules_hardly_have_is_an_error() {
    let (rules, grade) = ("wasp-ii+same-color".parse().unwrap(), Grade::Expert);
    let picked = analyst_with_nodes(0).pick(1, rules, grade);
    assert_eq!(picked, Err(NoDeal::TooRare { grade, rules }));
}

/// Each row has a grade, rules under which it is rare, and like rules under which it is not.
#[test]
fn a_grade_is_called_rare_where_a_short_pick_does_not_find_it() {
    let rows = [
        ("medium", "wasp+same-color+down-0000000", "wasp+same-color"),
        ("hard", "wasp-ii+same-color", "wasp+same-color"),
        ("hard", "wasp+any-suit+down-0000000", "wasp+any-suit"),
        ("expert", "scorpion-tail+down-0000000", "scorpion-tail"),
        ("expert", "scorpion+any-suit", "scorpion"),
        ("expert", "wasp+down-0000000", "wasp+down-1111111"),
        ("expert", "wasp+alternate-color", "wasp"),
        ("expert", "wasp+any-suit", "wasp-ii"),
    ];
    for (grade, rare, common) in rows {
        for (rules, is_rare) in [(rare, true), (common, false)] {
            let (grade, rules): (Grade, Rules) = (grade.parse().unwrap(), rules.parse().unwrap());
            // A pick asks about once for each deal.
            let is_found = analyst_cancelled_after(600).pick(0, rules, grade).is_ok();
            assert_eq!((grade.is_rare(rules), is_found), (is_rare, !is_rare), "{grade} {rules}");
        }
    }
}

#[test]
fn cancelling_never_changes_a_pick_into_another() {
    let pick = |mut analyst: Analyst| analyst.pick(1, Rules::SCORPION, Grade::Easy);
    let picks: Vec<_> = (0..30).map(|asked| pick(analyst_cancelled_after(asked))).collect();
    let whole = pick(Analyst::new());
    assert_eq!((picks[0], picks[29]), (Err(NoDeal::Cancelled), whole));
    assert!(picks.iter().all(|picked| [whole, Err(NoDeal::Cancelled)].contains(picked)));

    let grade = analyst_cancelled_after(0).grade(&Position::deal(3, Rules::SCORPION));
    assert_eq!(grade, Err(NoGrade::Interrupted(Interruption::Cancelled)));
}

#[test]
fn dates_follow_the_calendar() {
    let days_of = |year| {
        let days = (0..=13).flat_map(|month| (0..=32).map(move |day| Date::new(year, month, day)));
        days.flatten().inspect(|date| assert_eq!(date.to_string().parse(), Ok(*date))).count()
    };
    let years = [0, 1, 1900, 2000, 2027, 2028, 9999, 10_000];
    assert_eq!(years.map(days_of), [0, 365, 365, 366, 365, 366, 365, 0]);
    for text in ["", "today", "2027-1-5", "27-01-05", "2027-01-05-", "2027-+1-05", "2027/01/05"] {
        assert_eq!(text.parse::<Date>(), Err(DateError::Malformed), "{text}");
    }
}
