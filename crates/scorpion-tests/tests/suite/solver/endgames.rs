//! Small constructed positions, in which a search that cuts nothing comes to an end.

use arbitrary::{Result, Unstructured};
use scorpion_core::{Card, CardSet, ColumnId, Layout, Position, Rules, Suit};

/// Whole suits, cut into about `pieces` runs. These go to the reserve and to the columns, of which
/// few stay empty if there are enough pieces.
pub fn endgame(u: &mut Unstructured<'_>, rules: Rules, pieces: usize) -> Result<Option<Position>> {
    let suits = if rules.keep_runs() { 4 } else { u.int_in_range(1..=pieces.div_ceil(3).min(4))? };
    let whole_suit = |&suit| CardSet::of_suit(suit).iter().rev().collect();
    let mut runs: Vec<Vec<Card>> = Suit::ALL[..suits].iter().map(whole_suit).collect();
    for _ in suits..pieces {
        let run = u.choose_index(runs.len())?;
        let cut = u.choose_index(runs[run].len())?;
        let lower = runs[run].split_off(cut);
        runs.push(lower);
        runs.retain(|run| !run.is_empty());
    }
    let mut layout = Layout::new(rules);
    for _ in 0..if u.ratio(3, 4)? { rules.reserve_columns().len() } else { 0 } {
        let run = u.choose_index(runs.len())?;
        layout.reserve.push(runs[run].pop());
        runs.retain(|run| !run.is_empty());
    }
    let columns = u.int_in_range(4..=layout.columns.len())?;
    for place in 0..runs.len() {
        let run = runs.swap_remove(u.choose_index(runs.len())?);
        let column = if place < columns { place } else { u.choose_index(columns)? };
        layout.columns[column].face_up.extend(run);
    }
    let turn = u.choose_index(layout.columns.len())?;
    layout.columns.rotate_right(turn);
    for (index, column) in layout.columns.iter_mut().enumerate() {
        let most = rules.face_down_dealt(ColumnId::from_index(index).unwrap());
        let most = most.min(column.face_up.len().saturating_sub(1));
        let face_down = if u.ratio(1, 3)? { u.int_in_range(0..=most)? } else { 0 };
        column.face_down.extend(column.face_up.drain(..face_down).map(Some));
    }
    Ok(layout.to_position().ok())
}
