//! `scorpion` on a pseudo-terminal.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use pty_process::blocking::{Command, Pty};

use crate::scorpion::BINARY;

const KINDS: [&str; 2] = ["xterm-256color", "dumb"];

struct Terminal {
    child: Child,
    pty: Arc<Pty>,
    output: Receiver<u8>,
}

impl Terminal {
    /// Runs a line of `sh`, in which `"$0"` is the binary.
    fn run(kind: &str, script: &str) -> Self {
        let (pty, program_side) = pty_process::blocking::open().unwrap();
        let shell = Command::new("sh").args(["-c", script]).arg(BINARY).env("TERM", kind);
        let child = shell.spawn(program_side).unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let screen = Arc::clone(&pty);
        std::thread::spawn(move || {
            let bytes = std::io::BufReader::new(&*screen).bytes();
            bytes.map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        Self { child, pty, output }
    }

    fn play_deal_3(kind: &str) -> Self {
        let mut terminal = Self::run(kind, r#"exec "$0" play 3 --no-cautions"#);
        terminal.read_until("> ");
        terminal
    }

    fn send(&mut self, keys: &[u8]) {
        (&*self.pty).write_all(keys).unwrap();
    }

    fn read_until(&mut self, text: &str) -> String {
        let mut shown = Vec::new();
        while !shown.ends_with(text.as_bytes()) {
            match self.output.recv_timeout(Duration::from_mins(1)) {
                Ok(byte) => shown.push(byte),
                Err(why) => panic!("{why}: no `{text}` in {:?}", String::from_utf8_lossy(&shown)),
            }
        }
        String::from_utf8_lossy(&shown).into()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn each_pasted_line_is_played() {
    let pastes = [
        ("dumb", "4c\r8c\rah\rquit\r"),
        ("xterm-256color", "4c\r8c\rah\rquit\r"),
        ("xterm-256color", "\x1b[200~4c\r8c\r\nfly\n\nah\nquit\x1b[201~\r"),
    ];
    for (kind, paste) in pastes {
        let mut terminal = Terminal::play_deal_3(kind);
        terminal.send(paste.as_bytes());
        terminal.read_until("scorpion play 3 4C-5C 8C-9C AH-2H\r\n");
    }
}

#[test]
fn a_byte_that_is_not_utf_8_is_one_more_mistake() {
    for kind in KINDS {
        let mut terminal = Terminal::play_deal_3(kind);
        terminal.send(b"\xFF\r");
        terminal.read_until("error");
        terminal.read_until("> ");
        terminal.send(b"4c\r");
        terminal.read_until("move 1,");
    }
}

#[test]
fn ctrl_c_and_ctrl_d_leave_the_game_and_tell_the_way_back() {
    for kind in KINDS {
        for key in [b"\x03", b"\x04"] {
            let mut terminal = Terminal::play_deal_3(kind);
            terminal.send(key);
            terminal.read_until("scorpion play 3\r\n");
            assert!(terminal.child.wait().unwrap().success());
        }
    }
}

#[test]
fn a_piped_game_is_played_from_the_keyboard() {
    for kind in KINDS {
        let mut terminal = Terminal::run(kind, r#"echo 'deal: 3' | "$0" play -"#);
        terminal.read_until("> ");
        terminal.send(b"4c\rquit\r");
        terminal.read_until("scorpion play 3 4C-5C\r\n");
    }
}

#[test]
fn text_from_a_record_does_not_steer_the_terminal() {
    let record = r"printf 'deal: 3\nx-a: \033]0;title\007 \302\233 \342\200\256end\n'";
    let safe = "x-a: \u{FFFD}]0;title\u{FFFD} \u{FFFD} \u{FFFD}end";
    Terminal::run(KINDS[0], &format!(r#"{record} | "$0" show - --record"#)).read_until(safe);

    let mut game = Terminal::run(KINDS[0], &format!(r#"{record} | "$0" play -"#));
    game.read_until("> ");
    game.send(b"quit\r");
    game.read_until(safe);
}
