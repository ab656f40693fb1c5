//! Writes `recorded-games.json`, and fails while it is stale.
//!
//! A game has a start, and steps to take in order. A step is a `call` with its arguments, and then
//! Rust's results or the code of its `error`. Words are left out, as they may change.
//!
//! A step with an `answer` is a question: it changes nothing, and its `argument` and answer are
//! words with spaces between them, which any language can print.

use std::fmt::Write;

use expect_test::expect_file;
use scorpion_analysis::{Grade, Question};
use scorpion_bindings::{
    self as bindings, Advice, Drawn, Error, ErrorCode, Fault, GivenMove, Part, PlainAnalysis,
    PlainCaution, PlainFairReview, PlainHint, PlainKnot, PlainReview, PlainTally, PlainVerdict,
    PlainView, ReviewKind, game_from_secret, optional, plain_events,
};
use scorpion_core::{
    BuildRule, Card, CardSet, ColumnId, DealId, DealRange, Events, Game, Knowledge, Layout, Rank,
    Rules, Suit,
};
use scorpion_hint::{Advisor, Effort};
use scorpion_notation::Document;
use scorpion_solitaire::{Interruption, Knot, Search, Session};
use serde_json::{Value, json};

/// The JSON of one game, with a line for each step.
fn record(start: &Value, game: Game, script: &str) -> String {
    let mut session = Session::from(game);
    let steps: Vec<_> = script.split(", ").map(|step| take(&mut session, step)).collect();
    let (start, end) = (sorted(start), json!(own(&session).position().to_string()));
    format!("  {{\"start\": {start}, \"steps\": [\n{}\n  ], \"end\": {end}}}", lines(&steps))
}

fn lines(values: &[Value]) -> String {
    let lines: Vec<_> = values.iter().map(|value| format!("    {}", sorted(value))).collect();
    lines.join(",\n")
}

/// The order of keys would otherwise depend on which features other crates give `serde_json`.
fn sorted(value: &Value) -> Value {
    let mut value = value.clone();
    value.sort_all_objects();
    value
}

fn own(session: &Session) -> &Game {
    session.game().unwrap()
}

fn play(session: &mut Session, mv: &str) -> Result<Events, Error> {
    Ok(mv.parse::<GivenMove>()?.play(session, &[])?.events)
}

fn advisor(level: u16) -> Advisor {
    Advisor::new(Effort::new(level))
}

fn take(session: &mut Session, step: &str) -> Value {
    let (call, argument) = step.split_once(' ').unwrap_or((step, ""));
    let (search, game) = (Search::default(), &own(session).clone());
    let mut step = match call {
        "play" => {
            let mut step = match play(session, argument) {
                Ok(events) => changes(Some(events), session),
                Err(error) => json!({ "error": error.code }),
            };
            step["move"] = argument.into();
            step
        }
        "undo" => changes(session.undo(), session),
        "redo" => changes(session.redo(), session),
        "view" => json!({
            "view": PlainView::from(game.view()),
            "legal": game.view().legal_moves().collect::<Vec<_>>(),
            "stuck": game.view().is_stuck(),
        }),
        "solve" => {
            let analysis =
                PlainAnalysis::new(&search.solver().solve(game.position()), game.position());
            let knot = analysis.knot.map(|knot| knot.cards);
            json!({ "verdict": analysis.solution.verdict, "knot": knot })
        }
        "hint" => {
            let effort = argument.parse().unwrap();
            let hint = PlainHint::from(advisor(effort).hint(game.view()).unwrap());
            json!({ "effort": effort, "move": hint.mv, "reason": hint.reason.name() })
        }
        "grade" => {
            json!({ "grade": optional(search.analyst().grade(game.start()).map_err(Error::from)).unwrap() })
        }
        "fair-review" => {
            let review = PlainFairReview::from(search.analyst().review(game));
            json!({ "outcome": review.outcome.kind, "blame": review.blame, "lostBy": review.lost_by })
        }
        _ => {
            let answer = ask(game, call, argument).unwrap_or_else(|error| error.code.to_string());
            json!({ "argument": argument, "answer": answer })
        }
    };
    step["call"] = call.into();
    step
}

