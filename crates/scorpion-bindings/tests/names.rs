//! The codes are permanent, and nothing in the libraries lacks its plain form.

use scorpion_bindings::{CautionKind, ErrorCode, EventKind, ReasonKind, WaitKind};
use scorpion_core::{Event, IllegalMove};
use scorpion_hint::{Caution, Reason};
use scorpion_solver::{Interruption, Wait};
use serde_aux::serde_introspection::serde_introspect;
use strum::VariantNames;

/// The names from each number on. A list only ever grows at its end.
const PERMANENT: [(i32, &str); 5] = [
    (
        1,
        "not-face-up wrong-suit wrong-rank target-not-face-up target-covered same-column \
         column-not-empty only-king no-empty-column reserve-already-dealt reserve-too-early \
         already-won too-many-moves colors-differ colors-match no-target ambiguous no-card-fits \
         not-there",
    ),
    (
        100,
        "bad-argument bad-card bad-column bad-deal-id bad-rules bad-text newer-version too-large \
         hidden-cards bad-deal-range bad-deck bad-layout bad-extra bad-events bad-secret bad-date \
         bad-grade unnamed-card cannot-be-there not-shown game-changed",
    ),
    (200, "unwinnable node-limit memory-limit cancelled series-ended grade-too-rare"),
    (300, "internal freed load-failed not-initialized worker-failed"),
    (400, "null-pointer buffer-too-small bad-utf8 bad-enum not-found"),
];

#[test]
fn codes_keep_their_names_and_numbers() {
    let permanent = PERMANENT.iter().flat_map(|&(first, names)| (first..).zip(names.split(' ')));
    let today = ErrorCode::ALL.iter().map(|code| (code.number(), code.name()));
    assert_eq!(today.collect::<Vec<_>>(), permanent.collect::<Vec<_>>());
}

#[test]
fn every_refusal_and_interruption_has_a_code() {
    for name in serde_introspect::<IllegalMove>().iter().chain(serde_introspect::<Interruption>()) {
        assert!(ErrorCode::ALL.iter().any(|code| code.name() == *name), "{name}");
    }
}

#[test]
fn every_variant_has_a_kind() {
    for (variants, kinds) in [
        (serde_introspect::<Event>(), EventKind::VARIANTS),
        (serde_introspect::<Reason>(), ReasonKind::VARIANTS),
        (serde_introspect::<Caution>(), CautionKind::VARIANTS),
        (serde_introspect::<Wait>(), WaitKind::VARIANTS),
    ] {
        assert!(!variants.is_empty());
        // A mixed run is `restored` too.
        for name in variants.iter().filter(|&&name| name != "restored-mixed") {
            assert!(kinds.contains(name), "{name}");
        }
    }
}
