//! Describes the games and the modifiers, in the words of the core's table.

use std::io::{self, Write};

use scorpion_solitaire::{Modifier, Rules};

use crate::words::write_list;

/// The help of `--rules`.
pub fn flag() -> String {
    let games: Vec<_> = Rules::NAMED.iter().map(ToString::to_string).collect();
    let modifiers: Vec<_> = Modifier::ALL.iter().map(|modifier| format!("+{modifier}")).collect();
    let (games, modifiers, default) = (games.join(", "), modifiers.join(", "), Rules::default());
    format!("A game ({games}), then any modifiers ({modifiers}) [default: {default}]")
}

/// A line for each game and each modifier.
pub fn table() -> String {
    let games = Rules::NAMED.iter().map(|game| (game.to_string(), game.description()));
    let modifiers = Modifier::ALL.iter().map(|modifier| {
        let others = modifier.spellings().iter().skip(1).map(|other| format!("+{other}"));
        let names: Vec<_> = [format!("+{modifier}")].into_iter().chain(others).collect();
        (names.join(", "), modifier.description())
    });
    let lines: Vec<_> =
        games.chain(modifiers).map(|(name, text)| format!("  {name:24} {text}")).collect();
    format!("Rules, for --rules, are a game and then any modifiers:\n{}", lines.join("\n"))
}

/// Says how some rules differ from plain Scorpion, if they do.
pub fn write_changes(out: &mut dyn Write, rules: Rules) -> io::Result<()> {
    if rules == Rules::SCORPION {
        return Ok(());
    }
    writeln!(out, "\nThis game is {rules}.")?;
    write_list(out, &format!("  {}:", rules.without_modifiers()), rules.description().split(' '))?;
    rules.modifiers().try_for_each(|modifier| {
        write_list(out, &format!("  +{modifier}:"), modifier.description().split(' '))
    })
}
