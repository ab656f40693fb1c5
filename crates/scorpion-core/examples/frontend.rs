//! A frontend on `scorpion-core` alone. It reads the view once, and from then on draws from events.
//!
//! Type a card such as `4C` to tap it, or `deal` or `undo`.

use std::error::Error;
use std::io;

use scorpion_core::{Card, CardSet, ColumnId, Event, Game, Move, Rules, View};

/// The frontend's own cards, where a real one has sprites. `None` is a card back.
#[derive(Debug, PartialEq)]
struct Screen(Vec<Vec<Option<Card>>>);

impl Screen {
    fn new(view: &View) -> Self {
        let columns = view.columns().map(|column| {
            let backs = std::iter::repeat_n(None, column.face_down());
            backs.chain(column.face_up().iter().copied().map(Some)).collect()
        });
        Self(columns.collect())
    }

    /// Replaces the last `count` cards of a column, and returns them.
    fn swap(&mut self, column: ColumnId, count: u8, new: &[Option<Card>]) -> Vec<Option<Card>> {
        let pile = &mut self.0[column.index()];
        pile.splice(pile.len() - usize::from(count).., new.iter().copied()).collect()
    }

    fn animate(&mut self, event: Event) {
        match event {
            Event::Moved { count, from, to, .. } => {
                let cards = self.swap(from, count, &[]);
                self.swap(to, 0, &cards)
            }
            Event::TurnedUp { card, column } => self.swap(column, 1, &[Some(card)]),
            Event::TurnedDown { column, .. } => self.swap(column, 1, &[None]),
            Event::Dealt { card, column } => self.swap(column, 0, &[Some(card)]),
            Event::Undealt { column, .. } => self.swap(column, 1, &[]),
            Event::Cleared { column, .. } => self.swap(column, 13, &[]),
            Event::Restored { suit, column } => {
                let run: Vec<_> = CardSet::of_suit(suit).iter().rev().map(Some).collect();
                self.swap(column, 0, &run)
            }
            Event::RestoredMixed { run, column } => self.swap(column, 0, &run.cards().map(Some)),
            _ => return,
        };
    }

    fn draw(&self) {
        for (number, pile) in (1..).zip(&self.0) {
            let names = pile.iter().map(|card| card.map_or("##".into(), |card| card.to_string()));
            println!("{number}: {}", names.collect::<Vec<_>>().join(" "));
        }
    }
}

fn obey(game: &mut Game, screen: &mut Screen, line: &str) -> Result<(), Box<dyn Error>> {
    let events = match line {
        "undo" => game.undo().ok_or("there is no move to undo")?,
        "deal" => game.play(Move::Deal)?,
        card => game.play(game.view().tap(card.parse()?)?)?,
    };
    for event in events {
        println!("{event}");
        screen.animate(event);
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut game = Game::deal(3, Rules::SCORPION);
    let mut screen = Screen::new(game.view());
    screen.draw();
    for line in io::stdin().lines() {
        match obey(&mut game, &mut screen, line?.trim()) {
            Ok(()) => screen.draw(),
            Err(reason) => println!("{reason}"),
        }
        println!("{}; movable: {}", game.view().status(), game.view().movable_cards());
    }
    Ok(())
}

#[test]
fn the_screen_keeps_up_with_a_won_game_and_its_undoing() {
    let taps = "4C AH 5H TS 8C 2D 7D 8D 8S 7S 9H 8H QH AD TH JH 3H KC 2C JD 6D TD 9S KH 5C 3D 4H QD \
                6H 7H KD KC KS JS deal 9C AS QC JC TC 6S 9D 3C 2S 3S 4D 2H 5D 5S 4S QS 7C 6C AC";
    let mut game = Game::deal(3, Rules::SCORPION);
    let mut screen = Screen::new(game.view());
    for (lines, score) in [(taps.to_owned(), 100), ("undo ".repeat(54), 0)] {
        for line in lines.split_whitespace() {
            obey(&mut game, &mut screen, line).unwrap();
            assert_eq!(screen, Screen::new(game.view()));
        }
        assert_eq!(game.view().score(), score);
    }
}
