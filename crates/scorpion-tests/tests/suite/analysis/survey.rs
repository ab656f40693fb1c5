use scorpion_analysis::{Analyst, Grade, Question, Tally};
use scorpion_core::{DealRange, Position, Rules};
use scorpion_hint::Effort;
use scorpion_solver::{Interruption, Verdict};

use super::{analyst_cancelled_after, analyst_with_nodes};

const QUESTIONS: [Question; 3] =
    [Question::Winnable, Question::Grades, Question::Hints(Effort::INSTANT)];

fn survey(analyst: &mut Analyst, deals: &str, question: Question) -> Result<Tally, Interruption> {
    analyst.survey(deals.parse::<DealRange>().unwrap(), Rules::SCORPION, question)
}

#[test]
fn tallies_add_up_and_count_what_was_asked() {
    let [plain, graded, played] = QUESTIONS.map(|question| {
        let tally = |deals| survey(&mut Analyst::new(), deals, question).unwrap();
        let whole = tally("1..600");
        assert_eq!(whole, ["251..600", "1..250"].map(tally).into_iter().sum());
        assert_eq!((whole.deals(), whole.winnable(), whole.unwinnable()), (600, 77, 523));
        whole
    });
    let with_a_grade =
        |tally: Tally| Grade::ALL.map(|grade| tally.graded(grade)).iter().sum::<u64>();
    assert_eq!([plain, graded, played].map(with_a_grade), [0, 77, 0]);
    assert!(graded.won_by_hints() == 0 && (20..77).contains(&played.won_by_hints()));
}

#[test]
fn unknown_deals_widen_the_interval() {
    let share = |nodes| {
        survey(&mut analyst_with_nodes(nodes), "1..300", Question::Winnable)
            .unwrap()
            .winnable_share()
    };
    let (vague, precise) = (share(5), share(1_000_000));
    assert!(vague.low < precise.low && precise.low < precise.estimate);
    assert!(precise.estimate < precise.high && precise.high < vague.high);
    let nothing = Tally::default().winnable_share();
    assert_eq!(format!("{} {} {}", nothing.estimate, nothing.low, nothing.high), "0 0 1");
}

#[test]
fn a_won_game_settles_what_the_solver_could_not() {
    let start = Position::deal(3, Rules::SCORPION);
    let finding = analyst_with_nodes(0).examine(&start, Question::Grades);
    assert_eq!((finding.verdict, finding.to_string().as_str()), (Verdict::Winnable, "medium"));
    assert_eq!(analyst_with_nodes(0).examine(&start, Question::Winnable).to_string(), "unknown");
}

#[test]
fn a_cancelled_survey_gives_no_counts() {
    for question in QUESTIONS {
        for asked in 0..8 {
            let tally = survey(&mut analyst_cancelled_after(asked), "1..20", question);
            assert_eq!(tally, Err(Interruption::Cancelled));
        }
    }
}

#[test]
fn a_deal_that_the_limits_cannot_forgive_is_unknown_and_not_lost() {
    let question = Question::ForgivenHints(Effort::INSTANT);
    let examine = |nodes, deal| {
        analyst_with_nodes(nodes).examine(&Position::deal(deal, Rules::SCORPION), question)
    };
    let mut unknown = 0;
    for deal in (1..600).filter(|&deal| examine(1_000_000, deal).won_by_hints == Some(true)) {
        let plain = analyst_with_nodes(60)
            .examine(&Position::deal(deal, Rules::SCORPION), Question::Winnable);
        let finding = examine(60, deal);
        if plain.verdict == Verdict::Winnable && finding.won_by_hints != Some(true) {
            assert_eq!(finding.to_string(), "unknown", "deal {deal}");
            unknown += 1;
        }
    }
    assert!(unknown > 0);
}
