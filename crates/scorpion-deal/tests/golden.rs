//! A deal id gives the same cards for ever. If a test here fails, the code is wrong, not the test.

use scorpion_deal::{DealId, DealIdError, DealRange, DealRangeError};

/// The first sixteen cards, as PySolFC 3.6.1 and an independent ChaCha20 shuffle give them.
const OPENINGS: &[(&str, &str)] = &[
    ("0", "5C6HJS5SQS8C2HKH7HKS8DQD4C5DAC9D"),
    ("1", "3HTDJS6STH4HAH7CKS2SQD7S9C6CJC3S"),
    ("42", "JSJC8DKD7H7D3CJHKS9SQS4S2HJDKH9H"),
    ("18446744073709551615", "QDTDJH2CQCKC3H6HKH9D9S8S4D6S3C8H"),
    ("pysol:1", "JD2D9HJC5D7H7C5HKDKC9S5SADQCKH3H"),
    ("pysol:31999", "JDJHADQHKH6S6DJCACTHAS8H9D2H8D6H"),
    ("pysol:32000", "7S4DJS8D6D3H3DTHJC3C2C5S9DAC9C2S"),
    ("pysol:4294967296", "6C9SAC4HKH3SKS8S7CTH2D6DAS2S4DKD"),
    ("pysol:80567108240766533632", "KH5S4S8D7D2SJS6CKDAC5D7C2H5C2C3S"),
    ("pysol:ms1", "JD2D9HJC5D7H7C5HKDKC9S5SADQCKH3H"),
    ("pysol:ms2147483648", "QHQC2H6S2S3DKS8C3HJDKC7C8H5C8D9H"),
    ("pysol:ms4294967296", "TS5S2STD3CADJC6D3SQD7C7D8S5D5H4C"),
    ("pysol:ms8589934591", "TC2SJS5S4D6H3H7C8STDTHQS4CKH2CKS"),
];

#[test]
fn deals_start_with_the_known_cards() {
    for (id, cards) in OPENINGS {
        let deck = id.parse::<DealId>().unwrap().deck().to_string().replace(' ', "");
        assert_eq!(&deck[..32], *cards, "deal {id}");
    }
}

#[test]
fn thousands_of_deals_keep_their_checksums() {
    let checksum = |range: &str| {
        let cards = range.parse::<DealRange>().unwrap().into_iter().flat_map(DealId::deck);
        cards.fold(0_u64, |sum, card| sum.wrapping_mul(1_000_003).wrapping_add(card.index() as u64))
    };
    let ranges = [
        "0..2000",
        "18446744073709551000..18446744073709551615",
        "pysol:31000..33000",
        "pysol:18446744073709551000..18446744073709552000",
        "pysol:340282366920938463463374607431768211000..340282366920938463463374607431768211455",
        "pysol:ms2147483000..2147484000",
        "pysol:ms4294967000..4294968000",
    ];
    assert_eq!(
        ranges.map(checksum),
        [
            0x4C70_9E5C_C6AA_BD48,
            0x75A0_D7F8_C95E_67CE,
            0xFDD2_1469_D220_9868,
            0x32DF_C7B6_CC42_D79E,
            0x99D9_CE32_7C47_A6E2,
            0x3FBE_E1BF_97F9_F9E6,
            0x7A56_19D3_2778_1C98
        ]
    );
}

#[test]
fn ids_are_read_in_every_spelling() {
    for (text, canonical) in [
        ("#3", "3"),
        (" 0003 ", "3"),
        ("PySol:0123", "pysol:123"),
        ("pysol: #MS07", "pysol:ms7"),
        ("000000000000000000000000000000000000000000001", "1"),
    ] {
        assert_eq!(text.parse::<DealId>().unwrap().to_string(), canonical);
    }
    for text in ["", "#", "+3", "-3", "3.0", "3 4", "ms3", "pysol:", "kpat:3", "pysol:m€"] {
        assert_eq!(text.parse::<DealId>(), Err(DealIdError::Malformed), "{text}");
    }
    for text in
        ["18446744073709551616", "pysol:0", "pysol:ms0", "pysol:ms8589934592", &"9".repeat(50)]
    {
        assert!(matches!(text.parse::<DealId>(), Err(DealIdError::OutOfRange { .. })), "{text}");
    }
}

#[test]
fn ranges_include_both_ends_and_stay_in_one_series() {
    let count = |text: &str| text.parse().map(DealRange::count);
    assert_eq!(count("1..20000"), Ok(20_000));
    assert_eq!(count("7"), Ok(1));
    assert_eq!(count("0..18446744073709551615"), Ok(1 << 64));
    for text in ["pysol:ms1..3", "pysol:ms1..ms3", "pysol:1..pysol:3", "#1..=#3"] {
        assert_eq!(count(text), Ok(3), "{text}");
    }
    assert_eq!(count("5..4"), Err(DealRangeError::Backwards));
    assert_eq!(count("1..pysol:3"), Err(DealRangeError::MixedSeries));
    assert_eq!(DealId::new(u64::MAX).checked_add(1), None);
}

#[test]
fn a_number_as_pysolfc_shows_it_is_ambiguous() {
    for (text, number) in [
        ("#00000000000000054321", 54_321),
        ("00000000000000054321", 54_321),
        (" # 18446744073709551615", u64::MAX),
    ] {
        let error = DealIdError::Ambiguous { number };
        assert_eq!(text.parse::<DealId>(), Err(error), "{text}");
        assert_eq!(format!("{text}..{}", u64::MAX).parse::<DealRange>(), Err(error.into()));
        assert_eq!(format!("pysol:{text}").parse(), DealId::pysol(number.into()));
    }
    for (text, number) in [
        ("18446744073709551615", u64::MAX),
        ("#0000000000000054321", 54_321),
        ("#00000000000000000000", 0),
    ] {
        assert_eq!(text.parse(), Ok(DealId::new(number)));
    }
    for text in ["ms3", "80567108240766533632"] {
        assert!(text.parse::<DealId>().unwrap_err().to_string().contains("`pysol:"), "{text}");
    }
}
