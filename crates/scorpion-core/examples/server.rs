//! A contest server that keeps the hidden cards to itself, and a client that has only a view.
//!
//! The two talk through channels here. Over a network they would send the same values in their
//! `serde` forms.

use std::error::Error;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use scorpion_core::{Events, Game, IllegalMove, Move, Position, Rules, View, deck_from_secret};

enum Request {
    Play(Move),
    Undo,
}

/// What happened, which is nothing for an undo at the start.
type Reply = Result<Option<Events>, IllegalMove>;

struct Server {
    game: Game,
    /// An undo shows cards for free: `deal` and then `undo` shows the whole reserve. So a contest
    /// counts undos, or refuses them.
    undos: u32,
}

impl Server {
    /// A numbered deal would not do: a client finds a small number from its view in a moment.
    fn new(secret: &[u8; 32]) -> Self {
        let start = Position::from_deck(&deck_from_secret(secret), Rules::SCORPION);
        Self { game: Game::from_position(start), undos: 0 }
    }

    fn answer(&mut self, request: &Request) -> Reply {
        match *request {
            Request::Play(mv) => self.game.play(mv).map(Some),
            Request::Undo => {
                let events = self.game.undo();
                self.undos += u32::from(events.is_some());
                Ok(events)
            }
        }
    }
}

struct Client {
    view: View,
    requests: Sender<Request>,
    replies: Receiver<Reply>,
}

impl Client {
    fn send(&mut self, request: Request) -> Result<(), Box<dyn Error>> {
        // The player sees a move at once, as far as it turns up no card.
        let mut shown = 0;
        if let Request::Play(mv) = request {
            for event in self.view.preview(mv)? {
                println!("at once:         {event}");
                shown += 1;
            }
        }
        self.requests.send(request)?;
        if let Some(events) = self.replies.recv()?? {
            events.iter().skip(shown).for_each(|event| println!("from the server: {event}"));
            self.view.apply(&events)?;
        }
        Ok(())
    }

    /// Peeks at the reserve, plays until no useful move is left, and returns the last view.
    fn play(mut self) -> Result<View, Box<dyn Error>> {
        self.send(Request::Play(Move::Deal))?;
        self.send(Request::Undo)?;
        while let Some(mv) = self.view.legal_moves().find(|&mv| !self.view.is_idle(mv)) {
            self.send(Request::Play(mv))?;
        }
        Ok(self.view)
    }
}

/// Plays one game, and returns the server and the client's last view.
fn contest(secret: &[u8; 32]) -> Result<(Server, View), Box<dyn Error>> {
    let mut server = Server::new(secret);
    let (requests, server_inbox) = channel();
    let (server_outbox, replies) = channel();
    let client = Client { view: *server.game.view(), requests, replies };
    let serving = thread::spawn(move || {
        for request in server_inbox {
            if server_outbox.send(server.answer(&request)).is_err() {
                break;
            }
        }
        server
    });
    let last_view = client.play()?;
    Ok((serving.join().map_err(|_| "the server failed")?, last_view))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(|error| error.to_string())?;
    let (server, view) = contest(&secret)?;
    println!("{} with a score of {}; undos: {}", view.status(), view.score(), server.undos);
    Ok(())
}

#[test]
fn the_client_arrives_at_the_servers_view_and_its_peek_is_counted() {
    for byte in 0..20 {
        let (server, view) = contest(&[byte; 32]).unwrap();
        assert_eq!((server.game.view(), view.reserve_len(), server.undos), (&view, 0, 1));
    }
}
