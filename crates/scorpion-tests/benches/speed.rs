//! Each group sets the product beside its plain reference, or a large input beside a small one,
//! so that one run gives the ratio.

mod random_play;

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};
use scorpion_core::{Position, Rules};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// Lists the moves and plays one, checked, in random playouts. An item is a move.
#[divan::bench_group(sample_count = 30)]
mod playouts {
    use scorpion_tests::model::Model;

    use super::random_play::{checked_move, deals, play};
    use super::{Bencher, ItemsCount, Rules};

    const MOVES: usize = 200_000;

    #[divan::bench(args = [Rules::SCORPION, Rules::WASP])]
    fn engine(bencher: Bencher<'_, '_>, rules: Rules) {
        let starts = deals(rules);
        bencher.counter(ItemsCount::new(MOVES)).bench(|| play(&starts, MOVES, checked_move));
    }

    #[divan::bench(args = [Rules::SCORPION, Rules::WASP])]
    fn plain_model(bencher: Bencher<'_, '_>, rules: Rules) {
        let starts: Vec<_> = deals(rules).iter().map(Model::new).collect();
        bencher.counter(ItemsCount::new(MOVES)).bench(|| {
            play(&starts, MOVES, |model, dice| {
                let moves = model.legal_moves();
                moves.get(dice.below(moves.len())).map(|&mv| model.play(mv)).is_some()
            });
        });
    }
}

/// Decides the same sample of `scorpion` deals. An item is a deal.
#[divan::bench_group(items_count = SAMPLE)]
mod deciding {
    use scorpion_solver::{Solver, Verdict};

    use super::{Bencher, Position, Rules, SAMPLE};

    fn sample() -> impl Iterator<Item = Position> {
        (1..=SAMPLE).map(|deal| Position::deal(deal, Rules::SCORPION))
    }

    #[divan::bench]
    fn solver(bencher: Bencher<'_, '_>) {
        let mut solver = Solver::new();
        bencher.bench_local(|| {
            sample().filter(|deal| solver.decide(deal) == Verdict::Winnable).count()
        });
    }

    /// It gives up at two million positions a deal, so it is slower still than this shows.
    #[divan::bench(sample_count = 1)]
    fn unpruned() -> usize {
        sample()
            .filter(|deal| scorpion_tests::unpruned::can_win(deal, 2_000_000) == Some(true))
            .count()
    }
}

const SAMPLE: u64 = 200;

/// Reads and writes a Wasp record. An item is a move.
#[divan::bench_group(sample_count = 20)]
mod records {
    use scorpion_notation::Record;
    use scorpion_tests::long_game;

    use super::{Bencher, ItemsCount};

    #[divan::bench(args = [10_000, 100_000])]
    fn read(bencher: Bencher<'_, '_>, moves: usize) {
        let text = Record::new(long_game(moves)).to_string();
        bencher.counter(ItemsCount::new(moves)).bench(|| text.parse::<Record>().unwrap());
    }

    #[divan::bench(args = [10_000, 100_000])]
    fn write(bencher: Bencher<'_, '_>, moves: usize) {
        let record = Record::new(long_game(moves));
        bencher.counter(ItemsCount::new(moves)).bench(|| record.to_string());
    }
}
