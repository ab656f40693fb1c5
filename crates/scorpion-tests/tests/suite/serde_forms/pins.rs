//! Every `serde` form, byte for byte, in JSON and in postcard.
//!
//! A row of a fixture has a type, a value in JSON and that value in postcard, with tabs between.
//! To pin a new type, name it in `pinned_types!` and add a row without the last field to the
//! newest fixture: the failure prints the whole row. A released fixture never changes.

use std::fmt::{Debug, Write};

use serde::de::{DeserializeOwned, Error, Visitor, value};
use serde::{Deserializer, Serialize};

const FIXTURES: [&str; 4] = [
    include_str!("../../fixtures/serde-v1.tsv"),
    include_str!("../../fixtures/serde-v2.tsv"),
    include_str!("../../fixtures/serde-v3.tsv"),
    include_str!("../../fixtures/serde-v4.tsv"),
];

macro_rules! pinned_types {
    ($($library:ident::{$($Type:ident),*},)*) => {
        [$($((stringify!($Type), faults::<$library::$Type> as fn(&str) -> Vec<String>),)*)*]
    };
}

#[test]
fn every_form_is_as_it_was_stored() {
    let types = pinned_types! {
        scorpion_core::{Card, CardSet, Color, Deck, Rank, Suit, DealId, DealRange},
        scorpion_core::{ColumnId, ColumnLayout, Event, Events, Game, IllegalMove, Layout},
        scorpion_core::{LayoutError, Location, Move, Position, Rules, Status, View},
        scorpion_core::{BuildRule, EventError, FollowedGame, Knowledge, Run, ShowError},
        scorpion_core::{Face, Memory, Place, Refusal},
        scorpion_solitaire::{Session, Standing},
        scorpion_notation::{Board, Document, FollowedRecord, MoveList, MoveText, Record},
        scorpion_notation::{FaceError},
        scorpion_solver::{Interruption, Limits, NoWinnableDeal, Review, Solution, Verdict},
        scorpion_solver::{Knot, ShortestLine, Wait},
        scorpion_hint::{Caution, Effort, Hint, RatedHint, Reason, Safety},
        scorpion_analysis::{Blame, Date, FairReview, Finding, Grade, Mark, MarkedMove},
        scorpion_analysis::{ForgivingError, ForgivingMove, NoDeal, NoFinish, NoGrade, Question, Share, Tally},
    };
    let faults: Vec<_> = types.iter().flat_map(|(name, faults)| faults(name)).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    for row in rows() {
        assert!(types.iter().any(|(name, _)| *name == row[0]), "no type reads {row:?}");
    }
}

fn rows() -> impl Iterator<Item = Vec<&'static str>> {
    FIXTURES.into_iter().flat_map(str::lines).map(|row| row.split('\t').collect())
}

fn faults<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let mut unpinned = variants::<T>().to_vec();
    let rows: Vec<_> = rows().filter(|row| row[0] == name).collect();
    assert!(!rows.is_empty(), "{name} has no row");
    for row in rows {
        let value: T = serde_json::from_str(row[1]).unwrap_or_else(|why| panic!("{row:?}: {why}"));
        let json = serde_json::to_string(&value).unwrap();
        let bytes = postcard::to_allocvec(&value).unwrap();
        assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);

        let (stored, written) = (row.join("\t"), format!("{name}\t{json}\t{}", hex(&bytes)));
        if stored != written {
            faults.push(format!("the row\n{stored}\nis now written as\n{written}"));
        }
        let first_string = json.split('"').nth(1);
        unpinned.retain(|&variant| Some(variant) != first_string);
    }
    faults.extend(unpinned.iter().map(|variant| format!("{name} needs a row for `{variant}`")));
    faults
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        write!(text, "{byte:02x}").unwrap();
        text
    })
}

/// The variants of an enum, which it names to any deserializer. Other types have none.
fn variants<T: DeserializeOwned>() -> &'static [&'static str] {
    let mut variants: &[&str] = &[];
    assert!(T::deserialize(VariantListener(&mut variants)).is_err());
    variants
}

struct VariantListener<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for VariantListener<'_> {
    type Error = value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, value::Error> {
        Err(Error::custom("there is no value"))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, value::Error> {
        *self.0 = variants;
        self.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

/// A column is borrowed from a view, so it is written and never read.
#[test]
fn a_column_is_written_as_it_was() {
    let position = scorpion_tests::position("2H3H:K..4H/AH/_/_/_/_/_ _");
    let column = position.view().columns().nth(1).unwrap();
    let json = r#"{"id":2,"face_down":0,"face_up":["AH"]}"#;
    assert_eq!(serde_json::to_string(&column).unwrap(), json);
    assert_eq!(hex(&postcard::to_allocvec(&column).unwrap()), "020001024148");
}
