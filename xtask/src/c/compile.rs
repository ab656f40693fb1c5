//! Runs Cargo for the C library, and says what is missing when a target cannot be built.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use super::SYSROOT;
use super::platform::Platform;
use super::target::Target;

/// Returns the linker's flags for what the static library needs of the system.
pub fn compile(sh: &Shell, platform: Platform, cross: Option<&Target>) -> Result<String> {
    let library = ["--release", "--package=scorpion-c", "--lib", "--color=never"];
    // An app for iOS or the web links the library into itself, so building it needs no linker.
    let kind =
        matches!(platform, Platform::Ios | Platform::Web).then_some("--crate-type=staticlib");
    let mut rustc = cmd!(sh, "cargo rustc {library...} {kind...}");
    if let Some(target) = cross {
        require_standard_library(sh, target.triple)?;
        rustc = rustc.args(["--target", target.triple]);
        if let Some(linker) = linker_from_ndk(target)? {
            rustc = rustc.env(linker_variable(target), linker);
        }
    }
    let rustc = rustc.args(["--", "--print=native-static-libs"]).args(platform.rustc_flags());
    let rustc = rustc.args(if platform == Platform::Elf { sysroot_flags()? } else { Vec::new() });
    eprintln!("$ {rustc}");
    let output = rustc.ignore_status().output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() {
        bail!("{messages}{}", cross.and_then(|it| advice(it, &messages)).unwrap_or_default());
    }
    let flags = messages.lines().find_map(|line| line.strip_prefix("note: native-static-libs:"));
    let flags = flags.context("rustc did not name the system's libraries")?.split_whitespace();
    // The C compiler adds the right form of this one, and `cc -static` has none by this name.
    Ok(flags.filter(|&flag| flag != "-lgcc_s").collect::<Vec<_>>().join(" "))
}

/// A library needs the glibc that it was linked against, or a later one.
fn sysroot_flags() -> Result<Vec<String>> {
    let Some(sysroot) = env::var_os(SYSROOT) else { return Ok(Vec::new()) };
    let sysroot = std::path::absolute(sysroot)?;
    let libraries = sysroot.join("usr/lib64");
    ensure!(libraries.join("libc.so").exists(), "{SYSROOT} has no usr/lib64/libc.so");
    // The C compiler would look in this machine's folders before those of the sysroot.
    Ok(vec![
        format!("-Clink-arg=--sysroot={}", sysroot.display()),
        format!("-Lnative={}", libraries.display()),
    ])
}

fn require_standard_library(sh: &Shell, triple: &str) -> Result<()> {
    let folder = cmd!(sh, "rustc --print=target-libdir --target {triple}").read()?;
    ensure!(
        sh.path_exists(folder),
        "Rust's standard library for {triple} is missing: run `rustup target add {triple}`"
    );
    Ok(())
}

fn linker_variable(target: &Target) -> String {
    format!("CARGO_TARGET_{}_LINKER", target.triple.to_uppercase().replace('-', "_"))
}

/// Cargo would link for Android with this machine's `cc`, unless it is told otherwise.
fn linker_from_ndk(target: &Target) -> Result<Option<PathBuf>> {
    let is_wanted =
        target.platform == Platform::Android && env::var_os(linker_variable(target)).is_none();
    let Some(ndk) = env::var_os("ANDROID_NDK_HOME").filter(|_| is_wanted) else {
        return Ok(None);
    };
    let linker = Path::new(&ndk).join(ndk_linker(target, env::consts::OS));
    ensure!(linker.exists(), "ANDROID_NDK_HOME is not an NDK: {} is missing", linker.display());
    Ok(Some(linker))
}

/// The path in an NDK for `system` of the linker for Android 5, the oldest that Rust supports.
fn ndk_linker(target: &Target, system: &str) -> String {
    let extension = if system == "windows" { ".cmd" } else { "" };
    // The NDK for an Arm Mac also says `x86_64`.
    let system = system.replace("macos", "darwin");
    let triple = target.triple.replace("armv7-", "armv7a-");
    format!("toolchains/llvm/prebuilt/{system}-x86_64/bin/{triple}21-clang{extension}")
}

/// What to install, if Cargo's messages say that it could not link.
fn advice(target: &Target, messages: &str) -> Option<String> {
    let signs = ["error: linker `", "error: linking with `", "error calling dlltool"];
    if !signs.iter().any(|sign| messages.contains(sign)) {
        return None;
    }
    let needed = match target.platform {
        Platform::Android => "the Android NDK, with its folder in ANDROID_NDK_HOME",
        Platform::Elf => "a C compiler for that target",
        Platform::MacOs => "Xcode's tools, on a Mac",
        Platform::WindowsGnu => "MinGW-w64",
        Platform::WindowsMsvc => "Visual Studio's C++ tools, on Windows",
        Platform::Ios | Platform::Web => return None,
    };
    let (triple, variable) = (target.triple, linker_variable(target));
    Some(format!("\nLinking for {triple} needs {needed}. {variable} can name the linker."))
}

#[cfg(test)]
mod tests {
    use super::{Target, advice, ndk_linker};

    #[test]
    fn the_ndk_has_its_own_names_for_systems_and_targets() {
        for (triple, system, path) in [
            ("aarch64-linux-android", "linux", "linux-x86_64/bin/aarch64-linux-android21-clang"),
            (
                "armv7-linux-androideabi",
                "macos",
                "darwin-x86_64/bin/armv7a-linux-androideabi21-clang",
            ),
            (
                "x86_64-linux-android",
                "windows",
                "windows-x86_64/bin/x86_64-linux-android21-clang.cmd",
            ),
        ] {
            let linker = ndk_linker(Target::named(triple).unwrap(), system);
            assert_eq!(linker, format!("toolchains/llvm/prebuilt/{path}"));
        }
    }

    #[test]
    fn only_a_failure_to_link_is_blamed_on_the_linker() {
        let android = Target::named("aarch64-linux-android").unwrap();
        for failure in ["error: linker `cc` not found", "error: linking with `cc` failed"] {
            let advice = advice(android, failure).unwrap();
            assert!(advice.contains("ANDROID_NDK_HOME"), "{advice}");
            assert!(advice.contains("CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER"), "{advice}");
        }
        assert_eq!(advice(android, "error[E0308]: mismatched types"), None);
    }
}
