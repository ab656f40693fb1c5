//! The targets that the C library is built for.

use anyhow::{Context, Result};

use super::platform::Platform;

pub struct Target {
    /// Rust's name for it.
    pub triple: &'static str,
    /// .NET's name for it, which is also its folder in the C# package.
    pub runtime: &'static str,
    pub platform: Platform,
    /// Unity's names for the player and its CPU, if Unity has such a player.
    pub player: Option<(&'static str, &'static str)>,
}

#[rustfmt::skip]
pub const TARGETS: &[Target] = {
    use Platform::{Android, Elf, Ios, MacOs, Web, WindowsGnu, WindowsMsvc};
    &[
        row("x86_64-unknown-linux-gnu",  "linux-x64",     Elf,         Some(("Linux64", "x86_64"))),
        row("aarch64-unknown-linux-gnu", "linux-arm64",   Elf,         None),
        row("x86_64-pc-windows-msvc",    "win-x64",       WindowsMsvc, Some(("Win64", "x86_64"))),
        row("x86_64-pc-windows-gnu",     "win-x64",       WindowsGnu,  Some(("Win64", "x86_64"))),
        row("aarch64-pc-windows-msvc",   "win-arm64",     WindowsMsvc, Some(("Win64", "ARM64"))),
        row("i686-pc-windows-msvc",      "win-x86",       WindowsMsvc, Some(("Win", "x86"))),
        row("aarch64-apple-darwin",      "osx-arm64",     MacOs,       Some(("OSXUniversal", "ARM64"))),
        row("x86_64-apple-darwin",       "osx-x64",       MacOs,       Some(("OSXUniversal", "x86_64"))),
        row("aarch64-linux-android",     "android-arm64", Android,     Some(("Android", "ARM64"))),
        row("armv7-linux-androideabi",   "android-arm",   Android,     Some(("Android", "ARMv7"))),
        row("x86_64-linux-android",      "android-x64",   Android,     Some(("Android", "X86_64"))),
        row("aarch64-apple-ios",         "ios-arm64",     Ios,         Some(("iOS", "ARM64"))),
        row("wasm32-unknown-emscripten", "browser-wasm",  Web,         Some(("WebGL", "AnyCPU"))),
    ]
};

const fn row(
    triple: &'static str,
    runtime: &'static str,
    platform: Platform,
    player: Option<(&'static str, &'static str)>,
) -> Target {
    Target { triple, runtime, platform, player }
}

impl Target {
    pub fn named(triple: &str) -> Result<&'static Self> {
        TARGETS.iter().find(|target| target.triple == triple).with_context(|| {
            let known = TARGETS.iter().map(|it| format!("  {} ({})", it.triple, it.runtime));
            let known = known.collect::<Vec<_>>().join("\n");
            format!("`{triple}` is not a target of the C library, which are:\n{known}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Target;

    #[test]
    fn an_unknown_target_is_told_the_known_ones() {
        let message = Target::named("android-arm64").err().unwrap().to_string();
        assert!(message.starts_with("`android-arm64` is not a target"), "{message}");
        assert!(message.contains("aarch64-linux-android (android-arm64)"), "{message}");
    }
}
