//! Finds rule sets in prose, as players and other programs name them: `Wasp II (2 suits)`.

mod other_games;
mod words;

use alloc::string::String;
use alloc::vec::Vec;

use scorpion_core::{BuildRule, Modifier, Rules};

pub(crate) use self::other_games::mentions_other_game;
use self::words::{after_any, words};

const GAMES: [(&str, Rules); 2] = [("scorpion", Rules::SCORPION), ("wasp", Rules::WASP)];

/// What prose has beside the [spellings](Modifier::spellings) of the build rules.
const SYNONYMS: [(&[&str], BuildRule); 4] = [
    (&["4-suits"], BuildRule::SameSuit),
    (&["2-suits"], BuildRule::SameColor),
    (&["1-suit", "single-suit"], BuildRule::AnySuit),
    (
        &["alternating-color", "alt-color", "opposite-color", "red-on-black"],
        BuildRule::AlternateColor,
    ),
];

/// The rules that a title speaks of, with the default for whatever it leaves open.
pub(crate) fn mentioned(line: &str) -> Rules {
    let mut mention = Mention::find(line);
    // `Won with no reserve` tells how a game went.
    mention.modifiers.retain(|&modifier| modifier != Modifier::NoReserve || line.contains('+'));
    mention.rules()
}

/// The rules that a text names, if it says nothing else and does not contradict itself.
pub(crate) fn exactly(text: &str) -> Option<Rules> {
    let mention = Mention::find(text);
    let Mention { games, modifiers, has_other_words } = &mention;
    let rules = mention.rules();
    let is_empty = games.is_empty() && modifiers.is_empty();
    let agrees = games.iter().all(|&game| game == games[0])
        && modifiers.iter().all(|&modifier| rules.with(modifier) == rules);
    (agrees && !is_empty && !has_other_words).then_some(rules)
}

#[derive(Default)]
struct Mention {
    games: Vec<Rules>,
    modifiers: Vec<Modifier>,
    has_other_words: bool,
}

impl Mention {
    fn find(line: &str) -> Self {
        let mut mention = Self::default();
        let words = words(line);
        let mut rest = &words[..];
        while let [word, later @ ..] = rest {
            if let Some((game, after)) = game(rest) {
                mention.games.push(game);
                rest = mention.add_suffixes(after);
            } else if let Some((modifier, after)) = modifier(rest) {
                mention.modifiers.push(modifier);
                rest = after;
            } else {
                mention.has_other_words |= !["+", ",", "(", ")", "solitaire"].contains(&&**word);
                rest = later;
            }
        }
        mention
    }

    /// Reads the words that mean something only after the name of a game: `II` and `Tail`.
    fn add_suffixes<'w>(&mut self, mut words: &'w [String]) -> &'w [String] {
        let second = Modifier::Down(Rules::SCORPION_II.face_down());
        // The 2 of `Scorpion 2 suits` starts a phrase of its own.
        while let ([word, later @ ..], None, None) = (words, game(words), modifier(words)) {
            match word.as_str() {
                "2" if is_date(later) => break,
                "ii" | "2" | "two" => self.modifiers.push(second),
                "tail" => self.modifiers.push(Modifier::Build(BuildRule::AlternateColor)),
                "solitaire" | "(" | "'" | "’" | "s" => {}
                _ => break,
            }
            words = later;
        }
        words
    }

    /// Of two that contradict each other, this takes the one that is not the default.
    fn rules(&self) -> Rules {
        let default = Rules::default();
        let game = self.games.iter().copied().find(|&game| game != default).unwrap_or(default);
        let changes = self.modifiers.iter().copied().filter(|&one| default.with(one) != default);
        changes.fold(game, Rules::with)
    }
}

/// Whether the words after a number go on as a date or a time does.
fn is_date(words: &[String]) -> bool {
    matches!(words, [mark, number, ..]
        if ["/", ".", ":"].contains(&&**mark) && number.starts_with(|c: char| c.is_ascii_digit()))
}

/// The game that the words start with, and the words after it.
fn game(words: &[String]) -> Option<(Rules, &[String])> {
    GAMES.into_iter().find_map(|(name, game)| Some((game, after_any(words, &[name])?)))
}

/// The modifier that the words start with, and the words after it.
fn modifier(words: &[String]) -> Option<(Modifier, &[String])> {
    let all = Modifier::ALL.iter().copied().chain([Modifier::Build(BuildRule::SameSuit)]);
    let synonyms = SYNONYMS.map(|(phrases, build)| (phrases, Modifier::Build(build)));
    let mut spelled = all.map(|modifier| (modifier.spellings(), modifier)).chain(synonyms);
    match spelled.find_map(|(phrases, modifier)| Some((modifier, after_any(words, phrases)?)))? {
        (Modifier::Down(_), after) => {
            let (pattern, after) = after.split_first()?;
            Some((Modifier::Down(pattern.parse().ok()?), after))
        }
        found => Some(found),
    }
}
