#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = scorpion_tests::checks::move_sequence(&mut Unstructured::new(bytes));
});