fn words(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn ask(game: &Game, call: &str, argument: &str) -> Result<String, Error> {
    let search = Search::default();
    let knot = || Knot::find(game.position());
    let (view, rules) = (game.view(), game.rules());
    let number = || argument.parse::<u32>().unwrap();
    Ok(match call {
        "resolve" => bindings::resolve(view, argument.parse()?)?.to_string(),
        "tap" => bindings::tap(view, argument.parse()?)?.to_string(),
        "drop-on" => bindings::drop_on(view, argument.parse()?, bindings::column(1)?)?.to_string(),
        "is-idle" => bindings::is_idle(view, argument.parse()?)?.to_string(),
        "preview" => bindings::preview(view, argument.parse()?)?.len().to_string(),
        "cautions" => {
            words(bindings::cautions(view, argument.parse()?)?.iter().map(PlainCaution::name))
        }
        "caution" => words(caution(view.into(), argument)?),
        "rank" => words(advisor(1).rank(view).iter().map(|hint| hint.mv)),
        "rate" => words(advisor(1).rate(view).iter().map(|rated| rated.safety.kept())),
        "knot" => words(knot().into_iter().flat_map(|knot| knot.cards())),
        "shortest" => words(search.solver().shortest(game.position()).moves()),
        "finish" => {
            words(optional(search.analyst().finish(view).map_err(Error::from))?.unwrap_or_default())
        }
        "review" => match PlainReview::from(search.solver().find_loss(game)).kind {
            ReviewKind::ThrownAway { number, better, .. } => format!("{number} {better}"),
            _ => String::new(),
        },
        "marks" => words(
            search
                .analyst()
                .marks(game)?
                .iter()
                .map(|marked| json!(marked.mark).as_str().unwrap().to_owned()),
        ),
        "mark-move" => {
            let (session, number) = (Session::from(game.clone()), number() as usize);
            let marked = session.mark_move(number)?;
            marked.ok_or_else(|| bindings::no_such_move(&session, number))?.mark.to_string()
        }
        "is-rare" => Grade::Expert.is_rare(argument.parse()?).to_string(),
        "next-winnable" => {
            search.solver().next_winnable(argument.parse::<DealId>()?, rules)?.to_string()
        }
        "pick" => search.analyst().pick(number(), rules, Grade::Easy)?.to_string(),
        "survey" => {
            let deals: DealRange = argument.parse()?;
            search.analyst().survey(deals, rules, Question::Winnable)?.winnable().to_string()
        }
        "game-at" => {
            let mut copy = Session::from(game.clone());
            bindings::go_to(&mut copy, number() as usize)?;
            own(&copy).position().to_string()
        }
        "game-from-deck" => {
            let deck = argument.parse::<DealId>()?.deck();
            bindings::game_from_deck(deck.cards().as_slice(), rules)?.position().to_string()
        }
        "layout" => words(hidden(game)),
        "game-from-view" => {
            let reversed: Vec<_> = hidden(game).into_iter().rev().collect();
            bindings::game_from_view(view, &reversed)?.position().to_string()
        }
        // After the face-up cards of column 1 have gone onto column 2.
        "settle" => {
            let mut layout = bindings::layout(game.position());
            let taken = std::mem::take(&mut layout.columns[0].face_up);
            layout.columns[1].face_up.extend(taken);
            let (position, events) = bindings::settle(layout)?;
            format!("{} {position}", events.len())
        }
        "read-view" => bindings::read_view(argument, Some(rules))?.to_string(),
        "notices" => bindings::notices(argument, Some(rules))?.len().to_string(),
        "modifiers" => words(bindings::modifiers().into_iter().map(|modifier| modifier.name)),
        "face-of" | "resolve-by-faces" | "event-parts" | "knot-parts" | "fault"
        | "notice-kinds" => ask_as_data(game, call, argument)?,
        "session" => session(rules, argument),
        "edge" => edge(game, argument)?,
        // Each move, and in brackets the text that its span cuts out. A `;` stands for a comma.
        "find-moves" => {
            let text = argument.replace(';', ",");
            let found = bindings::find_moves(&text, char::len_utf8);
            words(found.iter().map(|it| format!("{} [{}]", it.mv, &text[it.start..it.end])))
        }
        _ => ask_knowing(game, call, argument)?,
    })
}

/// The questions of a frontend that has words of its own. A number that is not set is 0.
fn ask_as_data(game: &Game, call: &str, argument: &str) -> Result<String, Error> {
    let view = game.view();
    let refused = |error: Error| {
        let fault = error.fault.unwrap();
        format!("{} {} /{}", error.code, fault_words(&fault), cards_in(&error.parts))
    };
    Ok(match call {
        "face-of" => {
            let face = bindings::face_of(view, argument.parse()?);
            let (place, column) =
                (face.place.unwrap_or("-"), face.column.map_or(0, ColumnId::number));
            format!("{} {place} {column} {}", face.card, face.number.unwrap_or(0))
        }
        "resolve-by-faces" => {
            bindings::resolve_by_faces(view, argument).map_or_else(refused, |mv| mv.to_string())
        }
        "event-parts" => {
            let events = plain_events(&bindings::preview(view, argument.parse()?)?);
            format!("/{}", cards_in(&bindings::event_parts(&events[0].kind)?))
        }
        "knot-parts" => {
            format!("/{}", cards_in(&PlainKnot::from(&Knot::find(game.position()).unwrap()).parts))
        }
        // A `;` stands for the end of a line.
        "fault" => refused(bindings::read_view(&argument.replace(';', "\n"), None).unwrap_err()),
        _ => {
            let notices = bindings::notices(&argument.replace(';', "\n"), None)?;
            words(notices.iter().map(|notice| notice.kind))
        }
    })
}

fn cards_in(parts: &[Part]) -> String {
    let mut cards = String::new();
    for part in parts {
        if let Part::Card { card } = part {
            write!(cards, " {card}").unwrap();
        }
    }
    cards
}

fn fault_words(fault: &Fault) -> String {
    let sets = [fault.cards, fault.missing].into_iter().flatten().flat_map(CardSet::iter);
    let cards = fault.card.into_iter().chain(fault.target).chain(sets);
    let columns = [fault.column, fault.to].into_iter().flatten().map(ColumnId::number);
    let numbers = columns.chain([fault.number, fault.found, fault.expected].into_iter().flatten());
    let mut said = vec![fault.kind.to_owned()];
    said.extend(cards.map(|card| card.to_string()));
    said.extend(numbers.map(|number| number.to_string()));
    said.extend(
        fault.choices.iter().flatten().map(|it| format!("{} {} {}", it.mv, it.from, it.to)),
    );
    said.extend(fault.reason.as_deref().map(fault_words));
    words(said)
}

/// Deal 3, with every kind of answer that is data.
fn as_data() -> [String; 2] {
    let position = Game::deal(3, Rules::SCORPION).position().to_string();
    let (doubled, deck) = (position.replace("KD", "4H"), words(DealId::from(3).deck().cards()));
    let four_suits = format!(
        "face-of 4C, resolve-by-faces 5-1, resolve-by-faces 1-2, resolve-by-faces QH, \
         resolve-by-faces 6H-7S, resolve-by-faces nonsense, event-parts 4C, fault #, \
         fault {doubled}, fault deal: 3;colour: red, fault deal: 3;moves: 4C-5C 6H-7S, \
         notice-kinds {deck}, play 4C, resolve-by-faces 4C, undo, play deal, knot-parts"
    );
    let one_suit = "face-of AD, face-of 9D, face-of JD, face-of KD, face-of 8D, face-of 6C, \
                    resolve-by-faces AS-2S, resolve-by-faces AS (column 1)-2S, \
                    resolve-by-faces 6-3";
    [deal("3", "scorpion", &four_suits), deal("3", "scorpion+any-suit", one_suit)]
}

fn caution(known: Knowledge, mv: &str) -> Result<Option<&'static str>, Error> {
    let mv = mv.parse::<GivenMove>()?.resolve(known)?;
    Ok(advisor(1).caution(known, mv).map(|caution| PlainCaution::from(caution).name()))
}

