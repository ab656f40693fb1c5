//! Every error message, as its reader gets it.

use std::fmt::Write;

use scorpion_core::{BuildRule, DealId, Game, Position, Rules};
use scorpion_notation::{Board, Document, MoveText, ParseError, Record, decode, parse_position};
use scorpion_tests::{long_game, mv, position};

#[test]
fn illegal_moves() {
    let opening = Position::deal(3, Rules::SCORPION);
    let endgame = position("K..3H/AH2H/_/_/_/_/_ _");
    let late = Position::deal(3, Rules::SCORPION.with_late_reserve(true));
    let mut report = String::new();
    for (table, moves) in [
        (opening, "KD-1 4C-JS 3C-5C KS-JS 4S-AS JC-QC 3H-4H 4S-5S 8D-9D AD-1 KS-7 KS"),
        (endgame, "AH-2H AH-3 deal"),
        (late, "deal"),
        (position("_/_/_/_/_/_/_ _"), "KH-1 deal"),
    ] {
        for text in moves.split(' ') {
            let error = text.parse::<MoveText>().unwrap().resolve(&table).unwrap_err();
            writeln!(report, "{text:6} {error}").unwrap();
        }
    }
    let not_empty = opening.after(mv("KS-1")).unwrap_err();
    let too_many = long_game(Game::MAX_MOVES).play(mv("AD-3")).unwrap_err();
    insta::assert_snapshot!(format!("{report}KS-1   {not_empty}\nAD-3   {too_many}"));
}

#[test]
fn faults_in_text() {
    let table = Position::deal(3, Rules::SCORPION);
    let (line, view, board) =
        (table.to_string(), table.view().to_string(), Board::from(table).to_string());
    let hearts = "KHQHJHTH9H8H7H6H5H4H3H2H";
    let cases = [
        ("empty", " \n# nothing\n".into()),
        ("too large", " ".repeat(2 << 20)),
        ("binary", "3\0".into()),
        ("unrecognized", "hello".into()),
        ("picture", "Reserve: XX XX XX  Cleared: none\n\n  1  2  3  4  5  6  7\n XX XX".into()),
        ("junk after an id", "3 please".into()),
        ("junk below an id", "3\nplease".into()),
        ("id too large", "18446744073709551616".into()),
        ("bad id", "deal: three".into()),
        ("junk after a position", format!("{line} thanks")),
        ("bad card", line.replace("4S6S", "4Z6S")),
        ("six columns", line.replacen('/', "", 1)),
        ("blank column", format!("{hearts}//AH/_/_/_/_ _")),
        ("no reserve", line.replace("TCQC2S ", "")),
        ("short reserve", format!("{hearts}/_/_/_/_/_/_ AH")),
        ("unknown rules", line.replace("scorpion", "spider")),
        ("unknown modifier", format!("{line}+easy")),
        ("too many face down", line.replace("scorpion", "wasp-ii")),
        ("ends face down", format!("AH:/{hearts}/_/_/_/_/_ _")),
        ("uncleared run", format!("{hearts}AH/_/_/_/_/_/_ _")),
        ("cleared suit in play", format!("{line} cleared:H")),
        ("cleared under keep-runs", format!("{hearts}/AH/_/_/_/_/_ _ wasp+keep-runs cleared:C")),
        ("bad suit", format!("{view} cleared:X")),
        (
            "cleared suits unclear",
            "XXXXXX:3H/XXXXXX:4H/XXXXXX:5H/XXXXXX:6H/7H8H9HTHJHQHKH/_/_ XXXXXX".into(),
        ),
        ("hidden count", view.replace("AD3H", "AD")),
        ("hidden on face up", view.replace("AD3H", "ADXX")),
        ("doubled and missing", board.replace("6S", "6H").replace("9C", "9S")),
        ("missing", board.replace(" 6S", "")),
        ("open bracket", board.replace("QS)", "QS")),
        ("no column", board.replace("5: TH 4C 9D 7D JD 6D 2H\n", "")),
        ("no reserve line", board.replace("reserve: TC QC 2S\n", "")),
        ("repeated column", board.replace("5:", "a:")),
        ("rules as a title", "rules: wasp\nscorpion-record 1\ndeal: 3".into()),
        ("misspelt key", "rulse: wasp\ndeal: 3".into()),
        ("no key", "deal: 3\n4C-5C".into()),
        ("repeated key", "deal: 3\nx-a: 1\nX-A: 2".into()),
        ("two records", "scorpion-record 1\ndeal: 3\nscorpion-record 1\ndeal: 4".into()),
        ("no origin", "moves: 4C-5C".into()),
        ("two origins", format!("deal: 3\nposition: {line}")),
        ("unnamed card", format!("position: {view}\nmoves: deal=TC")),
        ("wrong card", "deal: 3\nmoves: deal=2C".into()),
        ("bad names", "deal: 3\nmoves: deal=2".into()),
        ("rules disagree", format!("rules: wasp\nposition: {line}")),
        ("bad version", "scorpion-record one\ndeal: 3".into()),
        ("newer version", "scorpion-record 2\nseed: 3".into()),
        ("not a move", "deal: 3\nmoves: 4C-5C \x1b[2J\u{202E}".into()),
        ("bad card in a move", "deal: 3\nmoves: 1C-2C".into()),
        ("bad destination", "deal: 3\nmoves: KS-8".into()),
        ("no destination", "deal: 3\nmoves: KS-".into()),
        ("card alone", "deal: 3\nmoves: 8H 9H".into()),
        ("illegal undone move", "deal: 3\nmoves: deal\nundone: reserve".into()),
        ("hidden card in a move", "deal: 3\nmoves: KD-1".into()),
        ("no King in a gap", format!("position: {hearts}/AH/_/_/_/_/_ _\nmoves: 2H-3")),
        ("early deal", "rules: scorpion+late-reserve\ndeal: 3\nmoves: deal".into()),
        ("move after the win", format!("position: {hearts}/AH/_/_/_/_/_ _\nmoves: AH-2H deal")),
        (
            "missing under a build rule",
            board.replace(" 6S", "").replace("scorpion", "scorpion-tail"),
        ),
        ("card after an empty cell", board.replace(" 4C", " _ 4C")),
        ("header below the cards", format!("{board}1 2 3 4 5 6 7")),
        ("many moves and no origin", "undone: 4C-5C 8C-9C AH-2H 5H-6H TS-JS 2D-3D 7D-8D".into()),
        ("too many moves", format!("deal: 3\nmoves: {}", "deal ".repeat(100_001))),
    ];
    let documents = cases.iter().map(|(name, text)| (*name, text.parse::<Document>().unwrap_err()));
    let others = [
        ("latin-1", decode(b"Caf\xE9\ndeal: 3").unwrap_err()),
        ("cut utf-16", decode(b"\xFF\xFE3\0\n").unwrap_err()),
        ("image", decode(b"\x89PNG\r\n\x1A\n").unwrap_err()),
        ("not a record", line.parse::<Record>().unwrap_err()),
        ("view as origin", format!("position: {view}").parse::<Record>().unwrap_err()),
        ("not a position", parse_position("3").unwrap_err()),
    ];
    insta::assert_snapshot!(report(documents.chain(others)));
}

