//! Lints the C# package and uses it from .NET and Mono, in a folder outside the checkout.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{DECLARATIONS, FOLDER, PACKAGE, assets};
use crate::c::recorded_games;
use crate::{VERSION, c, root};

const LIBRARY: &str = "csharp/Scorpion/DotNet~";
const STRICT: &[&str] =
    &["-warnaserror", "-p:EnableNETAnalyzers=true", "-p:AnalysisMode=All", "-p:AnalysisLevel=8.0"];

/// No project needs a package, so none is looked for.
const NO_PACKAGES: &str =
    "<configuration><packageSources><clear /></packageSources></configuration>";

pub fn test(sh: &Shell) -> Result<()> {
    check_sources(sh)?;
    let built = c::build(sh, None)?;
    if std::env::var_os(c::SYSROOT).is_some() {
        check_glibc(sh, &built.join("lib/libscorpion.so"))?;
    }

    let outside = sh.create_temp_dir()?;
    let _in_outside = sh.push_dir(outside.path());
    let sources = root().join(FOLDER);
    cmd!(sh, "cp -R {sources} .").run()?;
    sh.write_file("NuGet.Config", NO_PACKAGES)?;
    let _home = sh.push_env("DOTNET_CLI_HOME", outside.path());
    let _settings = [
        "DOTNET_CLI_TELEMETRY_OPTOUT",
        "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE",
        "DOTNET_NOLOGO",
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT",
    ]
    .map(|name| sh.push_env(name, "true"));
    let _no_certificate = sh.push_env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false");

    build(sh, "csharp/Tests", "tests", STRICT)?;
    for runtime in ["dotnet", "mono"] {
        cmd!(sh, "{runtime} tests/Tests.dll").run()?;
        recorded_games::check(sh, cmd!(sh, "{runtime} tests/Tests.dll replay"))?;
    }
    build(sh, "csharp/Example", "example", STRICT)?;
    let played = cmd!(sh, "dotnet example/Example.dll").read()?;
    ensure!(played.ends_with("Won with a score of 100."), "the example printed:\n{played}");
    build(sh, "csharp/FromMemory", "memory", STRICT)?;
    let version = cmd!(sh, "dotnet memory/FromMemory.dll").read()?;
    ensure!(version == VERSION, "an assembly in memory has the version {version}");
    check_json(sh)?;
    check_manual(sh)?;
    for project in [LIBRARY, "csharp/Tests", "csharp/Example", "csharp/FromMemory"] {
        cmd!(sh, "dotnet format {project} --no-restore --verify-no-changes").run()?;
    }
    check_static_linking(sh)?;
    println!("the C# package works on .NET and Mono");
    Ok(())
}

fn check_sources(sh: &Shell) -> Result<()> {
    let manifest: serde_json::Value =
        serde_json::from_str(&sh.read_file(format!("{PACKAGE}/package.json"))?)?;
    ensure!(manifest["version"] == VERSION, "the Unity package's version is not {VERSION}");

    let mut by_hand = String::new();
    for path in assets(sh, &root().join(PACKAGE))? {
        if path.is_file() && !path.ends_with(DECLARATIONS) {
            by_hand += &sh.read_file(path)?;
        }
    }
    let twins = ["scorpion_knot", "scorpion_rate_moves", "scorpion_game_rate_moves"];
    for function in c::functions(&sh.read_file(c::HEADER)?).filter(|it| !twins.contains(it)) {
        ensure!(by_hand.contains(&format!("Native.{function}(")), "C# has no use of {function}");
    }
    Ok(())
}

/// With the sysroot of `docs/platforms.md`, the library needs no later glibc than 2.17.
fn check_glibc(sh: &Shell, library: &Path) -> Result<()> {
    let needs = cmd!(sh, "readelf --version-info {library}").read()?;
    let minor = |rest: &str| rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
    let newest: Option<u32> = needs.split("GLIBC_2.").skip(1).filter_map(minor).max();
    ensure!(newest.is_some_and(|minor| minor <= 17), "the library needs:\n{needs}");
    Ok(())
}

/// Runs with both builds of the package, since only one can refer to `System.Text.Json`.
fn check_json(sh: &Shell) -> Result<()> {
    build(sh, "csharp/Json", "json", &["-warnaserror"])?;
    cmd!(sh, "dotnet json/Scorpion.dll net").run()?;
    sh.copy_file("tests/ScorpionSolitaire.dll", "json")?;
    Ok(cmd!(sh, "dotnet json/Scorpion.dll netstandard").run()?)
}

fn build(sh: &Shell, project: &str, output: &str, flags: &[&str]) -> Result<()> {
    cmd!(sh, "dotnet build {project} --disable-build-servers --output {output} {flags...}")
        .run()
        .context("C# needs the .NET 8 SDK, which has the reference for .NET Standard 2.1")
}

/// Builds the page's blocks that need no engine as one program, whose output the page shows.
fn check_manual(sh: &Shell) -> Result<()> {
    let manual = sh.read_file(root().join("docs/csharp.md"))?;
    let blocks = || manual.split("```").skip(1).step_by(2);
    let needs_engine =
        |code: &str| code.contains("using UnityEngine;") || code.contains("using Godot;");
    let sources = blocks().filter_map(|block| block.strip_prefix("csharp\n"));
    for (index, code) in sources.filter(|code| !needs_engine(code)).enumerate() {
        sh.write_file(format!("csharp/Manual/Block{index}.cs"), code)?;
    }
    sh.copy_file("csharp/Example/Example.csproj", "csharp/Manual/Manual.csproj")?;
    build(sh, "csharp/Manual", "manual", &["-warnaserror"])?;
    let printed = cmd!(sh, "dotnet manual/Manual.dll").read()?;
    let shown = blocks().find_map(|block| block.strip_prefix("text\n"));
    ensure!(shown.map(str::trim_end) == Some(&printed), "docs/csharp.md printed:\n{printed}");
    Ok(())
}

/// With the symbols of Unity's players for iOS and the web, the imports must name `__Internal`.
fn check_static_linking(sh: &Shell) -> Result<()> {
    for (symbol, is_static) in
        [("UNITY_IOS", true), ("UNITY_WEBGL", true), ("UNITY_ANDROID", false)]
    {
        let constants = format!("-p:DefineConstants={symbol}");
        build(sh, LIBRARY, symbol, &["--framework=netstandard2.1", &constants])?;
        let assembly = sh.read_binary_file(format!("{symbol}/ScorpionSolitaire.dll"))?;
        let imports_itself = String::from_utf8_lossy(&assembly).contains("__Internal");
        ensure!(imports_itself == is_static, "{symbol} imports from the wrong library");
    }
    Ok(())
}