/// The questions about what a player knows.
fn ask_knowing(game: &Game, call: &str, argument: &str) -> Result<String, Error> {
    let mut copy = Session::from(game.clone());
    let advise = |known: Knowledge| -> Result<String, Error> {
        let hint = advisor(1).hint(known).map(|hint| hint.mv.to_string());
        let ranked = advisor(1).rank(known).into_iter().map(|hint| hint.mv.to_string());
        let kept = advisor(1).rate(known).into_iter().map(|rated| rated.safety.kept().to_string());
        let caution = caution(known, "deal")?.map(String::from);
        Ok(words(hint.into_iter().chain(ranked).chain(kept).chain(caution)))
    };
    Ok(match call {
        "after" => bindings::after(game.position(), argument.parse()?)?.to_string(),
        "knowledge" => game.knowledge().to_string(),
        // After a restart, another move and a save.
        "restart-and-play" => {
            copy.restart();
            play(&mut copy, argument)?;
            copy.to_string().parse::<Session>()?.knowledge().to_string()
        }
        // As a client that has only the events of a restart.
        "apply-knowing" => {
            let events = plain_events(&game.clone().undo_all());
            let events: Vec<_> = events.into_iter().map(|event| event.kind).collect();
            bindings::apply_knowing(&game.view().into(), &events)?.to_string()
        }
        "read-knowledge" => bindings::read_knowledge(argument, Some(game.rules()))?.to_string(),
        "advise" => advise(bindings::read_knowledge(argument, None)?)?,
        "read-for-hint" => advise(argument.parse::<Document>()?.knowledge())?,
        "play-followed" => follow(&game.view().to_string(), argument)?,
        "read-followed" => follow(argument, "")?,
        "play-forgiving" => {
            let mut copy = copy.forgiving()?;
            let turn = argument.parse::<GivenMove>()?.play(&mut copy, &[])?;
            format!("{} {} {}", turn.forgiven, turn.events.len(), own(&copy).position())
        }
        "survey-forgiving" => {
            let question = bindings::question("forgiven-hints", Some(0))?;
            let deals = argument.parse::<DealRange>()?;
            let tally = Search::new().analyst().survey(deals, game.rules(), question)?;
            words(PlainTally::new(&tally, question).won_by_hints)
        }
        _ => panic!("`{call}` is no call"),
    })
}

