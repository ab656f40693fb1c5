//! The words for a table with more face-down cards than its rules deal.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::{Layout, Rules};

use crate::fields;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FaceDownCounts {
    pub(super) rules: Rules,
    /// For each column, from the left.
    found: Vec<usize>,
}

impl From<&Layout> for FaceDownCounts {
    fn from(layout: &Layout) -> Self {
        let found = layout.columns.iter().map(|column| column.face_down.len()).collect();
        Self { rules: layout.rules, found }
    }
}

impl FaceDownCounts {
    pub(super) fn message(&self) -> String {
        let (found, rules) = (spaced(self.found.iter().copied()), self.rules);
        format!(
            "the columns have {found} face-down cards, but {rules} deals {}",
            spaced(dealt(rules))
        )
    }

    pub(super) fn help(&self) -> String {
        let fits =
            |&rules: &Rules| dealt(rules).zip(&self.found).all(|(most, &found)| found <= most);
        let games = [Rules::SCORPION, Rules::WASP, Rules::SCORPION_II, Rules::WASP_II];
        let names: Vec<_> =
            games.into_iter().filter(fits).map(|rules| format!("`{rules}`")).collect();
        if names.is_empty() {
            "no rule set deals those, so check the order of the columns, and whether they are rows"
                .into()
        } else {
            format!("those are dealt under the rules {}", names.join(" and "))
        }
    }
}

fn dealt(rules: Rules) -> impl Iterator<Item = usize> {
    fields::columns().map(move |id| rules.face_down_dealt(id))
}

fn spaced(counts: impl Iterator<Item = usize>) -> String {
    counts.map(|count| count.to_string()).collect::<Vec<_>>().join(" ")
}
