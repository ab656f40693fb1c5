//! Which grades a rule set hardly has.

use scorpion_core::{BuildRule, ColumnId, Rules};

use crate::Grade;

impl Grade {
    /// Whether the rules are so easy that they hardly have this grade, so that a
    /// [pick](crate::Analyst::pick) is slow and may give up. It costs nothing, so a menu can use it
    /// to grey a grade out.
    ///
    /// It is a rule of thumb that holds for the named games, and may be wrong for a house layout.
    /// Some seeds do find a rare grade, and any pick may give up.
    ///
    /// ```
    /// use scorpion_analysis::Grade;
    /// use scorpion_core::{BuildRule, Rules};
    ///
    /// assert!(Grade::Expert.is_rare(Rules::WASP.with_build(BuildRule::AnySuit)));
    /// assert!(!Grade::Expert.is_rare(Rules::WASP));
    /// ```
    pub fn is_rare(self, rules: Rules) -> bool {
        let (is_wasp, is_open) = (rules.empty_takes_any(), face_down(rules) == 0);
        let has_several_targets = rules.build() != BuildRule::SameSuit;
        let takes_any_suit = rules.build() == BuildRule::AnySuit;
        let goes_by_color = has_several_targets && !takes_any_suit;
        match self {
            Self::Easy => false,
            Self::Medium => is_wasp && is_open && has_several_targets,
            Self::Hard => {
                is_wasp && (is_open || goes_by_color && face_down(rules) < face_down(Rules::WASP))
            }
            Self::Expert => {
                let eases = [is_wasp, is_open, has_several_targets, takes_any_suit];
                eases.into_iter().filter(|&holds| holds).count() >= 2
            }
        }
    }
}

fn face_down(rules: Rules) -> usize {
    (0..).map_while(ColumnId::from_index).map(|column| rules.face_down_dealt(column)).sum()
}
