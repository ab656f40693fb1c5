use alloc::borrow::Cow;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{DealId, Game, Memory, Move, Position, Rules};

/// A game that remembers no more than its moves show has no `memory`, and stays at version 1.
const WITH_MEMORY: u32 = 2;
const FIELDS: &[&str] = &["version", "rules", "origin", "moves", "undone", "memory"];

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    memory: Option<Memory>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Origin {
    Deal(DealId),
    Position(Position),
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    check_version(u32::deserialize(deserializer)?)
}

fn check_version<E: Error>(version: u32) -> Result<u32, E> {
    match version {
        0 => Err(E::custom("there is no version 0 of a game")),
        1..=WITH_MEMORY => Ok(version),
        _ => Err(E::custom(format_args!(
            "this game is version {version}, written by a newer release"
        ))),
    }
}

/// A format without keys cannot tell that a field is absent, so there the version says.
struct FormVisitor;

impl<'de> Visitor<'de> for FormVisitor {
    type Value = Form<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct Game")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        Form::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let missing = |place| A::Error::invalid_length(place, &self);
        let version = check_version(fields.next_element()?.ok_or_else(|| missing(0))?)?;
        Ok(Form {
            version,
            rules: fields.next_element()?.ok_or_else(|| missing(1))?,
            origin: fields.next_element()?.ok_or_else(|| missing(2))?,
            moves: fields.next_element()?.ok_or_else(|| missing(3))?,
            undone: fields.next_element()?.unwrap_or_default(),
            memory: if version == WITH_MEMORY { fields.next_element()?.flatten() } else { None },
        })
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let memory = Some(self.memory()).filter(|memory| *memory != Memory::default());
        let form = Form {
            version: if memory.is_some() { WITH_MEMORY } else { 1 },
            rules: self.rules(),
            origin: self.deal_id().map_or(Origin::Position(*self.start()), Origin::Deal),
            moves: self.moves().into(),
            undone: self.undone().into(),
            memory,
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Form { rules, origin, moves, undone, memory, .. } =
            deserializer.deserialize_struct("Game", FIELDS, FormVisitor)?;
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
        game.go_to(moves.len());
        game.set_memory(&memory.unwrap_or_default()).map_err(D::Error::custom)?;
        Ok(game)
    }
}
