//! Generates the C# declarations from the Rust of the C library.

use std::mem;

use anyhow::{Context, Result, anyhow};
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
        .csharp_dll_name(crate::c::PLUGIN_NAME)
        .csharp_dll_name_if(LINKED_STATICALLY, "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_file_header(
            "// `cargo xtask c` writes this file.\n#pragma warning disable CA5392, CS1591",
        )
        .generate_csharp_file(&output)
        .map_err(|error| anyhow!("csbindgen failed: {error}"))?;
    let generated = sh.read_file(output)?;
    // The enums come last, and they are all that a user of the package sees.
    let first_enum = generated.find("    internal enum ").context("csbindgen wrote no enum")?;
    let its_comment = generated[..first_enum].rfind("    /// <summary>").unwrap_or(first_enum);
    let (internals, enums) = generated.split_at(its_comment);
    Ok(bare_declarations(internals) + &publish_enums(enums))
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
    // It warns of this enum, which no signature names, and skips a macro in silence.
    simple = simple.replace("pub enum Asked<'a>", "skipped!");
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

/// Gives each declaration one line, and leaves its comment to the header.
fn bare_declarations(generated: &str) -> String {
    let mut bare = String::new();
    let mut attribute = "";
    for line in generated.lines() {
        let code = line.trim_start();
        if code.starts_with("[DllImport") {
            // The entry point is the method's name.
            attribute = "[DllImport(__DllName, CallingConvention = CallingConvention.Cdecl, \
                         ExactSpelling = true)] ";
        } else if !code.is_empty() && !code.starts_with("///") {
            let indent = &line[..line.len() - code.len()];
            bare.extend([indent, mem::take(&mut attribute), code.trim_end(), "\n"]);
            if line == "    }" {
                bare.push('\n');
            }
        }
    }
    bare
}

/// csbindgen gives every item the same accessibility, and leaves the names of C in comments.
fn publish_enums(enums: &str) -> String {
    let lines = enums.lines().map(|line| with_csharp_names(line.trim_end()) + "\n");
    let mut published: String = lines.collect();
    for (_, name) in PUBLIC_ENUMS {
        published =
            published.replace(&format!("internal enum {name} "), &format!("public enum {name} "));
    }
    // A summary's tags go beside its words, as in the files that are written by hand.
    for indent in ["    ", "        "] {
        published = published
            .replace(&format!("<summary>\n{indent}///  "), "<summary>")
            .replace(&format!("\n{indent}/// </summary>"), "</summary>");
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
    let piece = |(index, piece): (usize, &str)| {
        if index % 2 == 0 { piece.to_owned() } else { format!("<c>{}</c>", convert(piece)) }
    };
    line.split('`').enumerate().map(piece).collect()
}
