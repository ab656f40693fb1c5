use std::collections::{HashSet, VecDeque};

use scorpion_core::{BuildRule, Move, Position, Rules, Status};
use scorpion_hint::{Advisor, Effort, Reason};
use scorpion_tests::casual::CasualPlayer;
use scorpion_tests::{for_cases, position, varied_rules};

/// The definition, word for word, or `None` if that takes too many positions.
fn is_stuck_by_plain_search(start: &Position) -> Option<bool> {
    if start.view().reserve_len() > 0 || start.status() == Status::Won {
        return Some(false);
    }
    let (mut seen, mut open) = (HashSet::from([*start]), VecDeque::from([*start]));
    while let Some(position) = open.pop_front() {
        for next in position.legal_moves().map(|mv| position.after(mv).unwrap()) {
            if next.view().hidden_cards() != start.view().hidden_cards()
                || next.score() > start.score()
            {
                return Some(false);
            }
            if seen.insert(next) {
                open.push_back(next);
            }
        }
        if seen.len() > 5000 {
            return None;
        }
    }
    Some(true)
}

/// How many positions had moves and were stuck, and how many were not though no move raises the
/// score at once. Only those two kinds test the search.
#[derive(Debug, Default)]
struct Tested {
    stuck: usize,
    free: usize,
}

impl Tested {
    fn compare(&mut self, position: &Position) {
        let Some(expected) = is_stuck_by_plain_search(position) else { return };
        assert_eq!(scorpion_core::View::is_stuck(position.view()), expected, "{position}");
        let raises = |mv: Move| position.after(mv).unwrap().score() > position.score();
        if position.status() == Status::Playing && position.view().reserve_len() == 0 {
            self.stuck += usize::from(expected);
            self.free += usize::from(!expected && !position.legal_moves().any(raises));
        }
    }
}

#[test]
fn stuck_agrees_with_a_plain_search_where_games_end() {
    let mut tested = Tested::default();
    for (rules, first) in varied_rules().zip((0..).step_by(12)) {
        for deal in first..first + 12 {
            let game = CasualPlayer::Random.play(&Position::deal(deal, rules), deal);
            for moves in game.moves().len().saturating_sub(2)..=game.moves().len() {
                tested.compare(&game.position_at(moves).unwrap());
            }
        }
    }
    assert!(tested.stuck > 50 && tested.free > 50, "{tested:?}");
}

#[test]
fn stuck_agrees_with_a_plain_search_in_endgames() {
    let mut tested = Tested::default();
    for_cases(2000, |u| {
        let start: Position = u.arbitrary()?;
        tested.compare(&start);
        tested.compare(CasualPlayer::Random.play(&start, 0).position());
        Ok(())
    });
    assert!(tested.stuck > 50 && tested.free > 50, "{tested:?}");
}

#[test]
fn endless_shifting_is_seen_through() {
    for text in [
        "7STS:AS8D7C6S5C4D3C9C8S7H6D5H4H3D2SAD/5D2D5S:KH/QSTC:KDQCJC/7D4C4S:JS/KSQHJDTD9D8C6H/\
         6CJHTH9S9H8H/KCQD3H2HAC3S2CAH _ scorpion+any-suit",
        "7S9HJD:KS8H7H6D5C4C3D2SAC4S3STS9S8DASKCQS/5D:TC/QHJC9D:8S7D2D6S5S4D/\
         7CKH3H:QDJSTH9CQCJHTDKD2CAH/4H3C2HAD/6C5H6H/8C _ wasp+any-suit",
    ] {
        assert!(scorpion_core::View::is_stuck(position(text).view()), "{text}");
    }
}

/// One run is kept, and the only card that can be built gets there by taking it apart.
const BEHIND_A_KEPT_RUN: &str = "JH9H7H:K..4DQH/5H3HAD:K..2CTH/3D2DAC:KHAH2H/K..AS/8H/6H/4H _ \
                                 scorpion+any-suit+keep-runs";

#[test]
fn millions_of_shifts_beside_a_kept_run_need_no_search() {
    assert!(position(BEHIND_A_KEPT_RUN).view().is_stuck_within(0));
}

#[test]
fn stuck_agrees_with_a_plain_search_beside_kept_runs() {
    let mut tested = Tested::default();
    for named in [Rules::SCORPION, Rules::WASP] {
        for &build in &BuildRule::ALL[1..] {
            let rules = named.with_build(build).with_keep_runs(true);
            let ends = (0..).map(|deal| CasualPlayer::Random.play(&Position::deal(deal, rules), 0));
            let positions = ends.flat_map(|game| {
                (game.moves().len().saturating_sub(3)..).map_while(move |at| game.position_at(at))
            });
            let has_kept_run = |position: &Position| {
                let view = position.view();
                let is_run = |cards: &[_]| cards.chunk_by(|&a, &b| build.fits(b, a)).count() == 1;
                view.columns().any(|column| column.len() == 13 && is_run(column.face_up()))
            };
            positions.filter(has_kept_run).take(120).for_each(|position| tested.compare(&position));
        }
    }
    assert!(tested.stuck > 15 && tested.free > 10, "{tested:?}");
}

#[test]
fn a_stuck_game_gets_no_hint() {
    let king_can_move = position("AH2HK..5H3H4H/_/_/_/_/_/_ _");
    for stuck in [position(BEHIND_A_KEPT_RUN), king_can_move] {
        assert!(stuck.view().is_stuck() && stuck.status() == Status::Playing);
        for effort in [Effort::INSTANT, Effort::DEFAULT] {
            let mut advisor = Advisor::new(effort);
            assert_eq!(advisor.hint(stuck.view()), None);
            assert!(advisor.rank(stuck.view()).iter().all(|hint| !hint.reason.is_useful()));
        }
    }
    let ranked = Advisor::default().rank(king_can_move.view());
    assert!(ranked.iter().any(|hint| hint.reason == Reason::LeadsNowhere));
}
