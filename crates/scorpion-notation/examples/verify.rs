//! A server's check that a submitted record wins the deal and the rules that were set.
//!
//! Pipe in a record of deal 3.

use std::error::Error;
use std::io::{self, Read};

use scorpion_core::{DealId, Rules, Status};
use scorpion_notation::{MAX_BYTES, Record, decode};

/// Returns how many moves the win took.
fn verify(upload: impl Read, deal: DealId, rules: Rules) -> Result<usize, Box<dyn Error>> {
    let mut bytes = Vec::new();
    upload.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    // Reading a record plays it, so every move is known to be legal after this.
    let game = decode(&bytes)?.parse::<Record>()?.into_game();
    if (game.deal_id(), game.rules()) != (Some(deal), rules) {
        return Err("this is not the game that was set".into());
    }
    if game.view().status() != Status::Won {
        return Err("this game is not won".into());
    }
    Ok(game.moves().len())
}

fn main() {
    match verify(io::stdin(), DealId::new(3), Rules::SCORPION) {
        Ok(moves) => println!("accepted: won in {moves} moves"),
        Err(reason) => println!("refused: {reason}"),
    }
}

#[test]
fn only_a_real_win_of_the_set_game_is_accepted() {
    let win = "4C-5C AH-2H 5H-6H TS-JS 8C-9C 2D-3D 7D-8D 8D-9D 8S-9S 7S-8S 9H-TH 8H-9H QH-KH AD-2D
        TH-JH JH-QH 3H-4H KC-5 2C-3C JD-QD 6D-7D TD-JD 9S-TS KH-6 5C-6C 3D-4D 4H-5H QD-KD 6H-7H
        7H-8H KD-4 KC-1 KS-5 JS-QS deal 9C-TC AS-2S QC-KC JC-QC TC-JC 6S-7S 9D-TD 3C-4C 2S-3S 3S-4S
        4D-5D 2H-3H 5D-6D 5S-6S 4S-5S QS-KS 7C-8C 6C-7C AC-2C";
    let check = |text: &str| verify(text.as_bytes(), 3.into(), Rules::SCORPION).ok();
    assert_eq!(check(&format!("deal: 3\nmoves: {win}")), Some(54));
    assert_eq!(check(&format!("deal: 3\nrules: wasp\nmoves: {win}")), None);
    assert_eq!(check(&format!("deal: 3\nundone: {win}")), None);
    assert_eq!(check(&format!("deal: 4\nmoves: {win}")), None);
    assert_eq!(check("position: _/_/_/_/_/_/_ _"), None);
    assert!(verify(io::repeat(b' '), 3.into(), Rules::SCORPION).is_err());
}
