//! Cards and deals serve other games too. This is all of Yukon, played at a prompt:
//!
//! ```sh
//! cargo run -p scorpion-deal --example yukon -- pysol:40000
//! ```

use std::error::Error;
use std::fmt;
use std::io::{self, BufRead, Write};

use scorpion_cards::{Card, CardSet, Rank, Suit};
use scorpion_deal::DealId;

const COLUMNS: usize = 7;

const HELP: &str = "\
Build each foundation up in suit from the Ace. Any face-up card moves, with all
the cards on it, onto a card of the other colour that is one rank higher. An
empty column takes a King.
  7s 3   move 7S to column 3
  ad     move AD to its foundation
  help, quit";

#[derive(Default)]
struct Column {
    face_down: Vec<Card>,
    face_up: Vec<Card>,
}

impl Column {
    /// Takes off the face-up cards from `row` on, and turns up a card that this uncovers.
    fn lift(&mut self, row: usize) -> Vec<Card> {
        let lifted = self.face_up.split_off(row);
        if self.face_up.is_empty() {
            self.face_up.extend(self.face_down.pop());
        }
        lifted
    }
}

#[derive(Default)]
struct Yukon {
    columns: [Column; COLUMNS],
    foundations: CardSet,
}

impl Yukon {
    /// Deals row by row, so that a `pysol:` id gives the game with that number in `PySolFC`.
    fn deal(id: DealId) -> Self {
        let mut game = Self::default();
        let mut deck = id.deck().into_iter();
        // Six rows go face down, each starting one column further right.
        for first in 1..COLUMNS {
            for column in &mut game.columns[first..] {
                column.face_down.extend(deck.next());
            }
        }
        // Five rows go face up, and only the last takes in the first column.
        for first in [1, 1, 1, 1, 0] {
            for column in &mut game.columns[first..] {
                column.face_up.extend(deck.next());
            }
        }
        game
    }

    fn is_won(&self) -> bool {
        self.foundations.len() == 52
    }

    /// The column of a face-up card, and its row among the face-up cards there.
    fn find(&self, card: Card) -> Result<(usize, usize), String> {
        for (index, column) in self.columns.iter().enumerate() {
            if let Some(row) = column.face_up.iter().position(|&other| other == card) {
                return Ok((index, row));
            }
        }
        Err(format!("{card} is not face up in a column"))
    }

    fn move_to_column(&mut self, card: Card, to: usize) -> Result<(), String> {
        let (from, row) = self.find(card)?;
        if from == to {
            return Err(format!("{card} is already in that column"));
        }
        match self.columns[to].face_up.last() {
            None if card.rank() != Rank::King => {
                return Err("only a King goes to an empty column".into());
            }
            Some(&target) if !fits(card, target) => {
                return Err(format!("{card} does not go on {target}"));
            }
            _ => {}
        }
        let lifted = self.columns[from].lift(row);
        self.columns[to].face_up.extend(lifted);
        Ok(())
    }

    fn move_to_foundation(&mut self, card: Card) -> Result<(), String> {
        let (from, row) = self.find(card)?;
        if self.columns[from].face_up.last() != Some(&card) {
            return Err(format!("{card} is covered"));
        }
        if let Some(lower) = card.lower()
            && !self.foundations.contains(lower)
        {
            return Err(format!("{lower} goes to the foundation first"));
        }
        self.columns[from].lift(row);
        self.foundations.insert(card);
        Ok(())
    }

    /// Plays a move as it is typed. One that is refused changes nothing.
    fn play(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        let (card, column) = Card::parse_prefix(text)?;
        match column.trim_start_matches([' ', '-']) {
            "" => self.move_to_foundation(card)?,
            column => match column.parse::<usize>() {
                Ok(number @ 1..=COLUMNS) => self.move_to_column(card, number - 1)?,
                _ => return Err(format!("columns are numbered from 1 to {COLUMNS}").into()),
            },
        }
        Ok(())
    }
}

fn fits(card: Card, target: Card) -> bool {
    card.color() != target.color() && card.rank().higher() == Some(target.rank())
}

