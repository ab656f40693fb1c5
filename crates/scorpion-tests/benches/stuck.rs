//! Climbs towards the views on which `is_stuck` takes longest, under every rule set.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use scorpion_core::{Layout, Position, Rules, View};
use scorpion_tests::all_rules;
use scorpion_tests::casual::CasualPlayer;

const GAMES: u64 = 1000;
const CLIMBS: usize = 3;
const STEPS: usize = 3000;

fn main() {
    let (mut slowest, mut most_bytes) = (Duration::ZERO, 0);
    // `+late-reserve` changes nothing once the reserve is dealt.
    for rules in all_rules().filter(|rules| !rules.late_reserve()) {
        let climbed: Vec<_> = slowest_ends(rules).into_iter().map(climb).collect();
        let time = climbed.iter().map(|position| time(position.view(), 9)).max().unwrap();
        let bytes = climbed.iter().map(|position| peak_bytes(position.view())).max().unwrap();
        println!("{rules:42} {time:>9.2?} {:>5} KiB", bytes >> 10);
        (slowest, most_bytes) = (slowest.max(time), most_bytes.max(bytes));
    }
    println!("worst: {slowest:.2?}, {} KiB", most_bytes >> 10);
}

fn slowest_ends(rules: Rules) -> Vec<Position> {
    let end = |deal| *CasualPlayer::Random.play(&Position::deal(deal, rules), deal).position();
    let mut ends: Vec<_> = (0..GAMES).map(end).collect();
    ends.sort_by_cached_key(|end| time(end.view(), 2));
    ends.split_off(ends.len() - CLIMBS)
}

fn climb(mut position: Position) -> Position {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut longest = time(position.view(), 2);
    for _ in 0..STEPS {
        if let Some(next) = with_cards_moved(&position, &mut random)
            && time(next.view(), 1) > longest
            && let again = time(next.view(), 2)
            && again > longest
        {
            (position, longest) = (next, again);
        }
    }
    position
}

/// Takes some face-up cards out of a column and puts them anywhere, whatever the rules say.
fn with_cards_moved(position: &Position, random: &mut ChaCha8Rng) -> Option<Position> {
    let mut below = |end: usize| random.next_u32() as usize % end;
    let mut layout = Layout::from(position);
    let [from, to] = [(); 2].map(|()| below(layout.columns.len()));
    let cards = &mut layout.columns[from].face_up;
    let start = below(cards.len() + 1);
    let moved: Vec<_> = cards.drain(start..start + below(cards.len() - start + 1)).collect();
    let cards = &mut layout.columns[to].face_up;
    let place = below(cards.len() + 1);
    cards.splice(place..place, moved);
    layout.to_position().ok()
}

/// The best of some times, which leaves out the machine's own pauses.
fn time(view: &View, repeats: usize) -> Duration {
    let once = |_| {
        let started = Instant::now();
        black_box(black_box(view).is_stuck());
        started.elapsed()
    };
    (0..repeats).map(once).min().unwrap()
}

fn peak_bytes(view: &View) -> u64 {
    allocation_counter::measure(|| _ = black_box(view.is_stuck())).bytes_max
}
