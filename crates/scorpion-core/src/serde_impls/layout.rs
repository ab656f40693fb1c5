//! The form of a layout. It has `cleared_cards` only under rules that mix suits in a run, and a
//! format without keys learns from the rules, which come first, whether that field follows.

use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::{BuildRule, Card, CardSet, ColumnLayout, Layout, Rules, Suit};

const FIELDS: &[&str] = &["rules", "columns", "reserve", "cleared", "cleared_cards"];

fn has_cleared_cards(rules: Rules) -> bool {
    rules.build() != BuildRule::SameSuit
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_extended = has_cleared_cards(self.rules);
        if !is_extended && self.cleared_cards.is_some() {
            return Err(ser::Error::custom("under these rules, `cleared` names the cleared cards"));
        }
        let field_count = if is_extended { FIELDS.len() } else { FIELDS.len() - 1 };
        let mut form = serializer.serialize_struct("Layout", field_count)?;
        form.serialize_field("rules", &self.rules)?;
        form.serialize_field("columns", &self.columns)?;
        form.serialize_field("reserve", &self.reserve)?;
        form.serialize_field("cleared", &self.cleared)?;
        if is_extended {
            form.serialize_field("cleared_cards", &self.cleared_cards)?;
        }
        form.end()
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Layout", FIELDS, LayoutVisitor)
    }
}

#[derive(Deserialize)]
#[serde(remote = "Layout", deny_unknown_fields)]
struct WithKeys {
    rules: Rules,
    columns: Vec<ColumnLayout>,
    reserve: Vec<Option<Card>>,
    cleared: Option<Vec<Suit>>,
    cleared_cards: Option<CardSet>,
}

struct LayoutVisitor;

impl<'de> Visitor<'de> for LayoutVisitor {
    type Value = Layout;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the cards on a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Layout, A::Error> {
        let layout = WithKeys::deserialize(MapAccessDeserializer::new(map))?;
        if layout.cleared_cards.is_some() && !has_cleared_cards(layout.rules) {
            return Err(A::Error::unknown_field("cleared_cards", &FIELDS[..FIELDS.len() - 1]));
        }
        Ok(layout)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Layout, A::Error> {
        let rules = next_field(&mut fields, "rules")?;
        let mut layout = Layout::new(rules);
        layout.columns = next_field(&mut fields, "columns")?;
        layout.reserve = next_field(&mut fields, "reserve")?;
        layout.cleared = next_field(&mut fields, "cleared")?;
        if has_cleared_cards(rules) {
            layout.cleared_cards = next_field(&mut fields, "cleared_cards")?;
        }
        Ok(layout)
    }
}

fn next_field<'de, A: SeqAccess<'de>, T: Deserialize<'de>>(
    fields: &mut A,
    name: &'static str,
) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| A::Error::missing_field(name))
}