/// The top card of each foundation, and then a line for each column.
impl fmt::Display for Yukon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Foundations:")?;
        for suit in Suit::ALL {
            match (self.foundations & CardSet::of_suit(suit)).iter().next_back() {
                Some(top) => write!(f, " {top}")?,
                None => write!(f, " __")?,
            }
        }
        for (number, column) in (1..).zip(&self.columns) {
            write!(f, "\n{number}:{}", " XX".repeat(column.face_down.len()))?;
            for card in &column.face_up {
                write!(f, " {card}")?;
            }
        }
        Ok(())
    }
}

fn play_at_prompt(mut game: Yukon, input: impl BufRead, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "{HELP}\n\n{game}")?;
    let mut lines = input.split(b'\n');
    while !game.is_won() {
        write!(out, "> ")?;
        out.flush()?;
        let Some(line) = lines.next().transpose()? else { return writeln!(out) };
        match String::from_utf8_lossy(&line).trim() {
            "" => {}
            "quit" => return Ok(()),
            "help" => writeln!(out, "{HELP}")?,
            text => match game.play(text) {
                Ok(()) => writeln!(out, "\n{game}")?,
                Err(why) => writeln!(out, "Not played: {why}")?,
            },
        }
    }
    writeln!(out, "You won!")
}

fn main() -> Result<(), Box<dyn Error>> {
    let id = std::env::args().nth(1).unwrap_or_else(|| "pysol:40000".into());
    let id = id.parse::<DealId>().map_err(|error| error.to_string())?;
    Ok(play_at_prompt(Yukon::deal(id), io::stdin().lock(), io::stdout())?)
}

#[cfg(test)]
mod tests {
    use super::{Yukon, play_at_prompt};

    /// The `pysol_cards` package, which deals as `PySolFC` does, gives these cards.
    const OPENING: &str = "\
Foundations: __ __ __ __
1: JD
2: XX 7S 3S KC 9D 9H
3: XX XX 9C 4D TD 6S 5H
4: XX XX XX 4S 2D TH AC 9S
5: XX XX XX XX 8S QD 6H AH QC
6: XX XX XX XX XX 8C JS 6C QS 4C
7: XX XX XX XX XX XX AD 7D 2S 3H 8D";

    const WIN: &str = "\
        7S 7, 8S 7, 8H 4, 4S 3, 3H 6, AH 7, 3S 5, 6H 6, JS 5, 7D 6, AD, 2S 7, 6S 6, QD 4, 9S 3, \
        AC, 9C 6, 6C 2, TD 4, JD 7, KS 1, JS 3, 7H 5, KC 2, 2H 5, 9H 4, 8C 2, JC 1, QS 6, TH 1, \
        2D, 3D 2, AS, 3C 1, TC 2, KH 4, 5D 2, 4C 2, JH 4, 9D 6, QH 2, QC 3, AH, 2H, 2S, 3S, 3D, \
        4S, 3C 5, 4D, 8D 1, 3H, 7S 2, TC 4, 4C 6, 5D, 6D, 7C 1, 4H 7, 5S, 2C, 3C, 4C, 4H, 5H, 6H, \
        6S, 7S, 7D, 5C, 6C, 7C, 8D, 7H, 8H, 8S, 9S, 9H, 8C, 9C, TH, TC, JC, JH, 9D, TD, JD, QD, \
        QC, KD, TS, JS, QH, KC, QS, KS, KH";

    fn deal() -> Yukon {
        Yukon::deal("pysol:40000".parse().unwrap())
    }

    #[test]
    fn a_deal_is_played_to_the_win() {
        let mut shown = Vec::new();
        play_at_prompt(deal(), WIN.replace(',', "\n").as_bytes(), &mut shown).unwrap();
        let shown = String::from_utf8(shown).unwrap();
        assert!(shown.contains(OPENING) && !shown.contains("Not played"), "{shown}");
        assert!(shown.ends_with("KC KD KH KS\n1:\n2:\n3:\n4:\n5:\n6:\n7:\nYou won!\n"));
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let mut game = deal();
        for text in ["TD 1", "9C 1", "8C 6", "7H 4", "AD", "9H", "7S 8", "7S 0", "fly"] {
            assert!(game.play(text).is_err(), "{text}");
        }
        assert_eq!(game.to_string(), OPENING);

        for text in WIN.split(", ").take_while(|&text| text != "KS 1") {
            game.play(text).unwrap();
        }
        assert_eq!(
            game.play("JS 1").unwrap_err().to_string(),
            "only a King goes to an empty column"
        );
    }
}
