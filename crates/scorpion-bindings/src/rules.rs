use alloc::vec::Vec;

use scorpion_core::{BuildRule, ColumnId, Rules};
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
    /// The columns that the reserve lands on, in its order.
    pub reserve_columns: Vec<ColumnId>,
}

impl From<Rules> for RulesParts {
    fn from(rules: Rules) -> Self {
        let name = rules.with_build(BuildRule::SameSuit);
        Self {
            text: rules,
            name: name.with_late_reserve(false).with_keep_runs(false),
            build: rules.build(),
            late_reserve: rules.late_reserve(),
            keep_runs: rules.keep_runs(),
            empty_takes_any: rules.empty_takes_any(),
            column_count: rules.column_count(),
            reserve_columns: rules.reserve_columns().collect(),
        }
    }
}
