//! Each ordinary spelling gives the same result as the clean one.

mod assumptions;
mod boards;
mod core_corners;
mod faces;
mod grids;
mod house_layouts;
mod moves;
mod partly_known;
mod pasted;
mod printed;
mod prose;
mod titles;

use scorpion_core::{Game, Position, Rules};
use scorpion_notation::{
    Board, Document, ExtraError, MAX_BYTES, MoveList, MoveText, ParseErrorKind, Record, decode,
    has_remarks, parse_position, parse_view, play_moves,
};
use scorpion_tests::{DEAL_3_WIN, game, long_game, mv, position};

fn deal_3() -> Position {
    Position::deal(3, Rules::SCORPION)
}

fn read(bytes: impl AsRef<[u8]>) -> Document {
    let text = decode(bytes.as_ref()).unwrap();
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The kind of fault that a text is refused with.
fn refusal(text: &str) -> ParseErrorKind {
    match text.parse::<Document>() {
        Ok(document) => panic!("{text}\nis read as {document:?}"),
        Err(error) => error.kind(),
    }
}

#[test]
fn one_move_in_every_spelling() {
    for text in [
        "4C-5C",
        "4c-5c",
        "4♣-5♧",
        "4♣\u{FE0F}–5♣\u{FE0F}",
        "4C>5C",
        "4C -> 5C",
        "4C→5C",
        "4C - 5C",
        "4C-1",
        "4c-a",
        "4C > A",
        "4c 5c",
        "4c on 5c",
        "4C TO 1",
        "4c",
        " 4C\u{A0}5C\n",
        "1. 4C-5C",
        "4C-5C # first",
    ] {
        assert_eq!(text.parse::<MoveText>().unwrap().resolve(&deal_3()), Ok(mv("4C-5C")), "{text}");
    }
    for text in ["deal", "DEAL", "Reserve"] {
        assert_eq!(text.parse::<MoveText>().unwrap().resolve(&deal_3()), Ok(mv("deal")));
    }
}

#[test]
fn a_card_alone_goes_onto_its_card_or_else_to_the_leftmost_empty_column() {
    let table = position("K..6H/_/AH4H5H3H2H/_/_/_/_ _ wasp");
    let resolve = |text: &str| text.parse::<MoveText>().unwrap().resolve(&table);
    assert_eq!(
        [resolve("5h"), resolve("4h"), resolve("4h-d")],
        ["5H-6H", "4H-2", "4H-4"].map(|text| Ok(mv(text)))
    );
}

#[test]
fn a_list_in_every_spelling() {
    for text in [
        "4C-5C deal KS-5",
        "1) 4C-5C; 2) deal; KS-5",
        "1. 4c - 5c, 2. reserve,3.k♠->e",
        "4C-5C\r\n\tdeal # now\rKS-E,",
    ] {
        assert_eq!(text.parse::<MoveList>().unwrap().to_string(), "4C-5C deal KS-5");
    }
    assert_eq!("8H 9H".parse::<MoveList>().unwrap_err().kind(), ParseErrorKind::CardAlone);
}

#[test]
fn a_list_with_a_late_fault_plays_nothing() {
    let mut game = game(3, "4C-5C AH-2H");
    game.undo();
    let before = game.clone();
    assert!(play_moves(&mut game, "5H-6H 5H-6H").is_err());
    assert_eq!(game, before);
}

type Rewrite = fn(&str) -> Vec<u8>;

const FILE_FORMS: &[Rewrite] = &[
    |text| format!("\u{FEFF}{text}").into(),
    |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| text.trim_end().into(),
    |text| format!("\n \n{}", text.replace('\n', " \t\n\n  ")).into(),
    |text| text.replace(' ', "\u{A0}").into(),
    |text| {
        text.replace(' ', "  ").replace(':', " : ").replace('/', " / ").replace('+', " + ").into()
    },
    |text| text.to_lowercase().into(),
    |text| text.to_uppercase().into(),
    |text| format!("# saved: today\n#\n{}", text.replace('\n', " # KH: 1/2\n")).into(),
    |text| format!("My best game, 25/12\n{text}").into(),
    |text| format!("```text\n{text}```\n").into(),
    |text| format!("\x1b[1;31m{}\x1b(B\x1b[m", text.replace('H', "\x1b[31m\x1b[KH\x1b[0m")).into(),
];

#[test]
fn every_form_in_every_kind_of_file() {
    let endgame = position("2S:K..3S/_/ASKH/Q..4H/_/_/_ 3H2HAH wasp+late-reserve");
    let mut undone = game(3, "4C-5C AH-2H deal");
    undone.undo();
    let mut samples =
        vec!["3\n".to_owned(), "pysol:ms12\n".to_owned(), Record::new(undone).to_string()];
    for table in [deal_3(), endgame] {
        samples.extend([format!("{table}\n"), format!("{}\n", table.view())]);
        samples.extend(
            [Board::from(table), Board::from(*table.view())].map(|board| board.to_string()),
        );
        samples.push(Record::new(Game::from_position(table)).to_string());
    }
    for sample in samples {
        for rewrite in FILE_FORMS {
            assert_eq!(read(rewrite(&sample)), read(&sample));
        }
    }
}

#[test]
fn a_board_as_people_type_it() {
    let text = "Reserve: (10c, Qc, 2s)
        G: 6C KH 2D QH 8D AH 6H,,
        1: (KD) (4H) (JH) AD 3H 4D 5C
        2:\t(AC\t7C\tQS)\tKS\t4S\t6S\tJS
        3: (5♠ 5♦ 3♠)3♣ 10♠ 10♦ 9♣
        4: (7H,QD,2C),KC,AS,8H,9S
        6: 7S JC 9H 8S 8C 3D 5H
        5: TH4C9D7DJD6D2H";
    assert_eq!(parse_position(text), Ok(deal_3()));
    let with_unknown = text.replace("(KD)", "??").replace("(AC\t7C\tQS)", "xx XX (XX)");
    let known = read(with_unknown).knowledge();
    assert_eq!((known.view(), known.unknown_cards().len()), (deal_3().view(), 4));
}

#[test]
fn cleared_suits_are_inferred_unless_a_whole_suit_may_be_hidden() {
    let cleared = |text: &str| parse_view(text).map(|view| view.cleared_suits().count());
    assert_eq!(cleared("XX:QHJHTH9H8H7H6H5H4H3H2HAH/-/-/-/-/-/- -"), Ok(3));
    let hides_15 = "XXXXXX:3H/XXXXXX:4H/XXXXXX:5H/XXXXXX:6H/7H8H9HTHJHQHKH/_/_ XXXXXX";
    assert!(matches!(cleared(hides_15).unwrap_err().kind(), ParseErrorKind::Layout(_)));
    assert_eq!(cleared(&format!("{hides_15} cleared:CS")), Ok(2));
}

#[test]
fn a_record_as_people_type_it() {
    let expected = "scorpion-record 1\nrules: wasp\ndeal: 3\nmoves: 4C-5C AH-2H\nundone: deal\n";
    for text in [
        "Undone: reserve\nMOVES:\n1. 4c>5c\n2. ah-1\nDeal: #003\nRules: Wasp",
        "From: a friend\nKH is key\nscorpion-record 1\nrules:wasp\ndeal:3\nmoves:4C-5C,AH-2H\nundone:deal",
    ] {
        assert_eq!(text.parse::<Record>().unwrap().to_string(), expected);
    }
}

#[test]
fn the_callers_rules_apply_where_the_text_names_none() {
    let bare = deal_3().to_string().replace(" scorpion", "");
    for text in ["3", "deal: 3", &bare, &format!("position: {bare}")] {
        assert_eq!(read_under(text, Rules::WASP).unwrap().view().rules(), Rules::WASP);
    }
}

#[test]
fn frontend_keys_survive_or_are_refused() {
    let text = "scorpion-record 1\nrules: scorpion\ndeal: 3\nmoves:\nx-time: 12:05\nx-name: C# 🂡\nx-flag:\n";
    let mut record: Record = text.parse().unwrap();
    assert_eq!((record.to_string().as_str(), has_remarks(text)), (text, false));
    assert_eq!(record.extra("X-Time"), Some("12:05"));
    for key in ["time", "x-a:b", "x-a\nb", "x-a # b"] {
        assert_eq!(record.set_extra(key, "1"), Err(ExtraError::Key), "{key:?}");
    }
    for value in ["a\ndeal: 4", " a", "a # b", "# a", "#"] {
        assert_eq!(record.set_extra("x-a", value), Err(ExtraError::Value), "{value:?}");
    }
    assert_eq!(record.set_extra("x-a", &"a".repeat(MAX_BYTES)), Err(ExtraError::TooLarge));
    assert_eq!(
        (record.remove_extra("x-time").as_deref(), record.extras().len()),
        (Some("12:05"), 2)
    );
}

#[test]
fn frontend_keys_share_their_room_and_a_replaced_value_frees_its_own() {
    let mut record = Record::new(game(3, ""));
    let over_half = "a".repeat(200 << 10);
    assert_eq!(record.set_extra("x-a", &over_half), Ok(()));
    assert_eq!(record.set_extra("X-A", &over_half), Ok(()));
    assert_eq!(record.set_extra("x-b", &over_half), Err(ExtraError::TooLarge));
}

#[test]
fn a_record_has_twelve_moves_to_a_line() {
    let text = Record::new(game(3, DEAL_3_WIN)).to_string();
    let counts: Vec<_> = text.lines().skip(3).map(|line| line.matches('-').count()).collect();
    // The third line has the `deal`.
    assert_eq!(counts, [12, 12, 11, 12, 6]);
}

#[test]
fn the_limits_are_exact() {
    let kind = |text: &str| text.parse::<Document>().err().map(|error| error.kind());
    let padded = format!("3{}", " ".repeat(MAX_BYTES - 1));
    assert_eq!(
        (kind(&padded), kind(&format!("{padded} "))),
        (None, Some(ParseErrorKind::TooLarge))
    );
    assert!(decode(padded.as_bytes()).is_ok());
    let too_large = decode(format!("{padded} ").as_bytes()).unwrap_err();
    assert_eq!(too_large.kind(), ParseErrorKind::TooLarge);

    let mut nearly_full = long_game(Game::MAX_MOVES - 1);
    let error = play_moves(&mut nearly_full, "AD-4 AD-3").unwrap_err();
    assert_eq!(error.kind(), ParseErrorKind::TooManyMoves);
    assert_eq!(nearly_full.moves().len(), Game::MAX_MOVES - 1);

    let longest = Record::new(long_game(Game::MAX_MOVES)).to_string();
    assert_eq!(kind(&longest), None);
    for more in ["AD-3", "undone: AD-3"] {
        assert_eq!(kind(&format!("{longest}{more}")), Some(ParseErrorKind::TooManyMoves));
    }
}

#[test]
fn errors_count_lines_and_characters_in_any_file() {
    let error = "\u{FEFF}deal: 3\r\n\r\nmoves:\r4♣-5♣ oops".parse::<Record>().unwrap_err();
    assert_eq!((error.line(), error.column(), error.span()), (4, 7, 31..35));
}

#[test]
fn a_title_is_refused_only_where_dropping_it_would_change_the_game() {
    let kind = |text: &str| text.parse::<Document>().err().map(|error| error.kind());
    for text in ["Wasp\n3", "rules = wasp\ndeal: 3", "moves: 4C-5C\nscorpion-record 1\ndeal: 3"] {
        assert_eq!(kind(text), Some(ParseErrorKind::AmbiguousTitle), "{text}");
    }
    for text in
        ["Scorpion\n3", "Scorpion\nrules: wasp\ndeal: 3", "Moves: many\nscorpion-record 1\ndeal: 3"]
    {
        assert_eq!(kind(text), None, "{text}");
    }
}

#[test]
fn moves_and_rules_line_up_in_tables() {
    assert_eq!(
        format!("{:6}|{:>6}|{:>6}", mv("KS-5"), mv("deal"), Rules::WASP),
        "KS-5  |  deal|  wasp"
    );
}

#[test]
fn a_comment_may_stand_right_after_the_colon_of_a_frontend_key() {
    for text in ["deal: 3\nx-a:#", "deal: 3\nx-a:# note"] {
        assert_eq!(
            (text.parse::<Record>().unwrap().extra("x-a"), has_remarks(text)),
            (Some(""), true)
        );
    }
}

#[test]
fn an_error_points_past_colour_codes_and_a_frontend_key_keeps_them() {
    let text = "deal: \x1b[1m3\x1b[0m\nmoves: \x1b[31m4\x1b[1mC-7S\x1b[0m deal";
    let error = text.parse::<Record>().unwrap_err();
    assert_eq!((&text[error.span()], error.line()), ("4\x1b[1mC-7S", 2));

    let text = "deal: \x1b[1m3\nmoves:\x1b[m\nx-name: \x1b[31mred";
    assert_eq!(text.parse::<Record>().unwrap().extra("x-name"), Some("\x1b[31mred"));
    let blank = "deal: \x1b[1m\x1b[m".parse::<Record>().unwrap_err();
    assert!(blank.span().is_empty());
}

#[test]
fn a_number_that_could_be_pysolfcs_points_to_its_spelling() {
    for (number, id) in [
        ("#00012345678901234570", "pysol:12345678901234570"),
        ("00012345678901234570", "pysol:12345678901234570"),
        ("# 00012345678901234570", "pysol:12345678901234570"),
        ("#12345678901234567890", "pysol:12345678901234567890"),
        ("80567108240766533632", "pysol:80567108240766533632"),
        ("ms3", "pysol:ms3"),
        ("#MS617", "pysol:ms617"),
    ] {
        for text in [number.to_owned(), format!("deal: {number}"), format!("Scorpion {number}")] {
            let error = text.parse::<Document>().unwrap_err();
            assert!(error.help().contains(&format!("`{id}`")), "{text}: {}", error.help());
        }
    }
    for (text, number) in [("#003", 3), ("12345678901234567890", 12_345_678_901_234_567_890)] {
        assert_eq!(read(text), Document::Deal { id: number.into(), rules: Rules::SCORPION });
    }
}

#[test]
fn a_fault_in_an_encoding_or_a_version_is_placed_and_named() {
    let lone_surrogate = decode(b"\xFF\xFE3\0\n\0\0\xD8").unwrap_err();
    assert_eq!((lone_surrogate.span(), lone_surrogate.line()), (2..3, 2));
    assert_eq!(decode(b"Caf\xE9 3").unwrap_err().span(), 3..4);
    for version in ["0", "1.0", "1b"] {
        assert_eq!(
            refusal(&format!("scorpion-record {version}\ndeal: 3")),
            ParseErrorKind::Version
        );
    }
    // Whatever a later release puts in a record, it is not taken for another form.
    let later = "scorpion-record 2\nDK H4 HJ DA H3 D4 C5 CA C7 SQ";
    assert_eq!(refusal(later), ParseErrorKind::NewerVersion);
}

#[test]
fn a_stored_frontend_key_is_in_lower_case_and_there_once() {
    let mut stored = serde_json::to_value(Record::new(game(3, ""))).unwrap();
    for (keys, is_valid) in
        [(["x-a", "x-b"], true), (["x-a", "x-B"], false), (["x-a", "x-a"], false)]
    {
        stored["extras"] = serde_json::json!(keys.map(|key| [key, "1"]));
        assert_eq!(serde_json::from_value::<Record>(stored.clone()).is_ok(), is_valid, "{keys:?}");
    }
}

pub fn read_under(text: &str, rules: Rules) -> Result<Document, scorpion_notation::ParseError> {
    Document::parse_with_notices(text, rules).map(|(document, _)| document)
}
