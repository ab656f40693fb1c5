//! Generates the C# declarations from the Rust of the C library.

use anyhow::{Result, anyhow};
use xshell::Shell;

/// The enums that the C# API shares with C, and their names there.
const PUBLIC_ENUMS: &[(&str, &str)] = &[
    ("ErrorCode", "ErrorCode"),
    ("ScorpionBlame", "Blame"),
    ("ScorpionCautionKind", "CautionKind"),
    ("ScorpionEventKind", "EventKind"),
    ("ScorpionGrade", "Grade"),
    ("ScorpionMark", "Mark"),
    ("ScorpionMoveKind", "MoveKind"),
    ("ScorpionOutcome", "Outcome"),
    ("ScorpionQuestion", "SurveyQuestion"),
    ("ScorpionReason", "Reason"),
    ("ScorpionStanding", "Standing"),
    ("ScorpionStatus", "Status"),
    ("ScorpionSuit", "Suit"),
    ("ScorpionVerdict", "Verdict"),
    ("ScorpionWaitKind", "WaitKind"),
];

/// Where Unity links a plug-in into the player itself.
const LINKED_STATICALLY: &str = "(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR";

pub fn generate(sh: &Shell) -> Result<String> {
    let scratch = sh.create_temp_dir()?;
    let (input, output) = (scratch.path().join("all.rs"), scratch.path().join("Native.cs"));
    sh.write_file(&input, simplify(&rust_source(sh)?))?;
    csbindgen::Builder::default()
        .input_extern_file(&input)
        .always_included_types(PUBLIC_ENUMS.iter().map(|&(rust, _)| rust).chain(["ScorpionForm"]))
        .csharp_type_rename(|name| {
            let public = PUBLIC_ENUMS.iter().find(|&&(rust, _)| rust == name);
            public.map_or(name, |&(_, csharp)| csharp.to_owned())
        })
        .csharp_generate_const_filter(|name| name.starts_with("SCORPION_"))
        .csharp_namespace("ScorpionSolitaire")
        .csharp_class_name("Native")
        .csharp_dll_name("scorpion")
        .csharp_dll_name_if(LINKED_STATICALLY, "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_file_header(
            "// `cargo xtask csharp` renews this file.\n#pragma warning disable CA5392, CS1591",
        )
        .generate_csharp_file(&output)
        .map_err(|error| anyhow!("csbindgen failed: {error}"))?;
    Ok(publish_enums(&sh.read_file(output)?))
}

fn rust_source(sh: &Shell) -> Result<String> {
    let mut files = sh.read_dir("crates/scorpion-c/src")?;
    files.push("crates/scorpion-bindings/src/code.rs".into());
    let mut source = String::new();
    for file in files {
        let text = sh.read_file(file)?;
        source.extend(
            text.lines().filter(|line| !line.starts_with("//!")).flat_map(|line| [line, "\n"]),
        );
    }
    Ok(source)
}

/// Spells out what csbindgen does not read: raw identifiers, named lengths and nested arrays.
fn simplify(source: &str) -> String {
    let lengths: Vec<(&str, usize)> = source
        .lines()
        .filter_map(|line| {
            line.strip_prefix("pub const ")?.strip_suffix(';')?.split_once(": usize = ")
        })
        .filter_map(|(name, length)| Some((name, length.parse().ok()?)))
        .collect();
    let mut simple = source.replace("r#move", "mv");
    for (outer, rows) in &lengths {
        for (inner, length) in &lengths {
            let nested = format!("[[ScorpionCard; {inner}]; {outer}]");
            simple = simple.replace(&nested, &format!("[ScorpionCard; {}]", rows * length));
        }
    }
    for (name, length) in &lengths {
        simple = simple.replace(&format!("; {name}]"), &format!("; {length}]"));
    }
    simple
}

/// csbindgen gives every item the same accessibility, and leaves the names of C in comments.
fn publish_enums(generated: &str) -> String {
    let mut published = String::new();
    let mut is_public = false;
    for line in generated.lines().map(str::trim_end) {
        if let Some(declared) = line.strip_prefix("    internal enum ") {
            is_public =
                PUBLIC_ENUMS.iter().any(|&(_, name)| declared.split(' ').next() == Some(name));
        }
        let line =
            if is_public { line.replace("internal enum", "public enum") } else { line.to_owned() };
        let is_after_structs = published.contains(" enum ");
        published += &if is_after_structs { with_csharp_names(&line) } else { line };
        published.push('\n');
    }
    published
}

/// Turns `` `run_length` `` into `<c>RunLength</c>`, and keeps other code as it is spelt.
fn with_csharp_names(line: &str) -> String {
    let pascal_case = |name: &str| -> String {
        let words = name.split('_').filter_map(|word| word.split_at_checked(1));
        words.map(|(first, rest)| first.to_uppercase() + rest).collect()
    };
    let convert = |code: &str| match code.strip_prefix("scorpion_view_") {
        Some(method) => format!("View.{}", pascal_case(method)),
        None if code.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_') => {
            pascal_case(code)
        }
        None => code.to_owned(),
    };
    let pieces = line.split('`').enumerate();
    pieces
        .map(
            |(index, piece)| {
                if index % 2 == 0 { piece.to_owned() } else { format!("<c>{}</c>", convert(piece)) }
            },
        )
        .collect()
}
