use alloc::format;

use arbitrary::{Arbitrary, Result, Unstructured};
use scorpion_core::{Knowledge, Move, Position, View};

use crate::move_text::Intent;
use crate::{Board, MoveList, MoveText, Record};

impl Arbitrary<'_> for MoveText {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        Ok(if u.ratio(7, 8)? {
            Move::arbitrary(u)?.into()
        } else {
            Self::unnamed(Intent::Alone(u.arbitrary()?))
        })
    }
}

impl Arbitrary<'_> for MoveList {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        (0..u.int_in_range(0..=40)?).map(|_| Move::arbitrary(u)).collect()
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
