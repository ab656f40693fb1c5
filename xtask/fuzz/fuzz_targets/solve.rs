#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;
use scorpion_tests::referee::Referee;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(position) = Unstructured::new(bytes).arbitrary() {
        Referee::default().check(&position, 2000);
    }
});
