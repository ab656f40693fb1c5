//! Puts a library in the C# package, with the `.meta` files that tell Unity what it is for.

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use super::platform::Platform;
use super::target::Target;

const RUNTIME: &str = "crates/scorpion-c/csharp/Scorpion/Runtime";

/// Not `scorpion`, as Windows would take the assembly of a project named `Scorpion` for that.
pub const NAME: &str = "scorpion_native";

/// Copies the target's library from the folder `lib`.
pub fn install(sh: &Shell, target: &Target, lib: &Path) -> Result<()> {
    let _in_package = sh.push_dir(RUNTIME);
    // A program that has the old file loaded would crash if it were overwritten in place.
    sh.remove_path(format!("Plugins/{}", target.runtime))?;
    for (path, meta) in meta_files(target) {
        sh.write_file(path, meta)?;
    }
    let plugin = path(target);
    sh.copy_file(lib.join(target.platform.plugin()), &plugin)?;
    println!("the C# package has {RUNTIME}/{plugin}");
    Ok(())
}

fn path(target: &Target) -> String {
    format!("Plugins/{}/{}", target.runtime, target.platform.plugin().replace("scorpion", NAME))
}

/// The path and the text of each. Unity ignores what has none in a package that it cannot change.
fn meta_files(target: &Target) -> [(String, String); 3] {
    const FOLDER: &str = "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n";
    let meta = |asset: &str, importer: &str| {
        let text = format!("fileFormatVersion: 2\nguid: {:032x}\n{importer}", guid(asset));
        (format!("{asset}.meta"), text)
    };
    [
        meta("Plugins", FOLDER),
        meta(&format!("Plugins/{}", target.runtime), FOLDER),
        meta(&path(target), &plugin_importer(target)),
    ]
}

/// A hash (FNV-1a), so that Unity knows an asset again after every build.
fn guid(asset: &str) -> u128 {
    const BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    let bytes = RUNTIME.bytes().chain(asset.bytes());
    bytes.fold(BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME))
}

/// Turns the library off everywhere but in its own player, and in the editor on the same system.
fn plugin_importer(target: &Target) -> String {
    let mut text = "PluginImporter:\n  serializedVersion: 2\n  platformData:\n".to_owned();
    text += &entry("Any: ", false, &[]);
    let Some((player, cpu)) = target.player else {
        return text + &editor_entry(None);
    };
    let (group, system) = match target.platform {
        Platform::Elf => ("Standalone", Some("Linux")),
        Platform::MacOs => ("Standalone", Some("OSX")),
        Platform::WindowsGnu | Platform::WindowsMsvc => ("Standalone", Some("Windows")),
        Platform::Ios => ("iPhone", None),
        Platform::Android | Platform::Web => (player, None),
    };
    // No editor has 32 bits.
    text += &editor_entry(system.filter(|_| cpu != "x86").map(|system| (system, cpu)));
    text + &entry(&format!("{group}: {player}"), true, &[("CPU", cpu)])
}

fn editor_entry(system_and_cpu: Option<(&str, &str)>) -> String {
    let (system, cpu) = system_and_cpu.unwrap_or(("AnyOS", "AnyCPU"));
    let settings = [("CPU", cpu), ("DefaultValueInitialized", "true"), ("OS", system)];
    entry("Editor: Editor", system_and_cpu.is_some(), &settings)
}

fn entry(platform: &str, enabled: bool, settings: &[(&str, &str)]) -> String {
    let lines = settings.iter().map(|(name, value)| format!("\n        {name}: {value}"));
    let settings = if settings.is_empty() { " {}".to_owned() } else { lines.collect() };
    let enabled = u8::from(enabled);
    format!(
        "  - first:
      {platform}
    second:
      enabled: {enabled}
      settings:{settings}
"
    )
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::target::TARGETS;
    use super::{Target, meta_files, path, plugin_importer};

    fn importer(triple: &str) -> String {
        plugin_importer(Target::named(triple).unwrap())
    }

    #[test]
    fn a_library_goes_to_the_folder_of_its_runtime() {
        for (triple, file) in [
            ("x86_64-unknown-linux-gnu", "linux-x64/libscorpion_native.so"),
            ("x86_64-pc-windows-gnu", "win-x64/scorpion_native.dll"),
            ("x86_64-pc-windows-msvc", "win-x64/scorpion_native.dll"),
            ("aarch64-apple-darwin", "osx-arm64/libscorpion_native.dylib"),
            ("aarch64-linux-android", "android-arm64/libscorpion_native.so"),
            ("aarch64-apple-ios", "ios-arm64/libscorpion_native.a"),
            ("wasm32-unknown-emscripten", "browser-wasm/libscorpion_native.a"),
        ] {
            assert_eq!(path(Target::named(triple).unwrap()), format!("Plugins/{file}"));
        }
    }

    #[test]
    fn each_asset_has_one_meta_file_and_a_guid_of_its_own() {
        let files: BTreeSet<_> = TARGETS.iter().flat_map(meta_files).collect();
        let paths: BTreeSet<_> = files.iter().map(|(path, _)| path).collect();
        let guids: BTreeSet<_> = files.iter().map(|(_, text)| text.lines().nth(1)).collect();
        assert_eq!([paths.len(), guids.len()], [files.len(); 2]);
    }

    #[test]
    fn a_desktop_library_is_for_its_player_and_its_editor() {
        let expected = "\
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: ARM64
        DefaultValueInitialized: true
        OS: OSX
  - first:
      Standalone: OSXUniversal
    second:
      enabled: 1
      settings:
        CPU: ARM64
";
        assert_eq!(importer("aarch64-apple-darwin").replace(" \n", "\n"), expected);
    }

    #[test]
    fn any_other_library_is_for_its_player_alone() {
        for (triple, player) in [
            ("aarch64-linux-android", "Android: Android"),
            ("aarch64-apple-ios", "iPhone: iOS"),
            ("wasm32-unknown-emscripten", "WebGL: WebGL"),
            ("i686-pc-windows-msvc", "Standalone: Win"),
        ] {
            let text = importer(triple);
            assert_eq!(text.matches("enabled: 1").count(), 1, "{text}");
            assert!(text.contains(&format!("{player}\n    second:\n      enabled: 1")), "{text}");
        }
        assert!(!importer("aarch64-unknown-linux-gnu").contains("enabled: 1"));
    }
}
