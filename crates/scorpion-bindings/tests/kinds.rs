//! Every cause has a kind, and `docs/translating.md` lists them all.

use std::collections::HashSet;

use expect_test::expect_file;
use scorpion_bindings::{
    CautionKind, EventKind, Fault, PlainNotice, ReasonKind, ReviewKind, WaitKind,
};
use scorpion_notation::Notice;
use strum::VariantNames;

#[test]
fn no_two_causes_share_a_kind_and_no_notice_lacks_one() {
    let kinds: HashSet<_> = Fault::KINDS.iter().map(|(kind, _)| kind).collect();
    assert_eq!(kinds.len(), Fault::KINDS.len());
    assert_eq!(
        PlainNotice::kinds().filter(|&kind| kind != "other").count(),
        Notice::VARIANTS.len()
    );
}

fn item(kind: &str, fields: &[&str]) -> String {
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

    let old = include_str!("../../../docs/translating.md");
    let mut page = old.split_once(MARK).unwrap().0.to_owned() + MARK;
    for (title, kinds) in [
        ("Events", EventKind::VARIANTS),
        ("Reasons", ReasonKind::VARIANTS),
        ("Cautions", CautionKind::VARIANTS),
        ("The waits of a knot", WaitKind::VARIANTS),
        ("Reviews", ReviewKind::VARIANTS),
    ] {
        page += &section(title, kinds.iter().map(|kind| item(kind, &[])));
    }
    page += &section("Faults", Fault::KINDS.iter().map(|(kind, fields)| item(kind, fields)));
    page += &section("Notices", PlainNotice::kinds().map(|kind| format!("`{kind}`")));
    expect_file!["../../../docs/translating.md"].assert_eq(&page);
}