#[test]
fn faults_in_text_from_elsewhere() {
    let table = Position::deal(3, Rules::SCORPION);
    let board = Board::from(table).to_string();
    let deck = DealId::new(3).deck().to_string();
    let rows: Vec<_> = deck.as_bytes().chunks(21).map(String::from_utf8_lossy).collect();
    let grid = format!("{}\nreserve: {}", rows[..7].join("\n"), rows[7]);
    let headed = format!("1  2  3  4  5  6  7\n{grid}");
    let suit_first = deck.split(' ').map(|card| format!("{}{} ", &card[1..], &card[..1]));
    let faces = |build: BuildRule| {
        let cards = DealId::new(3).deck().into_iter().map(|card| build.face(card).to_string());
        cards.collect::<String>()
    };
    let mixed = "XX:QHJHTH9H8H7H6H5H4H3H2HAH/_/_/_/_/_/_ _ scorpion+any-suit";
    let illegal = |build: &str, mv: &str| format!("rules: scorpion+{build}\ndeal: 3\nmoves: {mv}");
    let cases = [
        ("title with rules", "Wasp II, two suits\ndeal: 3".into()),
        ("title with a relative", "Scorpion Head\ndeal: 3".into()),
        ("title with PySolFC", "From PySolFC\ndeal: 3".into()),
        ("title with moves", "moves: 4C-5C\nscorpion-record 1\ndeal: 3".into()),
        ("PySolFC's number", "#00000000000000054321".into()),
        ("Microsoft's number", "deal: ms617".into()),
        ("JSON", "{\"stock\": [\"TC\", \"QC\", \"2S\"]}".into()),
        ("suit first", suit_first.collect()),
        ("unknown mark", board.replace("(KD 4H JH)", "*KD *4H *JH")),
        ("unlike brackets", board.replace("JH)", "JH>")),
        ("rows or columns", grid),
        ("misaligned", headed.replace("5C JS 9C 9S 2H 5H 6H", " 5C JS 9C 9S 2H 5H\n6H")),
        ("gap", headed.replace("AD KS", "_  KS").replace("\nres", "\nAD\nres")),
        ("short deck", deck.replace(" QC", "")),
        ("half a deck", deck[..77].into()),
        (
            "deck by columns",
            board.lines().take(8).filter_map(|line| line.split(':').nth(1)).collect(),
        ),
        ("one suit", faces(BuildRule::AnySuit)),
        ("two suits", faces(BuildRule::SameColor)),
        (
            "five of a face",
            format!("rules: wasp+one-suit\n{}", faces(BuildRule::AnySuit)).replacen("4S", "5S", 1),
        ),
        ("mixed runs unnamed", mixed.into()),
        ("cleared card in play", format!("{mixed} cleared:QH")),
        ("cleared cards are no runs", format!("{mixed} cleared:KSQS")),
        ("same colour", illegal("same-color", "4C-5H")),
        ("alternating colours", illegal("alternate-color", "4C-5C")),
        ("any suit", illegal("any-suit", "4C-6H")),
        ("same column", "deal: 3\nmoves: QH-KH".into()),
    ];
    let errors = cases.iter().map(|(name, text)| (*name, text.parse::<Document>().unwrap_err()));
    insta::assert_snapshot!(report(errors));
}

fn report<'a>(errors: impl Iterator<Item = (&'a str, ParseError)>) -> String {
    let mut report = String::new();
    for (name, error) in errors {
        writeln!(report, "[{name}] {error}\n    {}", error.help()).unwrap();
    }
    report
}
