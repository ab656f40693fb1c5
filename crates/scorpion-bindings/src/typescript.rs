//! Writes the TypeScript types of the npm package, and fails while they are stale.

use std::fmt::Write;

use expect_test::expect_file;
use scorpion_analysis::{Blame, Grade, Mark};
use scorpion_core::{BuildRule, Rank, Rules, Status, Suit};
use scorpion_solitaire::Standing;
use scorpion_solver::Interruption;
use serde::de::DeserializeOwned;
use serde_aux::serde_introspection::serde_introspect;
use strum::EnumMessage;
use tsify::Tsify;

use crate::{ErrorCode, Fault, PlainNotice};

const HEADER: &str = r#"// Generated from scorpion-bindings by `UPDATE_EXPECT=1 cargo test -p scorpion-bindings`.

/** A card, such as `"TH"`. */
export type Card = `${Rank}${Suit}`;

/** A move: onto a card (`"6H-7H"`), to an empty column (`"KS-5"`), or `"deal"`. */
export type Move = `${Card}-${Card}` | `${Card}-${number}` | "deal";

/** A rule set: a name and any modifiers. */
export type Rules =
  `${RuleName}${"" | `+${Exclude<BuildRule, "same-suit">}`}${"" | "+late-reserve"}${"" | "+keep-runs"}${"" | `+down-${number}`}${"" | "+no-reserve"}`;

/** Something that can be said in words. */
export interface Described {
  /** The words, in English. They may change between releases. */
  text: string;
}
"#;

const VALUES: &[&str] = &[
    crate::Choice::DECL,
    crate::FoundMove::DECL,
    crate::GradeCounts::DECL,
    crate::ModifierType::DECL,
    crate::MoveParts::DECL,
    crate::Part::DECL,
    crate::Place::DECL,
    crate::PlainAnalysis::DECL,
    crate::PlainColumn::DECL,
    crate::PlainColumnLayout::DECL,
    crate::PlainFace::DECL,
    crate::PlainFairReview::DECL,
    crate::PlainForgivingMove::DECL,
    crate::PlainHint::DECL,
    crate::PlainKnot::DECL,
    crate::PlainKnowledge::DECL,
    crate::PlainLayout::DECL,
    crate::PlainMarkedMove::DECL,
    crate::PlainModifier::DECL,
    crate::PlainNotice::DECL,
    crate::PlainRatedHint::DECL,
    crate::PlainSafety::DECL,
    crate::PlainShare::DECL,
    crate::PlainShortestLine::DECL,
    crate::PlainSolution::DECL,
    crate::PlainTally::DECL,
    crate::PlainVerdict::DECL,
    crate::PlainView::DECL,
    crate::RulesParts::DECL,
];

/// The kinds that come with words, and the name of each with them.
const DESCRIBED: &[(&str, &str)] = &[
    ("Caution", crate::CautionKind::DECL),
    ("GameEvent", crate::EventKind::DECL),
    ("Reason", crate::ReasonKind::DECL),
    ("Review", crate::ReviewKind::DECL),
    ("Wait", crate::WaitKind::DECL),
];

#[test]
fn the_typescript_types_are_fresh() {
    let mut declarations = vec![HEADER.to_owned()];
    declarations.extend(words());
    declarations.extend(codes());
    declarations.push(faults());
    declarations.extend(VALUES.iter().map(|value| format!("{value}\n")));
    declarations.extend(DESCRIBED.iter().map(|(name, kind)| described(name, kind)));
    let typescript = declarations.join("\n").replace("Plain", "").replace("ColumnId", "number");
    expect_file!["../../scorpion-wasm/package/src/values.ts"].assert_eq(&tidy(&typescript));
}

/// Gives a comment of one line the form that it has in the package's other files.
fn tidy(typescript: &str) -> String {
    let piece = |piece: &str| match piece.split_once("/**\n") {
        Some((code, comment)) if comment.lines().count() == 2 => {
            format!("{code}/*{} */", comment.lines().next().unwrap().trim())
        }
        _ => piece.to_owned(),
    };
    typescript.split_inclusive("*/").map(piece).collect()
}

