use alloc::borrow::Cow;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{DealId, Game, Move, Position, Rules};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct Form<'a> {
    // First, and checked as it is read, so that a newer form fails on this and not on its fields.
    #[serde(deserialize_with = "known_version")]
    version: u32,
    rules: Rules,
    origin: Origin,
    moves: Cow<'a, [Move]>,
    #[serde(default)]
    undone: Cow<'a, [Move]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Origin {
    Deal(DealId),
    Position(Position),
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        0 => Err(D::Error::custom("there is no version 0 of a game")),
        VERSION => Ok(VERSION),
        newer => Err(D::Error::custom(format_args!(
            "this game is version {newer}, written by a newer release"
        ))),
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = Form {
            version: VERSION,
            rules: self.rules(),
            origin: self.deal_id().map_or(Origin::Position(*self.start()), Origin::Deal),
            moves: self.moves().into(),
            undone: self.undone().into(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Form { rules, origin, moves, undone, .. } = Form::deserialize(deserializer)?;
        let mut game = match origin {
            Origin::Deal(id) => Self::deal(id, rules),
            Origin::Position(start) if start.rules() == rules => Self::from_position(start),
            Origin::Position(start) => {
                let other = start.rules();
                return Err(D::Error::custom(format_args!(
                    "the game's rules are {rules}, but its position's are {other}"
                )));
            }
        };
        for (number, &mv) in (1_usize..).zip(moves.iter().chain(&*undone)) {
            game.play(mv).map_err(|reason| {
                D::Error::custom(format_args!("move {number} ({mv}) is illegal: {reason}"))
            })?;
        }
        for _ in &*undone {
            game.undo();
        }
        Ok(game)
    }
}