/// An argument at or past the edge of its range, which must mean the same in every language.
fn edge(game: &Game, argument: &str) -> Result<String, Error> {
    let (name, value) = argument.split_once(':').unwrap_or((argument, "0"));
    let number = || value.parse::<i64>().unwrap();
    let limited = || bindings::search(Some(number().unsigned_abs()), None);
    let marked = |why: Option<Interruption>| why.map_or("-", |why| ErrorCode::from(why).name());
    Ok(match name {
        "solve-with-nodes" => {
            words([<&str>::from(PlainVerdict::split(limited().solver().decide(game.position())).0)])
        }
        "hint-with-nodes" => marked(Advice::of(&limited(), |it| it.hint(game)).interruption).into(),
        "rank-with-nodes" => marked(Advice::of(&limited(), |it| it.rate(game)).interruption).into(),
        "hint-with-effort" => {
            words(Advisor::new(bindings::effort_of(number())?).hint(game).map(|hint| hint.mv))
        }
        // The sample of the first move of a ranking at effort 1.
        "rank-sample" => advisor(1).rate(game)[0].safety.sample_size().to_string(),
        // `-` where there is no finish, which is no error.
        "finish" => {
            let moves = optional(Search::new().analyst().finish(game.view()).map_err(Error::from))?;
            moves.map_or("-".into(), words)
        }
        "column" => bindings::column(number().try_into().unwrap_or(0))?.to_string(),
        // The cards, with `+` between them, as the language sorts them.
        "sort" => {
            let mut cards = value.split('+').map(str::parse).collect::<Result<Vec<Card>, _>>()?;
            cards.sort();
            words(cards)
        }
        _ => panic!("`{name}` is no edge"),
    })
}

