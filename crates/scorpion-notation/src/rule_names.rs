//! Finds rule sets in prose, as players and other programs name them: `Wasp II (2 suits)`.

use alloc::string::String;
use alloc::vec::Vec;

use scorpion_core::Rules;

use crate::scan::{is_dash, is_space};

/// What a phrase says about the rules, in the words of the notation.
#[derive(Clone, Copy)]
enum Meaning {
    Game(&'static str),
    Build(&'static str),
    Modifier(&'static str),
}

/// In lower case, in the singular and without spaces.
const PHRASES: &[(&[&str], Meaning)] = &[
    (&["scorpion"], Meaning::Game("scorpion")),
    (&["wasp"], Meaning::Game("wasp")),
    (&["foursuit", "4suit", "samesuit"], Meaning::Build("")),
    (&["twosuit", "2suit", "samecolor"], Meaning::Build("+same-color")),
    (&["onesuit", "1suit", "singlesuit", "anysuit"], Meaning::Build("+any-suit")),
    (
        &["alternatecolor", "alternatingcolor", "altcolor", "oppositecolor", "redonblack"],
        Meaning::Build("+alternate-color"),
    ),
    (&["latereserve"], Meaning::Modifier("+late-reserve")),
    (&["keeprun"], Meaning::Modifier("+keep-runs")),
];

/// Relatives that no rule set here describes, and words that could mean more than one of them.
const OTHER_GAMES: &[&str] = &[
    "scorpionhead",
    "scorpiontower",
    "doublescorpion",
    "triplescorpion",
    "threeblindmice",
    "twodeck",
    "2deck",
    "twocolor",
    "2color",
    "onecolor",
    "1color",
];

/// The rules that a line speaks of, with the default for whatever it leaves open.
pub(crate) fn mentioned(line: &str) -> Rules {
    Mention::find(line).rules()
}

/// The rules that a text names, if it says nothing else.
pub(crate) fn exactly(text: &str) -> Option<Rules> {
    let mention = Mention::find(text);
    (mention.phrases > 0 && !mention.has_other_words && !mention.is_at_odds)
        .then(|| mention.rules())
}

pub(crate) fn mentions_other_game(line: &str) -> bool {
    let words = words(line);
    (0..words.len()).any(|start| after_any(&words[start..], OTHER_GAMES).is_some())
}

#[derive(Default)]
struct Mention {
    game: Option<&'static str>,
    is_second: bool,
    build: Option<&'static str>,
    modifiers: String,
    phrases: usize,
    has_other_words: bool,
    /// Whether two games or two build rules are named.
    is_at_odds: bool,
}

impl Mention {
    fn find(line: &str) -> Self {
        let mut mention = Self::default();
        let words = words(line);
        let mut rest = &words[..];
        while let [word, later @ ..] = rest {
            if let Some((meaning, after)) = phrase(rest) {
                mention.add(meaning);
                let is_game = matches!(meaning, Meaning::Game(_));
                rest = if is_game { mention.add_suffixes(after) } else { after };
            } else {
                mention.has_other_words |= !["+", ",", "(", ")", "solitaire"].contains(&&**word);
                rest = later;
            }
        }
        mention
    }

    fn add(&mut self, meaning: Meaning) {
        self.phrases += 1;
        // Of two that are named, the one that is not the default is the one to ask about.
        let (place, name, default) = match meaning {
            Meaning::Game(name) => (&mut self.game, name, "scorpion"),
            Meaning::Build(name) => (&mut self.build, name, ""),
            Meaning::Modifier(name) => return self.modifiers.push_str(name),
        };
        self.is_at_odds |= place.is_some_and(|earlier| earlier != name);
        if place.is_none() || name != default {
            *place = Some(name);
        }
    }

    /// Reads the words that mean something only after the name of a game: `II` and `Tail`.
    fn add_suffixes<'w>(&mut self, mut words: &'w [String]) -> &'w [String] {
        // The 2 of `Scorpion 2 suits` starts a phrase of its own.
        while let ([word, later @ ..], None) = (words, phrase(words)) {
            match word.as_str() {
                "2" if is_date(later) => break,
                "ii" | "2" | "two" => self.is_second = true,
                "tail" => self.add(Meaning::Build("+alternate-color")),
                "solitaire" | "(" | "'" | "’" | "s" => {}
                _ => break,
            }
            words = later;
        }
        words
    }

    fn rules(&self) -> Rules {
        let second = if self.is_second { "-ii" } else { "" };
        let (game, build) = (self.game.unwrap_or("scorpion"), self.build.unwrap_or_default());
        [game, second, build, &self.modifiers].concat().parse().unwrap_or_default()
    }
}

/// Whether the words after a number go on as a date or a time does.
fn is_date(words: &[String]) -> bool {
    matches!(words, [mark, number, ..]
        if ["/", ".", ":"].contains(&&**mark) && number.starts_with(|c: char| c.is_ascii_digit()))
}

fn phrase(words: &[String]) -> Option<(Meaning, &[String])> {
    PHRASES.iter().find_map(|&(spellings, meaning)| Some((meaning, after_any(words, spellings)?)))
}

/// The words after a phrase that they start with, in the singular or the plural.
fn after_any<'w>(words: &'w [String], phrases: &[&str]) -> Option<&'w [String]> {
    const MOST_WORDS: usize = 3;

    (1..=MOST_WORDS.min(words.len())).find_map(|count| {
        let joined = words[..count].concat().replace("colour", "color");
        let singular = joined.strip_suffix("ed").or(joined.strip_suffix('s')).unwrap_or(&joined);
        phrases.contains(&singular).then_some(&words[count..])
    })
}

/// The runs of letters, the runs of digits and the other signs of a line, in lower case. Spaces,
/// hyphens and underscores only part them.
fn words(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut word = String::new();
    // Every phrase is in ASCII, and the table of other letters' cases would weigh on a web page.
    for letter in line.to_ascii_lowercase().replace(['Ⅱ', 'ⅱ'], "ii").chars() {
        let continues = word.chars().next_back().is_some_and(|last| {
            last.is_alphabetic() && letter.is_alphabetic()
                || last.is_ascii_digit() && letter.is_ascii_digit()
        });
        if !continues {
            add_word(&mut words, &word);
            word.clear();
        }
        if !is_space(letter) && !is_dash(letter) && letter != '_' {
            word.push(letter);
        }
    }
    add_word(&mut words, &word);
    words
}

/// Adds a word, or both halves of one such as `scorpiontail`.
fn add_word(words: &mut Vec<String>, word: &str) {
    let suffix = ["scorpion", "wasp"].into_iter().find_map(|game| word.strip_prefix(game));
    let suffix = suffix.filter(|suffix| ["ii", "two", "tail", "solitaire"].contains(suffix));
    let halves = word.split_at(word.len() - suffix.map_or(0, str::len));
    words.extend([halves.0, halves.1].into_iter().filter(|half| !half.is_empty()).map(Into::into));
}
