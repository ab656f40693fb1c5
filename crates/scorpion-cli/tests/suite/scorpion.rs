//! Runs the `scorpion` binary as a script would.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_scorpion");

pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn json(&self) -> serde_json::Value {
        assert_eq!((self.code, self.stderr.as_str()), (0, ""));
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub fn transcript(&self) -> String {
        format!("{}{}[exit {}]\n", self.stdout, self.stderr, self.code)
    }
}

pub fn command(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).current_dir(folder).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.env("COLUMNS", "100");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a line of `sh`, in which `"$0"` is the binary.
#[cfg(unix)]
pub fn run_script(folder: &Path, script: &str, input: &str) -> Output {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(BINARY).current_dir(folder);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    finish(shell, input)
}

pub fn run_in(folder: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Output {
    finish(command(folder, args), input)
}

fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may end before it has read everything.
    let writer = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn run_with(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

pub fn run(args: &[&str]) -> Output {
    run_with(args, "")
}