/// Runs the steps of a script on a new game of these rules. A step is a name and its arguments with
/// `:` between them, and gives a few words or the code of its error. A `-` stands for nothing.
fn session(rules: Rules, script: &str) -> String {
    let mut game = Session::deal(3, rules);
    let answers = script.split(' ').map(|step| {
        session_step(&mut game, &step.split(':').collect::<Vec<_>>())
            .unwrap_or_else(|error| error.code.to_string())
    });
    answers.collect::<Vec<_>>().join(" / ")
}

fn session_step(game: &mut Session, step: &[&str]) -> Result<String, Error> {
    fn or_dash(value: Option<impl ToString>) -> String {
        value.map_or("-".into(), |value| value.to_string())
    }

    let (rules, number) = (game.rules(), |text: &str| text.parse::<u32>().unwrap());
    match *step {
        ["deal", id] => *game = Session::deal(id.parse::<DealId>()?, rules),
        ["graded", seed, grade] => *game = Session::graded(number(seed), rules, grade.parse()?)?,
        ["daily", day, grade] => *game = Session::daily(day.parse()?, rules, grade.parse()?)?,
        ["next", seed] => *game = game.next_game(number(seed))?,
        ["forgive"] => *game = game.clone().forgiving()?,
        ["real"] => game.set_faces(false),
        ["save"] => *game = game.to_string().parse()?,
        ["undo"] => _ = game.undo(),
        ["go", moves] => bindings::go_to(game, number(moves) as usize)?,
        // A `;` stands for a space.
        ["typed", text] => _ = game.play_typed(&text.replace(';', " "))?,
        ["play", mv] => return Ok(mv.parse::<GivenMove>()?.play(game, &[])?.forgiven.to_string()),
        ["kind"] => {
            let (deal, grade, day) = (game.deal_id(), game.grade(), game.day());
            let known = [or_dash(deal), or_dash(grade), or_dash(day), or_dash(game.best_win())];
            return Ok(format!("{} {} {}", words(known), game.is_forgiving(), game.has_faces()));
        }
        ["known", at] => {
            let at = number(at) as usize;
            let known =
                game.knowledge_before(at).ok_or_else(|| bindings::no_such_move(game, at))?;
            return Ok(known.known_cards().len().to_string());
        }
        ["standing"] => return Ok(game.standing().to_string()),
        ["verdict"] => return Ok(game.verdict()?.to_string()),
        ["why-lost"] => return Ok(or_dash(game.why_lost()?.map(|knot| knot.cards()))),
        // At the default effort. Its words are the one way to see faces.
        ["hint"] => {
            let hint = PlainHint::from(game.hint().unwrap()).drawn(game);
            return Ok(format!("{} {}", hint.mv, hint.reason.text));
        }
        _ => panic!("{step:?} is no step"),
    }
    // The moves played and undone, and the hidden cards that are known.
    let known = game.knowledge().known_cards().len();
    Ok(format!("{} {} {known}", game.moves().len(), game.undone().len()))
}

/// The code and the column of each refused step. Then, after a save: the numbers of moves and of
/// undone moves, what is known, and the position of the whole game if there is one.
fn follow(start: &str, script: &str) -> Result<String, Error> {
    let mut game = Session::from(start.parse::<Document>()?.into_followed());
    let mut said = Vec::new();
    for step in script.split_whitespace() {
        match (step, step.strip_prefix("forget:")) {
            ("undo", _) => _ = game.undo(),
            ("redo", _) => _ = game.redo(),
            ("restart", _) => game.restart(),
            (_, Some(card)) => said.push(game.forget(card.parse()?).to_string()),
            _ => {
                if let Err(error) = play(&mut game, step) {
                    let column = error.column.map_or(0, ColumnId::number);
                    said.push(format!("{} {column}", error.code));
                }
            }
        }
    }
    let game: Session = game.to_string().parse()?;
    said.push(format!("{} {} {}", game.moves().len(), game.undone().len(), game.knowledge()));
    said.extend(game.followed().unwrap().to_game().map(|whole| whole.position().to_string()));
    Ok(words(said))
}

