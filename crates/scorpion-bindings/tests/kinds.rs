//! Every cause has a kind, and `docs/translating.md` lists them all.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use expect_test::expect_file;
use scorpion_bindings::{Fault, PlainNotice};

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The variants of an enum, each with its fields. The libraries' enums are not exhaustive, so only
/// their source can tell.
fn variants(path: &str, name: &str) -> Vec<(String, Vec<String>)> {
    let source = read(path);
    let (_, rest) = source.split_once(&format!("pub enum {name} {{")).expect(name);
    let (body, _) = rest.split_once("\n}").unwrap();
    let word = |text: &str| text.chars().take_while(char::is_ascii_alphanumeric).collect();
    let mut found: Vec<(String, Vec<String>)> = Vec::new();
    for line in body.lines().filter(|line| !line.contains(['/', '#', '"'])) {
        if let Some(start) =
            line.strip_prefix("    ").filter(|it| it.starts_with(char::is_uppercase))
        {
            found.push((word(start), Vec::new()));
        }
        let fields = line.split(' ').filter_map(|part| part.strip_suffix(':'));
        if let Some((_, all)) = found.last_mut() {
            all.extend(fields.map(str::to_owned));
        }
    }
    assert!(!found.is_empty(), "{name}");
    found
}

#[test]
fn every_cause_has_a_kind_of_its_own() {
    let tables = read("src/fault.rs") + &read("src/notice.rs");
    let named: HashSet<_> = tables.split([' ', '(', ',', '\n']).collect();
    for (path, name) in SOURCES {
        for (variant, _) in variants(path, name) {
            assert!(named.contains(format!("{name}::{variant}").as_str()), "{name}::{variant}");
        }
    }
    let kinds: HashSet<_> = Fault::KINDS.iter().map(|(kind, _)| kind).collect();
    assert_eq!(kinds.len(), Fault::KINDS.len());
}

const SOURCES: [(&str, &str); 7] = [
    ("../scorpion-core/src/illegal.rs", "IllegalMove"),
    ("../scorpion-core/src/illegal/refusal.rs", "Refusal"),
    ("../scorpion-core/src/knowledge/show.rs", "ShowError"),
    ("../scorpion-core/src/layout/error.rs", "LayoutError"),
    ("../scorpion-core/src/rules/text.rs", "ParseRulesError"),
    ("../scorpion-notation/src/error/kind.rs", "ParseErrorKind"),
    ("../scorpion-notation/src/notice.rs", "Notice"),
];

fn kebab_case(name: &str) -> String {
    let words = name.chars().flat_map(|it| [it.is_uppercase().then_some('-'), Some(it)]);
    words.flatten().skip(1).collect::<String>().to_lowercase()
}

fn item(kind: &str, fields: &[impl AsRef<str>]) -> String {
    let fields: Vec<_> = fields.iter().map(AsRef::as_ref).collect();
    if fields.is_empty() {
        format!("`{kind}`")
    } else {
        format!("`{kind}` ({})", fields.join(", "))
    }
}

fn section(title: &str, items: impl Iterator<Item = String>) -> String {
    let mut lines = vec![format!("**{title}:**")];
    for item in items {
        let line = lines.last_mut().unwrap();
        if line.len() + item.len() < 99 {
            line.extend([" ", &item, ","]);
        } else {
            lines.push(item + ",");
        }
    }
    format!("\n{}.\n", lines.join("\n").trim_end_matches(','))
}

#[test]
fn the_list_of_kinds_is_fresh() {
    const MARK: &str =
        "<!-- `UPDATE_EXPECT=1 cargo test -p scorpion-bindings` writes the rest. -->\n";

    let old = read("../../docs/translating.md");
    let mut page = old.split_once(MARK).unwrap().0.to_owned() + MARK;
    for (title, path, name) in [
        ("Events", "src/event.rs", "EventKind"),
        ("Reasons", "src/advice.rs", "ReasonKind"),
        ("Cautions", "src/advice.rs", "CautionKind"),
        ("The waits of a knot", "src/knot.rs", "WaitKind"),
        ("Reviews", "src/review.rs", "ReviewKind"),
    ] {
        let kinds = variants(path, name).into_iter();
        page += &section(title, kinds.map(|(kind, fields)| item(&kebab_case(&kind), &fields)));
    }
    page += &section("Faults", Fault::KINDS.iter().map(|(kind, fields)| item(kind, fields)));
    page += &section("Notices", PlainNotice::kinds().map(|kind| format!("`{kind}`")));
    expect_file!["../../../docs/translating.md"].assert_eq(&page);
}
