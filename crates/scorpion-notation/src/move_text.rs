mod shown;

use core::fmt;
use core::str::FromStr;

use scorpion_core::{Card, ColumnId, IllegalMove, Knowledge, Move, Position, ShowError, View};

use self::shown::Shown;
use crate::error::Parsed;
use crate::input::reading;
use crate::scan::{self, is_dash, is_separator, is_space, strip_keyword, trim_start};
use crate::{ParseError, ParseErrorKind as Kind, fields, lines};

/// A move as someone wrote it, before it is [resolved](MoveText::resolve) against a position.
///
/// | Intent | Also read |
/// |---|---|
/// | `6H-7H` | any case, `10H`, `6♥`; `>`, `->`, `→` or a dash for the hyphen; `6h 7h`, `6h on 7h` |
/// | `6H-3`, to whatever column 3 has | `6H-C` |
/// | `6H`, as if [tapped](View::tap) | |
/// | `deal` | `reserve` |
///
/// Any of these may end in `=` and the cards that the move [shows](MoveText::shown), as in
/// `AD-2D=2C` and `deal=QH4D8D`.
///
/// ```
/// use scorpion_core::{IllegalMove, Position, Rules};
/// use scorpion_notation::MoveText;
///
/// let position = Position::deal(3, Rules::SCORPION);
/// assert_eq!("4c-a".parse::<MoveText>()?.resolve(&position)?.to_string(), "4C-5C");
///
/// let well_formed: MoveText = "6H-7S".parse()?;
/// assert!(matches!(well_formed.resolve(&position), Err(IllegalMove::WrongSuit { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveText {
    pub(crate) intent: Intent,
    shown: Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Intent {
    Exact(Move),
    ToColumn(Card, ColumnId),
    Alone(Card),
}

impl MoveText {
    pub(crate) const fn unnamed(intent: Intent) -> Self {
        Self { intent, shown: Shown::NONE }
    }

    /// The cards that the move is said to turn up or deal, in the order of its events. Pass them to
    /// [`Knowledge::play`] or [`FollowedGame::play`](scorpion_core::FollowedGame::play).
    ///
    /// ```
    /// let text: scorpion_notation::MoveText = "deal = qh 4d 8d".parse()?;
    /// assert_eq!(text.shown().len(), 3);
    /// assert_eq!(text.to_string(), "deal=QH4D8D");
    /// # Ok::<(), scorpion_notation::ParseError>(())
    /// ```
    pub fn shown(&self) -> &[Card] {
        self.shown.cards()
    }

    /// The legal move that the text means in a position, whose hidden cards must be those that the
    /// text names.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks, or the name that is wrong.
    pub fn resolve_checked(self, position: &Position) -> Result<Move, ShowError> {
        let mv = self.resolve(position)?;
        if !self.shown().is_empty() {
            Knowledge::from(*position).play(mv, self.shown())?;
        }
        Ok(mv)
    }

    /// The legal move that the text means in a view, a position or a game.
    ///
    /// It looks at the view alone, so it leaves the [named cards](MoveText::shown) to the caller.
    /// [`resolve_checked`](MoveText::resolve_checked) checks them against a position.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    pub fn resolve(self, view: &impl AsRef<View>) -> Result<Move, IllegalMove> {
        let view = view.as_ref();
        match self.intent {
            Intent::Exact(mv) => view.check(mv).map(|()| mv),
            Intent::ToColumn(card, column) => view.drop_on(card, column),
            Intent::Alone(card) => view.tap(card),
        }
    }
}

impl From<Move> for MoveText {
    fn from(mv: Move) -> Self {
        match mv {
            Move::ToEmpty { card, column } => Self::unnamed(Intent::ToColumn(card, column)),
            _ => Self::unnamed(Intent::Exact(mv)),
        }
    }
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.shown().is_empty() {
            return f.pad(&alloc::format!("{}{}", Self::unnamed(self.intent), self.shown));
        }
        match self.intent {
            Intent::Exact(mv) => mv.fmt(f),
            Intent::ToColumn(card, column) => Move::ToEmpty { card, column }.fmt(f),
            Intent::Alone(card) => card.fmt(f),
        }
    }
}

impl FromStr for MoveText {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        reading(text, |text| {
            let mut lines = lines::lines(text);
            let line = lines.next().ok_or(Kind::Move.at(scan::end(text)))?;
            let (mv, rest) = next_move(skip_numbering(line), true)?;
            match Some(rest.trim_start_matches(is_separator)).filter(|rest| !rest.is_empty()) {
                Some(junk) => Err(Kind::TrailingText.at(junk)),
                None => lines.next().map_or(Ok(mv), |junk| Err(Kind::TrailingText.at(junk))),
            }
        })
    }
}

/// Skips separators and move numbers such as `12.`.
pub(crate) fn skip_numbering(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_separator);
        let (digits, rest) = scan::until(text, |letter| !letter.is_ascii_digit());
        match rest.strip_prefix(['.', ')']) {
            Some(rest) if !digits.is_empty() => text = rest,
            _ => return text,
        }
    }
}

/// Reads the move that `text` starts with, and returns the rest. A move that `stands_alone`, and
/// not in a list, may lack its hyphen or its destination.
pub(crate) fn next_move(text: &str, stands_alone: bool) -> Parsed<'_, (MoveText, &str)> {
    let (intent, rest) = next_intent(text, stands_alone)?;
    let (shown, rest) = shown::read(rest, stands_alone)?;
    Ok((MoveText { intent, shown }, rest))
}

fn next_intent(text: &str, stands_alone: bool) -> Parsed<'_, (Intent, &str)> {
    let (word, rest) = scan::until(text, ends_word);
    if word.eq_ignore_ascii_case("deal") || word.eq_ignore_ascii_case("reserve") {
        return Ok((Intent::Exact(Move::Deal), rest));
    }
    let (first, rest) = scan::until(text, |letter| ends_word(letter) || is_arrow(letter));
    let card: Card = first.parse().map_err(|cause| {
        let is_move = !first.is_empty() && after_arrow(rest).is_some();
        if is_move {
            Kind::Card(cause).at(first)
        } else {
            Kind::Move.at(scan::until(text, is_separator).0)
        }
    })?;
    let destination = match after_arrow(rest) {
        Some(destination) => destination,
        None if !stands_alone => return Err(Kind::CardAlone.at(first)),
        None if rest.chars().all(is_separator) || shown::start(rest).is_some() => {
            return Ok((Intent::Alone(card), rest));
        }
        None => after_preposition(rest.trim_start_matches(is_separator)),
    };
    let (word, rest) = scan::until(destination, ends_word);
    let intent = if let Some(column) = fields::column(word) {
        Intent::ToColumn(card, column)
    } else {
        let target = word.parse().map_err(|_| Kind::Destination.at(word))?;
        Intent::Exact(Move::OntoCard { card, target })
    };
    Ok((intent, rest))
}

fn ends_word(letter: char) -> bool {
    is_separator(letter) || letter == shown::SIGN
}

fn is_arrow(letter: char) -> bool {
    is_dash(letter) || matches!(letter, '>' | '→')
}

fn after_arrow(text: &str) -> Option<&str> {
    let text = trim_start(text);
    let after_dash = text.strip_prefix(is_dash).map(|rest| rest.strip_prefix('>').unwrap_or(rest));
    after_dash.or_else(|| text.strip_prefix(is_arrow)).map(trim_start)
}

fn after_preposition(text: &str) -> &str {
    let after = |word| strip_keyword(text, word).filter(|rest| rest.starts_with(is_space));
    ["on", "onto", "to"].into_iter().find_map(after).map_or(text, trim_start)
}
