//! The command reads the moves and the tables that it prints.

use scorpion_solitaire::{Position, Session};

use crate::scorpion::{run, run_with};

const RULES: [&str; 3] = ["scorpion", "wasp+keep-runs", "scorpion+one-suit"];

fn printed(args: &[&str], input: &str) -> String {
    let output = run_with(args, input);
    assert_eq!(output.code, 0, "{args:?} of {input}: {}", output.stderr);
    output.stdout
}

fn state(text: &str) -> serde_json::Value {
    serde_json::from_str(&printed(&["show", "-", "--json"], text)).unwrap()
}

#[test]
fn all_that_solve_prints_wins_the_game_above_it() {
    for rules in RULES {
        let start = format!("rules: {rules}\ndeal: 3\nmoves: 5H-6H\n");
        for flags in [&[][..], &["--faces"], &["--shortest", "--max-nodes", "20000"]] {
            let solved = printed(&[&["solve", "-"], flags].concat(), &start);
            assert_eq!(state(&(start.clone() + &solved))["status"], "won", "{solved}");
        }
    }
}

#[test]
fn each_table_and_each_move_of_a_game_reads_back() {
    for rules in RULES {
        let start = format!("rules: {rules}\ndeal: 3\n");
        let mut session: Session =
            (start.clone() + &printed(&["solve", "-"], &start)).parse().unwrap();
        for moves in [0, 20, session.moves().len() - 1] {
            session.go_to(moves);
            let (game, position) = (session.to_string(), *session.game().unwrap().position());
            let shown = printed(&["show", "-", "--json", "--reveal"], &game);
            let shown: serde_json::Value = serde_json::from_str(&shown).unwrap();
            assert_eq!(shown["position"], position.to_string());
            let read = |text: &str| text.parse::<Session>().unwrap();
            assert_eq!(read(shown["view"].as_str().unwrap()).view(), position.view());
            assert_eq!(read(&printed(&["show", "-", "--record"], &game)), session);
            assert_eq!(read(&printed(&["show", "-", "--board"], &game)).view(), position.view());
            let whole = read(&printed(&["show", "-", "--board", "--reveal"], &game));
            assert_eq!(whole.game().unwrap().position(), &position);
            assert_moves_play(&game, &position);
        }
    }
}

fn assert_moves_play(game: &str, position: &Position) {
    for flags in [&[][..], &["--faces"]] {
        let picture = printed(&[&["show", "-"], flags].concat(), game);
        let legal = picture.split_once("Legal moves:").unwrap().1.replace("\n  ", " ");
        let hint = printed(&[&["hint", "-", "--effort", "0"], flags].concat(), game);
        let list: scorpion_solitaire::notation::MoveList = legal.parse().unwrap();
        let hinted = scorpion_solitaire::notation::find_moves(&hint).take(1).map(|(mv, _)| mv);
        let resolve = |mv: scorpion_solitaire::notation::MoveText| {
            if flags.is_empty() {
                mv.resolve(position).ok()
            } else {
                mv.resolve_by_faces(position).ok()
            }
        };
        assert!(list.iter().map(|&mv| resolve(mv)).eq(position.legal_moves().map(Some)), "{legal}");
        assert!(hinted.map(resolve).all(|mv| mv.is_some()), "{hint}");
    }
}

#[test]
fn an_error_quotes_a_bounded_part_of_a_long_line() {
    let long = "x".repeat(400_000);
    for text in [long.clone(), format!("deal: 3\nmoves: {{{long}}} 4C-9X {{{long}}}")] {
        let output = run_with(&["show", "-"], text);
        assert!(output.code == 1 && output.stderr.len() < 2000, "{}", output.stderr.len());
    }
    assert!(run(&["show", &long[..100_000]]).stderr.len() < 3000);
}