/// Deal 3, whose reserve the player sees and takes back.
fn remembering() -> String {
    let start = Game::deal(3, Rules::SCORPION);
    let (whole, reserve) = (start.position(), words(start.position().peek_reserve()));
    let (names, first) = (reserve.replace(' ', ""), &reserve[..2]);
    let partly = start.view().to_string().replace(" XXXXXX ", &format!(" {names} "));
    let script = format!(
        "knowledge, after deal={names}, after deal=KD, play-forgiving deal, play-forgiving 4C, \
         play-forgiving QH, play-forgiving 4C-5C=KD, survey-forgiving 1..20, \
         play-followed deal deal={first} deal=4C 4C-5C=KD QH deal={names} undo 4C deal restart redo, \
         play-followed deal={names} undo forget:{first} forget:KD, read-followed {whole}, \
         read-knowledge {partly}, read-knowledge {whole}, read-knowledge 3, \
         advise {partly}, advise {whole}, read-for-hint {partly}, \
         read-for-hint {whole}, play deal, apply-knowing, restart-and-play 4C, undo, knowledge"
    );
    deal("3", "scorpion", &script)
}

fn hidden(game: &Game) -> Vec<Card> {
    let layout = bindings::layout(game.position());
    layout.columns.into_iter().flat_map(|column| column.face_down).chain(layout.reserve).collect()
}

fn changes(events: Option<Events>, game: &Session) -> Value {
    let kinds = |events: Events| -> Vec<_> {
        plain_events(&events).into_iter().map(|event| event.kind).collect()
    };
    json!({ "events": events.map(kinds), "view": game.view().to_string() })
}

fn deal(id: &str, rules: &str, script: &str) -> String {
    let game = Game::deal(id.parse::<DealId>().unwrap(), rules.parse().unwrap());
    record(&json!({ "deal": id, "rules": rules }), game, script)
}

/// Four runs that lack only their Aces. From one rank to the next, a run goes `stride` suits on.
fn ending(build: BuildRule, stride: usize) -> String {
    const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
    let mut layout = Layout::new(Rules::SCORPION.with_build(build));
    for run in 0..4 {
        for (place, rank) in Rank::ALL.into_iter().rev().enumerate() {
            let column = if rank == Rank::Ace { 4 + run.min(2) } else { run };
            layout.columns[column].face_up.push(Card::new(rank, SUITS[(run + stride * place) % 4]));
        }
    }
    let position = layout.to_position().unwrap();
    let script = "play AC, undo, redo, view, hint 1, play AD, play AH, play AS, play deal";
    record(&json!({ "position": position.to_string() }), Game::from_position(position), script)
}

/// The last run, in two parts.
fn split_run() -> String {
    let position = "3H2HAH/KHQHJHTH9H8H7H6H5H4H/_/_/_/_/_ _ scorpion";
    let game = own(&position.parse().unwrap()).clone();
    record(
        &json!({ "position": position }),
        game,
        "shortest, finish, is-idle KH-3, settle, edge finish, edge hint-with-effort:2000",
    )
}

fn secret() -> String {
    let secret: Vec<u8> = (1..=32).collect();
    let game = game_from_secret(&secret, Rules::WASP_II).unwrap();
    record(&json!({ "secret": secret, "rules": "wasp-ii" }), game, "play deal, undo")
}

fn daily(date: &str, rules: &str, grade: Grade) -> Value {
    let deal = Search::default()
        .analyst()
        .daily(date.parse().unwrap(), rules.parse().unwrap(), grade)
        .unwrap();
    json!({ "date": date, "rules": rules, "grade": grade, "deal": deal.to_string() })
}

