//! What the C library's files are called on each platform.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Elf,
    MacOs,
    WindowsGnu,
    WindowsMsvc,
    Android,
    Ios,
    Web,
}

impl Platform {
    pub const HOST: Self = if cfg!(target_env = "msvc") {
        Self::WindowsMsvc
    } else if cfg!(windows) {
        Self::WindowsGnu
    } else if cfg!(target_vendor = "apple") {
        Self::MacOs
    } else {
        Self::Elf
    };

    /// Each file that Cargo builds, with a name that it is shipped under.
    ///
    /// Cargo's names end in `_c`, as the command's files are already called `scorpion`. An import
    /// library holds the name that its DLL was built with, so the DLL keeps that. Its copy is for
    /// programs that load `scorpion` by name.
    pub const fn libraries(self) -> &'static [(&'static str, &'static str)] {
        const ARCHIVE: (&str, &str) = ("libscorpion_c.a", "libscorpion.a");
        const DLL: (&str, &str) = ("scorpion_c.dll", "scorpion_c.dll");
        const DLL_COPY: (&str, &str) = ("scorpion_c.dll", "scorpion.dll");
        match self {
            Self::Ios | Self::Web => &[ARCHIVE],
            Self::Elf | Self::Android => &[ARCHIVE, ("libscorpion_c.so", "libscorpion.so")],
            Self::MacOs => &[ARCHIVE, ("libscorpion_c.dylib", "libscorpion.dylib")],
            Self::WindowsGnu => {
                &[ARCHIVE, ("libscorpion_c.dll.a", "libscorpion.dll.a"), DLL, DLL_COPY]
            }
            Self::WindowsMsvc => &[
                ("scorpion_c.lib", "scorpion.lib"),
                ("scorpion_c.dll.lib", "scorpion.dll.lib"),
                DLL,
                DLL_COPY,
            ],
        }
    }

    /// The one of those files that the C# package takes.
    pub const fn plugin(self) -> &'static str {
        match self {
            Self::Elf | Self::Android => "libscorpion.so",
            Self::MacOs => "libscorpion.dylib",
            Self::WindowsGnu | Self::WindowsMsvc => "scorpion.dll",
            Self::Ios | Self::Web => "libscorpion.a",
        }
    }

    /// The flags of rustc. The first one for a linker is the name that the library is shipped under.
    pub const fn rustc_flags(self) -> &'static [&'static str] {
        const SONAME: &str = "-Clink-arg=-Wl,-soname,libscorpion.so";
        match self {
            Self::Elf => &[SONAME],
            // Google Play requires pages of 16 KB, which NDKs before r28 do not give unasked.
            Self::Android => &[SONAME, "-Clink-arg=-Wl,-z,max-page-size=16384"],
            Self::MacOs => &["-Clink-arg=-Wl,-install_name,@rpath/libscorpion.dylib"],
            // Unwinding would only link into a program that has WebAssembly's exceptions on.
            Self::Web => &["-Cpanic=abort"],
            // Otherwise the DLL needs Visual C++'s runtime, which a player may not have.
            Self::WindowsMsvc => &["-Ctarget-feature=+crt-static"],
            Self::WindowsGnu | Self::Ios => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use xshell::{Shell, cmd};

    use super::super::target::TARGETS;
    use super::Platform;

    /// The shared and the static library. rustc names them without having the target.
    fn built_for(target: &str) -> [String; 2] {
        let sh = Shell::new().unwrap();
        ["cdylib", "staticlib"].map(|kind| {
            let library = ["--crate-name=scorpion_c", "--crate-type", kind, "--target", target];
            let rustc = cmd!(sh, "rustc - {library...} --print=file-names");
            rustc.stdin("").ignore_stderr().read().unwrap()
        })
    }

    fn ships(platform: Platform, file: &str) -> bool {
        platform.libraries().iter().any(|&(built, _)| built == file)
    }

    #[test]
    fn a_shared_library_is_shipped_under_the_name_that_programs_look_for() {
        for (platform, target) in [
            (Platform::Elf, "x86_64-unknown-linux-gnu"),
            (Platform::Android, "aarch64-linux-android"),
            (Platform::MacOs, "aarch64-apple-darwin"),
            (Platform::WindowsGnu, "x86_64-pc-windows-gnu"),
            (Platform::WindowsMsvc, "x86_64-pc-windows-msvc"),
        ] {
            let [shared, archive] = built_for(target);
            assert!(ships(platform, &archive), "{target}");
            let looked_for = platform
                .rustc_flags()
                .iter()
                .find(|flag| flag.starts_with("-Clink-arg"))
                .map_or(shared.as_str(), |flag| flag.rsplit([',', '/']).next().unwrap());
            assert!(platform.libraries().contains(&(&shared, looked_for)), "{target}");
        }
    }

    #[test]
    fn the_plugin_is_one_of_the_shipped_files() {
        for target in TARGETS {
            let mut shipped = target.platform.libraries().iter().map(|&(_, shipped)| shipped);
            assert!(shipped.any(|file| file == target.platform.plugin()), "{}", target.triple);
        }
    }

    #[test]
    fn a_dll_comes_with_its_import_library() {
        let [dll, _] = built_for("x86_64-pc-windows-msvc");
        assert!(ships(Platform::WindowsMsvc, &format!("{dll}.lib")));
        let [dll, _] = built_for("x86_64-pc-windows-gnu");
        assert!(ships(Platform::WindowsGnu, &format!("lib{dll}.a")));
    }
}