/// The libraries' own types that are written as one word.
fn words() -> [String; 11] {
    [
        union("Rank", "A rank. `T` is the ten.", Rank::ALL.map(Rank::to_char)),
        union("Suit", "Clubs, diamonds, hearts or spades.", Suit::ALL.map(Suit::to_char)),
        union("RuleName", "The name of a game.", Rules::NAMED),
        union("NoticeType", "What a reader assumed.", PlainNotice::kinds()),
        variants::<BuildRule>("BuildRule", "Which cards one rank higher a card fits."),
        variants::<Status>("Status", "Whether a game is over."),
        union(
            "Standing",
            "How a game stands. In a `formality`, no sensible move can lose.",
            [Standing::Playing, Standing::Stuck, Standing::Formality, Standing::Won],
        ),
        variants::<Interruption>("Interruption", "Why a search stopped early."),
        variants::<Grade>("Grade", "How hard a winnable deal is for a fixed model player."),
        variants::<Blame>("Blame", "Whether the move that lost a game was the player's fault."),
        variants::<Mark>("Mark", "How good a move was. Later releases may add marks."),
    ]
}

fn variants<T: DeserializeOwned>(name: &str, doc: &str) -> String {
    union(name, doc, serde_introspect::<T>())
}

fn union(name: &str, doc: &str, members: impl IntoIterator<Item: ToString>) -> String {
    let quoted: Vec<_> =
        members.into_iter().map(|word| format!("{:?}", word.to_string())).collect();
    format!("/** {doc} */\nexport type {name} = {};\n", quoted.join(" | "))
}

fn codes() -> [String; 2] {
    let (mut refusals, mut others) = (String::new(), String::new());
    let first_for_c_alone = ErrorCode::NullPointer.number();
    for code in ErrorCode::ALL.iter().filter(|code| code.number() < first_for_c_alone) {
        let is_refusal = code.number() < ErrorCode::BadArgument.number();
        let list = if is_refusal { &mut refusals } else { &mut others };
        write!(list, "\n    /** {} */\n    | \"{code}\"", code.get_documentation().unwrap())
            .unwrap();
    }
    let doc =
        "The cause of a failure. A code keeps its meaning, and later releases may add others.";
    [
        format!("/** The rule that a move breaks. */\nexport type IllegalMoveCode ={refusals};\n"),
        format!("/** {doc} */\nexport type ErrorCode =\n    | IllegalMoveCode{others};\n"),
    ]
}

fn faults() -> String {
    let field = |name: &&str| match *name {
        "card" | "target" => format!("; {name}: Card"),
        "cards" | "missing" => format!("; {name}: Card[]"),
        "column" | "to" | "number" | "found" | "expected" => format!("; {name}: number"),
        "suit" => "; suit: Suit".into(),
        "waiting" => "; waiting: Move".into(),
        "rules" => "; rules: Rules".into(),
        "expected_rules" => "; expectedRules: Rules".into(),
        "choices" => "; choices: Choice[]".into(),
        "reason" => "; reason: Fault".into(),
        _ => panic!("`{name}` has no type"),
    };
    let mut members = String::new();
    for (kind, fields) in Fault::KINDS {
        let fields: String = fields.iter().map(field).collect();
        write!(members, "\n    | {{ type: {kind:?}{fields} }}").unwrap();
    }
    let doc = "Why a move or a text is refused. Later releases may add types.";
    format!("/** {doc} */\nexport type Fault ={members};\n")
}

/// Renames the declaration of a kind, and gives it its `text`.
fn described(name: &str, kind: &str) -> String {
    let (doc, declaration) = kind.split_once("export type ").unwrap();
    let (_, members) = declaration.trim_end_matches(';').split_once(" = ").unwrap();
    let members = members.replace("} | {", "}\n    | {");
    let parts = if name == "GameEvent" { "" } else { " & { parts: Part[] }" };
    format!("{doc}export type {name} = Described{parts} & (\n    | {members}\n);\n")
}
