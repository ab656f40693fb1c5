//! Settles the rules of a text, which its caller, its own lines and its title may each name.

use scorpion_core::Rules;

use crate::{Kind, Parsed, rule_names};

#[derive(Clone, Copy)]
pub(crate) struct RuleSource<'t, 'a> {
    named: Option<Rules>,
    is_named_in_text: bool,
    title: &'t [&'a str],
}

impl<'t, 'a> RuleSource<'t, 'a> {
    pub(crate) const fn new(given: Option<Rules>, title: &'t [&'a str]) -> Self {
        Self { named: given, is_named_in_text: false, title }
    }

    /// Adds the rule set that the text names, if it does. It must agree with any other.
    pub(crate) fn with(self, text: Option<&'a str>) -> Parsed<'a, Self> {
        let Some(text) = text else { return Ok(self) };
        let parsed = text.parse().or_else(|cause| rule_names::exactly(text).ok_or(cause));
        let found = parsed.map_err(|cause| Kind::Rules(cause).at(text))?;
        match self.named {
            Some(expected) if expected != found => {
                Err(Kind::RulesConflict { found, expected }.at(text))
            }
            _ => Ok(Self { named: Some(found), is_named_in_text: true, ..self }),
        }
    }

    /// Whether a title is all that the text says of which game it is.
    pub(crate) const fn has_only_title(self) -> bool {
        !self.title.is_empty() && !self.is_named_in_text
    }

    /// The rules that are named, or else the default, unless the title speaks of others.
    pub(crate) fn settle(self) -> Parsed<'a, Rules> {
        if let Some(rules) = self.named {
            return Ok(rules);
        }
        for line in self.title {
            if rule_names::mentions_other_game(line) {
                return Err(Kind::OtherGame.at(line));
            }
            let rules = rule_names::mentioned(line);
            if rules != Rules::default() {
                return Err(Kind::AmbiguousTitle.at(line).under(rules));
            }
        }
        Ok(Rules::default())
    }
}
