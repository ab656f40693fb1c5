//! Each group sets the product beside its plain reference, or a large input beside a small one,
//! so that one run gives the ratio.

use std::hint::black_box;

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

    use super::{Bencher, ItemsCount, Position, Rules, black_box};

    const MOVES: usize = 200_000;
    /// Idle moves, and many of Wasp's, can go on for ever.
    const LONGEST_PLAYOUT: usize = 100;

    /// Calls `step` with a state and a way to draw below a number, until it returns `false`.
    fn run<State: Clone>(
        bencher: Bencher<'_, '_>,
        starts: &[State],
        step: impl Fn(&mut State, &mut Dice) -> bool + Sync,
    ) where
        [State]: Sync,
    {
        bencher.counter(ItemsCount::new(MOVES)).bench(|| {
            let (mut dice, mut played) = (Dice(1), 0);
            for start in starts.iter().cycle() {
                let mut state = start.clone();
                let most = LONGEST_PLAYOUT.min(MOVES - played);
                played += (0..most).take_while(|_| step(&mut state, &mut dice)).count();
                black_box(&state);
                if played == MOVES {
                    break;
                }
            }
        });
    }

    /// A generator cheap enough to stay out of the measurement.
    struct Dice(u64);

    impl Dice {
        fn below(&mut self, sides: usize) -> usize {
            self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (((self.0 >> 32) * sides as u64) >> 32) as usize
        }
    }

    fn deals(rules: Rules) -> Vec<Position> {
        (1..=5000).map(|deal| Position::deal(deal, rules)).collect()
    }

    #[divan::bench(args = [Rules::SCORPION, Rules::WASP])]
    fn engine(bencher: Bencher<'_, '_>, rules: Rules) {
        run(bencher, &deals(rules), |position, dice| {
            let mut moves = position.legal_moves();
            moves.nth(dice.below(moves.len())).is_some_and(|mv| position.play(mv).is_ok())
        });
    }

    #[divan::bench(args = [Rules::SCORPION, Rules::WASP])]
    fn plain_model(bencher: Bencher<'_, '_>, rules: Rules) {
        run(bencher, &deals(rules).iter().map(Model::new).collect::<Vec<_>>(), |model, dice| {
            let moves = model.legal_moves();
            moves.get(dice.below(moves.len())).map(|&mv| model.play(mv)).is_some()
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
