//! Which grades a rule set hardly has.

use scorpion_core::{BuildRule, RuleParts, Rules};

use crate::Grade;

impl Grade {
    /// Whether the rules hardly have this grade, so that a [pick](crate::Analyst::pick) is slow
    /// and may give up. It costs nothing, so a menu can use it to grey a grade out.
    ///
    /// It is an estimate from measured picks, and a later release may refine it.
    ///
    /// ```
    /// use scorpion_analysis::Grade;
    /// use scorpion_core::{BuildRule, Rules};
    ///
    /// assert!(Grade::Expert.is_rare(Rules::WASP.with_build(BuildRule::AnySuit)));
    /// assert!(!Grade::Expert.is_rare(Rules::WASP));
    /// ```
    pub fn is_rare(self, rules: Rules) -> bool {
        let RuleParts { build, empty_takes_any, keep_runs: _, reserve: _, face_down } =
            rules.parts();
        let is_lenient = empty_takes_any && build != BuildRule::SameSuit;
        match self {
            Self::Easy | Self::Medium => false,
            Self::Hard => is_lenient && face_down == Rules::WASP_II.face_down(),
            Self::Expert => is_lenient,
        }
    }
}
