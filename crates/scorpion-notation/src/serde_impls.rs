//! The `serde` forms that are not derived. Users store them, so they never change.

use alloc::string::String;
use alloc::vec::Vec;

use scorpion_core::Layout;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::record::{Extras, seen};
use crate::{Board, FollowedRecord, MoveText, Record};

impl Serialize for MoveText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for MoveText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|error: crate::ParseError| D::Error::custom(error.message()))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Layout::from(self.knowledge()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Layout::deserialize(deserializer)?.to_knowledge().map(Self::from).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct RecordForm<G, Text> {
    game: G,
    /// Pairs and not a map, since their order is kept.
    extras: Vec<(Text, Text)>,
}

fn read_record<'de, G: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<(G, Extras), D::Error> {
    let RecordForm { game, extras } = RecordForm::deserialize(deserializer)?;
    Ok((game, Extras::from_pairs(extras).map_err(D::Error::custom)?))
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RecordForm { game: self.game(), extras: self.extras().collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut game, mut extras) = read_record(deserializer)?;
        seen::recall(&mut game, &mut extras);
        Ok(Self { game, extras })
    }
}

impl Serialize for FollowedRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let memory = seen::keys_of_followed(self.game());
        let extras = memory.iter().chain(self.extras()).collect();
        RecordForm { game: self.game(), extras }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for FollowedRecord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut game, mut extras) = read_record(deserializer)?;
        seen::recall_followed(&mut game, &mut extras);
        Ok(Self { game, extras })
    }
}
