//! Builds the C library, its header and its pkg-config file.

mod recorded_games;
mod test;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

pub use test::test;

use crate::target_dir;

const CRATE: &str = "crates/scorpion-c";

/// The copy that is committed, so that a change of the ABI shows in a diff.
const HEADER: &str = "crates/scorpion-c/include/scorpion.h";

/// Returns the folder that has `include` and `lib`.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    let header = generate_header(sh)?;
    if !is_committed(sh, &header) {
        sh.write_file(HEADER, &header)?;
        println!("updated {HEADER}");
    }
    let system_libraries = compile(sh)?;

    let prefix = target_dir().join("c");
    sh.remove_path(&prefix)?;
    sh.write_file(prefix.join("include/scorpion.h"), header)?;
    sh.write_file(prefix.join("lib/pkgconfig/scorpion.pc"), pkg_config_file(&system_libraries))?;
    // Cargo's names end in `_c`, as the command's files are already called `scorpion`.
    let archive = if cfg!(target_env = "msvc") { "scorpion_c.lib" } else { "libscorpion_c.a" };
    for built in [archive, &format!("{DLL_PREFIX}scorpion_c{DLL_SUFFIX}")] {
        let name = built.replace("scorpion_c", "scorpion");
        sh.copy_file(target_dir().join("release").join(built), prefix.join("lib").join(name))?;
    }
    println!("the C library is in {}", prefix.display());
    Ok(prefix)
}

fn generate_header(sh: &Shell) -> Result<String> {
    let example = ["--package=scorpion-c", "--features=header", "--example=header"];
    Ok(cmd!(sh, "cargo run --quiet --profile test {example...}").read()? + "\n")
}

fn is_committed(sh: &Shell, header: &str) -> bool {
    sh.read_file(HEADER).is_ok_and(|committed| committed.lines().eq(header.lines()))
}

/// Returns the linker's flags for what the static library needs of the system.
fn compile(sh: &Shell) -> Result<String> {
    let own_name = if cfg!(target_os = "macos") {
        Some("-Clink-arg=-Wl,-install_name,@rpath/libscorpion.dylib")
    } else {
        cfg!(unix).then_some("-Clink-arg=-Wl,-soname,libscorpion.so")
    };
    let library = ["--release", "--package=scorpion-c", "--lib", "--color=never"];
    let rustc = cmd!(sh, "cargo rustc {library...} -- --print=native-static-libs {own_name...}");
    eprintln!("$ {rustc}");
    let output = rustc.ignore_status().output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{messages}");
    let flags = messages.lines().find_map(|line| line.strip_prefix("note: native-static-libs: "));
    let flags = flags.context("rustc did not name the system's libraries")?.split(' ');
    // The C compiler adds the right form of this one, and `cc -static` has none by this name.
    Ok(flags.filter(|&flag| flag != "-lgcc_s").collect::<Vec<_>>().join(" "))
}

/// Its paths start from its own folder, so the library can be moved.
fn pkg_config_file(system_libraries: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "\
prefix=${{pcfiledir}}/../..
includedir=${{prefix}}/include
libdir=${{prefix}}/lib

Name: scorpion
Description: Scorpion solitaire: rules, solver, hints and analysis
Version: {version}
Cflags: -I${{includedir}}
Libs: -L${{libdir}} -lscorpion
Libs.private: {system_libraries}
"
    )
}