#[test]
fn the_recorded_games_are_fresh() {
    let games = [
        deal(
            "3",
            "scorpion",
            "view, undo, grade, solve, hint 0, hint 1, play 6H-7S, play KD, play QH, play 4C-2, \
             play 6H-8H, play nonsense, play 4c on 5c, play 8C, play AH, play 5H, undo, redo, redo",
        ),
        deal("3", "scorpion", "play deal, play deal, solve, fair-review, undo, fair-review"),
        deal("2", "scorpion", "solve, grade, fair-review"),
        deal("pysol:123", "wasp+late-reserve", "view, play deal, solve"),
        deal("3", "scorpion+same-color", "view, play 6H-7S, play 4C-5C, solve, hint 1, grade"),
        deal("3", "scorpion+any-suit", "play 4C, solve, hint 0, grade"),
        deal("3", "scorpion+alternate-color", "play 4C-5C, play 4C, solve, hint 0"),
        ending(BuildRule::SameSuit, 0),
        ending(BuildRule::SameColor, 2),
        ending(BuildRule::AnySuit, 3),
        ending(BuildRule::AlternateColor, 1),
        secret(),
        deal("3", "scorpion+down-4440000", "view, play 4C, solve, hint 1, undo, grade"),
        deal("3", "wasp+down-0002222+no-reserve", "view, play deal, solve, hint 1"),
        deal("3", "scorpion+down-0000000+no-reserve", "view, solve, grade"),
        deal(
            "3",
            "scorpion",
            "resolve 4c on 5c, resolve 6H-7S, tap 8C, tap KD, drop-on 4C, drop-on 8C, is-idle 4C, \
             is-idle QH, preview 4C, preview deal, cautions deal, caution deal, rank, rate, knot, \
             finish, review, next-winnable 5, next-winnable 18446744073709551615, pick 1, \
             survey 1..30, game-from-deck 2, layout, game-from-view, settle, read-view 2, \
             read-view nonsense, notices 2, modifiers, play deal, knot, review, marks, game-at 0, \
             game-at 2, mark-move 0, mark-move 1, mark-move 2, is-rare wasp, is-rare wasp+any-suit",
        ),
        deal("3", "scorpion+down-4440000+no-reserve", "layout, settle, survey 1..10"),
        split_run(),
        remembering(),
        deal(
            "3",
            "scorpion",
            "edge solve-with-nodes:0, edge solve-with-nodes:1, edge hint-with-nodes:0, \
             edge rank-with-nodes:1, edge hint-with-effort:-1, edge hint-with-effort:65536, \
             edge rank-sample, edge finish, edge column:0, edge column:7, edge column:8, \
             edge column:-1, edge sort:KS+2H+AS+TD+KC+AC, edge sort:KS+1S, \
             find-moves 🂡 Ärger: **4c-5c**; then `8♣ on 9♣` in 1-2 days; deal with AH-2H., \
             play deal, undo, edge hint-with-nodes:1",
        ),
        deal(
            "3",
            "scorpion",
            "session graded:1:easy kind next:2 kind, session daily:2027-01-31:easy kind, \
             session deal:19 forgive verdict play:deal kind undo play:KS-5 save kind known:1, \
             session deal:3 play:deal undo play:4C known:1 known:2 save go:0 go:2 hint, \
             session deal:3 typed:4c typed:deal;6S-1 save known:1 standing, \
             session deal:2 verdict why-lost save play:deal known:1, \
             session deal:2 forgive verdict why-lost",
        ),
        deal(
            "3",
            "scorpion+any-suit",
            "session deal:3 kind hint typed:AS-2S typed:4S-1 real kind hint save kind",
        ),
    ];
    let dailies = [
        daily("2027-01-31", "scorpion", Grade::Easy),
        daily("2028-02-29", "scorpion", Grade::Hard),
        daily("2027-01-31", "scorpion+same-color", Grade::Medium),
    ];
    let (games, dailies) = ([&games[..], &as_data()].concat().join(",\n"), lines(&dailies));
    let recorded = format!("{{\"games\": [\n{games}\n], \"daily\": [\n{dailies}\n]}}\n");
    expect_file!["recorded-games.json"].assert_eq(&recorded);
}
