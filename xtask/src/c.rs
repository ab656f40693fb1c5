//! Builds the C library, its header and its pkg-config file, and completes the C# package.

mod compile;
mod platform;
mod plugin;
pub mod recorded_games;
mod target;
mod test;
mod wine;

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

pub use plugin::NAME as PLUGIN_NAME;
pub use test::test;
pub use wine::test_under_wine;

use self::compile::compile;
use self::platform::Platform;
use self::target::Target;
use crate::{VERSION, csharp, target_dir};

/// The variable that names the folder of an older Linux to link against.
pub const SYSROOT: &str = "SCORPION_SYSROOT";

const CRATE: &str = "crates/scorpion-c";

/// The copy that is committed, so that a change of the ABI shows in a diff.
pub const HEADER: &str = "crates/scorpion-c/include/scorpion.h";

/// Builds for a target or for this machine, and returns the folder that has `include` and `lib`.
pub fn build(sh: &Shell, triple: Option<&str>) -> Result<PathBuf> {
    let host = cmd!(sh, "rustc --print=host-tuple").read()?;
    let cross = triple.filter(|&triple| triple != host).map(Target::named).transpose()?;
    let platform = cross.map_or(Platform::HOST, |target| target.platform);
    let folder = cross.map_or_else(target_dir, |target| target_dir().join(target.triple));

    let system_libraries = compile(sh, platform, cross)?;
    let header = generate_header(sh)?;
    if !is_committed(sh, &header) {
        sh.write_file(HEADER, &header)?;
        println!("updated {HEADER}");
    }

    let prefix = folder.join("c");
    sh.remove_path(&prefix)?;
    sh.write_file(prefix.join("include/scorpion.h"), &header)?;
    sh.write_file(prefix.join("lib/pkgconfig/scorpion.pc"), pkg_config_file(&system_libraries))?;
    let lib = prefix.join("lib");
    for (built, shipped) in platform.libraries() {
        sh.copy_file(folder.join("release").join(built), lib.join(shipped))?;
    }
    if cfg!(target_os = "linux") && cross.is_none() {
        hide_rust_symbols(sh, &lib.join("libscorpion.a"), &header)?;
    }
    println!("the C library is in {}", prefix.display());
    csharp::generate(sh)?;
    match cross.or_else(|| Target::named(&host).ok()) {
        Some(target) => plugin::install(sh, target, &lib)?,
        None => println!("the C# package has no folder for {host}"),
    }
    Ok(prefix)
}

fn generate_header(sh: &Shell) -> Result<String> {
    let example = ["--package=scorpion-c", "--features=header", "--example=header"];
    Ok(cmd!(sh, "cargo run --quiet --profile test {example...}").read()? + "\n")
}

fn is_committed(sh: &Shell, header: &str) -> bool {
    sh.read_file(HEADER).is_ok_and(|committed| committed.lines().eq(header.lines()))
}

/// Leaves the header's functions as the archive's only global symbols.
///
/// Every Rust static library has a copy of `std`, and some of its symbols, such as
/// `rust_eh_personality`, have the same name in all of them. Building without LTO is not enough:
/// the copies would still clash when the other library has LTO or is from another compiler.
fn hide_rust_symbols(sh: &Shell, archive: &Path, header: &str) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let object = scratch.path().join("scorpion.o");
    let needed = functions(header).map(|name| format!("--require-defined={name}"));
    // A section that is left in a group could be dropped for the other library's of that name.
    cmd!(sh, "ld --relocatable --force-group-allocation {needed...} {archive} -o {object}")
        .quiet()
        .run()?;
    let kept = functions(header).map(|name| format!("--keep-global-symbol={name}"));
    // Where `ar` has an LLVM plugin, it would list the symbols of this bitcode instead.
    let bitcode = ["--remove-section=.llvmbc", "--remove-section=.llvmcmd"];
    cmd!(sh, "objcopy {kept...} {bitcode...} {object}").quiet().run()?;
    sh.remove_path(archive)?;
    Ok(cmd!(sh, "ar crsD {archive} {object}").quiet().run()?)
}

pub fn functions(header: &str) -> impl Iterator<Item = &str> {
    header
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next())
        .filter(|name| name.starts_with("scorpion_"))
}

/// Its paths start from its own folder, so the library can be moved.
fn pkg_config_file(system_libraries: &str) -> String {
    format!(
        "\
prefix=${{pcfiledir}}/../..
includedir=${{prefix}}/include
libdir=${{prefix}}/lib

Name: scorpion
Description: Scorpion solitaire: rules, solver, hints and analysis
Version: {VERSION}
Cflags: -I${{includedir}}
Libs: -L${{libdir}} -lscorpion
Libs.private: {system_libraries}
"
    )
}
