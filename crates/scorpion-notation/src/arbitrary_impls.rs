use alloc::format;

use arbitrary::{Arbitrary, Result, Unstructured};
use scorpion_core::{Knowledge, Move, Position, View};

use crate::move_text::Intent;
use crate::{Board, MoveList, MoveText, Record};

impl Arbitrary<'_> for MoveText {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        Ok(match u.int_in_range(0..=15)? {
            0 => Self::unnamed(Intent::Alone(u.arbitrary()?)),
            1 => Self::unnamed(Intent::Between(u.arbitrary()?, u.arbitrary()?)),
            _ => Move::arbitrary(u)?.into(),
        })
    }
}

impl Arbitrary<'_> for MoveList {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        (0..u.int_in_range(0..=40)?).map(|_| u.arbitrary()).collect::<Result<_>>().map(Self)
    }
}

impl Arbitrary<'_> for Board {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        Ok(match u.int_in_range(0..=2)? {
            0 => View::arbitrary(u)?.into(),
            1 => Position::arbitrary(u)?.into(),
            _ => Knowledge::arbitrary(u)?.into(),
        })
    }
}

impl Arbitrary<'_> for Record {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let mut record = Self::new(u.arbitrary()?);
        for _ in 0..u.int_in_range(0..=2)? {
            let (name, value): (&str, &str) = u.arbitrary()?;
            // A key that the record refuses is simply left out.
            let _ = record.set_extra(&format!("x-{name}"), value);
        }
        Ok(record)
    }
}
