use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::{BuildRule, ColumnId, Modifier, Rules};
use serde::Serialize;

/// A rule set taken apart, to fill a menu from and to lay a table out by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RulesParts {
    /// The whole rule set, as the library writes it.
    pub text: Rules,
    /// The game, without modifiers.
    #[cfg_attr(test, tsify(type = "RuleName"))]
    pub name: Rules,
    /// The name of each modifier that `text` has.
    pub modifiers: Vec<String>,
    /// Which cards a card fits.
    pub build: BuildRule,
    /// Whether the reserve waits while another move is left.
    pub late_reserve: bool,
    /// Whether finished runs stay on the table.
    pub keep_runs: bool,
    /// Whether an empty column takes every face-up card, and not only a King.
    pub empty_takes_any: bool,
    /// How many columns the table has.
    pub column_count: usize,
    /// How many cards of each column are dealt face down.
    pub face_down_dealt: Vec<usize>,
    /// The columns that the reserve lands on, in its order. There are none under `+no-reserve`.
    pub reserve_columns: Vec<ColumnId>,
}

impl From<Rules> for RulesParts {
    fn from(rules: Rules) -> Self {
        let columns = (1..=rules.column_count()).filter_map(ColumnId::from_number);
        Self {
            text: rules,
            name: rules.without_modifiers(),
            modifiers: rules.modifiers().map(|modifier| modifier.to_string()).collect(),
            build: rules.build(),
            late_reserve: rules.late_reserve(),
            keep_runs: rules.keep_runs(),
            empty_takes_any: rules.empty_takes_any(),
            column_count: rules.column_count(),
            face_down_dealt: columns.map(|id| rules.face_down_dealt(id)).collect(),
            reserve_columns: rules.reserve_columns().collect(),
        }
    }
}

/// A change to a game's rules. Later releases may add fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainModifier {
    /// What follows a `+` in a rule set. That of the type `down` has an example of a pattern.
    pub name: String,
    /// How a menu offers it.
    #[serde(rename = "type")]
    pub kind: ModifierType,
    /// What it changes, in English. The words may change between releases.
    pub text: String,
}

/// A modifier is one of the build rules, a pattern of face-down cards, or a switch that is on or
/// off. Later releases may add types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the enum's own comment names the variants")]
pub enum ModifierType {
    Build,
    Down,
    Switch,
}

impl From<Modifier> for PlainModifier {
    fn from(modifier: Modifier) -> Self {
        let kind = match modifier {
            Modifier::Build(_) => ModifierType::Build,
            Modifier::Down(_) => ModifierType::Down,
            _ => ModifierType::Switch,
        };
        Self { name: modifier.to_string(), kind, text: modifier.description().to_string() }
    }
}
