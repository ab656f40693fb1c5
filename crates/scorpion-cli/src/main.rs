//! The `scorpion` command: arguments, files and the terminal. The rules are in the libraries.

mod args;
mod failure;
mod hint;
mod in_use;
mod input;
mod pick;
mod picture;
mod play;
mod review;
mod rules_help;
mod show;
mod solve;
mod survey;
mod terminal;
mod words;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::args::{Cli, Command};
use crate::failure::{Failure, printable};

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage(&error),
    };
    survive_file_size_limit();
    let stdout = anstream::AutoStream::auto(io::stdout());
    let mut out = BufWriter::new(stdout);
    match run(cli.command, &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            failure.report();
            ExitCode::FAILURE
        }
    }
}

/// A write past `ulimit -f` kills a process without a word, unless it catches the signal. Then the
/// write fails, and is reported like any other.
fn survive_file_size_limit() {
    // If the signal cannot be caught, all else still works.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::Play(args) => play::run(&args, out),
        Command::Pick(args) => pick::run(&args, out),
        Command::Show(args) => show::run(&args, out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Review(args) => review::run(&args, out),
        Command::Hint(args) => hint::run(&args, out),
        Command::Survey(args) => survey::run(&args, out),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "scorpion", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}

/// Prints help or a usage error. `clap` quotes arguments as they are, control characters and all.
fn usage(error: &clap::Error) -> ExitCode {
    let mut arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    // With nowhere to write, there is nothing left to report to.
    let _ = if error.use_stderr() && arguments.any(|argument| printable(&argument) != argument) {
        error.to_string().lines().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)))
    } else {
        error.print()
    };
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}
