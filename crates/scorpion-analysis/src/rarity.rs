//! Which grades a rule set hardly has.

use scorpion_core::{BuildRule, ColumnId, Reserve, RuleParts, Rules};

use crate::Grade;

impl Grade {
    /// Whether the rules hardly have this grade, so that a [pick](crate::Analyst::pick) is slow
    /// and may give up. It costs nothing, so a menu can use it to grey a grade out.
    ///
    /// A grade is rare if fewer than about one deal in 2,000 will do for a pick. That is an
    /// estimate from measured picks, and a later release may refine it. Some seeds do find a rare
    /// grade, and any pick may give up.
    ///
    /// ```
    /// use scorpion_analysis::Grade;
    /// use scorpion_core::{BuildRule, Rules};
    ///
    /// assert!(Grade::Expert.is_rare(Rules::WASP.with_build(BuildRule::AnySuit)));
    /// assert!(!Grade::Expert.is_rare(Rules::WASP));
    /// ```
    #[expect(clippy::match_same_arms, reason = "each arm is a measurement of its own")]
    pub fn is_rare(self, rules: Rules) -> bool {
        use BuildRule::{AlternateColor, AnySuit, SameColor, SameSuit};

        let RuleParts { build, empty_takes_any: is_wasp, keep_runs: _, reserve, face_down } =
            rules.parts();
        let columns = (1..=rules.column_count()).filter_map(ColumnId::from_number);
        let counts = columns.map(|column| face_down.count(column));
        let hidden: usize = counts.clone().sum();
        // Deep piles of face-down cards make a deal harder than shallow ones.
        let burial: usize = counts.map(|count| count * count).sum();
        let no_reserve = reserve == Reserve::None;
        // A reserve is a second chance, so the hard grades are more common without one.
        let limit = |with_reserve, without| if no_reserve { without } else { with_reserve };
        match (is_wasp, build, self) {
            (false, SameColor | AlternateColor, Self::Easy) => no_reserve && burial >= 72,
            (false, SameColor | AlternateColor, Self::Expert) => !no_reserve && hidden == 0,
            (false, AnySuit, Self::Easy) => no_reserve && hidden <= 1,
            (false, AnySuit, Self::Expert) => burial <= limit(36, 32),
            (true, SameSuit, Self::Hard) => !no_reserve && hidden == 0,
            (true, SameSuit, Self::Expert) => hidden <= 1,
            (true, SameColor | AlternateColor, Self::Medium) => hidden <= limit(7, 4),
            (true, SameColor | AlternateColor, Self::Hard) => hidden <= limit(9, 8),
            (true, SameColor | AlternateColor, Self::Expert) => !no_reserve || burial <= 36,
            (true, AnySuit, Self::Medium) => burial <= limit(9, 5),
            (true, AnySuit, Self::Hard) => burial <= limit(18, 16),
            (true, AnySuit, Self::Expert) => burial <= limit(50, 36),
            _ => false,
        }
    }
}
