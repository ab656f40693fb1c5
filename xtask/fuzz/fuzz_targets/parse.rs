#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| scorpion_tests::checks::any_text(bytes));
