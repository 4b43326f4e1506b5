//! A game with its settings and moves, and the fields in which pages and links carry it.

use crate::game::{Game, Practice, Puzzle};
use crate::link::field;
use games::{Level, Strength};
use itertools::Itertools;

/// Each opponent: its name in blocks and links, its label, and how it plays.
pub const OPPONENTS: [(&str, &str, Option<Strength>); 4] = [
    ("human", "사람", None),
    ("easy", "쉬움", Some(Strength::Easy)),
    ("medium", "중간", Some(Strength::Medium)),
    ("perfect", "완벽", Some(Strength::Perfect)),
];

/// What a link to a game for two adds to its lenses, where the board gives no hints.
const NO_HINTS: u8 = 128;

/// A start, the settings, and the moves made since.
#[derive(Clone)]
pub struct Setup<G: Game> {
    /// The first position.
    pub start: G,
    /// Whether a new game deals another start.
    pub deals: bool,
    /// The computer, or none where two people play, or one.
    pub opponent: Option<Strength>,
    /// Whether the computer makes the first move.
    pub computer_first: bool,
    /// The bits of the lenses that are on.
    pub lenses: u8,
    /// Legal moves from the start.
    pub moves: Vec<G::Move>,
}

impl<G: Game> Setup<G> {
    /// A person about to move at `start`.
    pub fn new(start: G, opponent: Option<Strength>) -> Setup<G> {
        Setup { start, deals: false, opponent, computer_first: false, lenses: 0, moves: Vec::new() }
    }

    /// The start, and the position after each move.
    pub fn line(&self) -> Vec<G> {
        let mut line = vec![self.start.clone()];
        for (ply, &played) in self.moves.iter().enumerate() {
            line.push(line[ply].play(played));
        }
        line
    }
}

/// What 공유 puts into the address.
pub struct Link<G: Game> {
    /// The game.
    pub setup: Setup<G>,
    /// Whether its board gives hints. Only the link to a game for two can say no.
    pub hints: bool,
    /// The step on show, where the reader was stepping through the moves.
    pub step: Option<usize>,
}

impl<G: Game> Link<G> {
    /// Its fields.
    pub fn write(&self) -> String {
        let Setup { start, deals, opponent, computer_first, moves, .. } = &self.setup;
        let mut lenses = self.setup.lenses;
        let mut fields = format!("g={}&p={}", start.game(), start.encode());
        if start.is_for_two() {
            let opponent = OPPONENTS.iter().find(|it| it.2 == *opponent).map_or("", |it| it.0);
            fields += &format!("&o={opponent}&f={}", u8::from(*computer_first));
            lenses |= if self.hints { 0 } else { NO_HINTS };
        }
        let line = self.setup.line();
        let moves = line.iter().zip(moves).map(|(at, &played)| at.write_move(played)).join("-");
        fields += &format!("&d={}&l={lenses}&m={moves}", u8::from(*deals));
        fields + &self.step.map_or(String::new(), |step| format!("&s={step}"))
    }

    /// Reads what [`Link::write`] wrote, unless a field is missing or a move is illegal.
    pub fn read(fields: &str) -> Option<Link<G>> {
        let start =
            G::decode(field(fields, "p")?).filter(|it| field(fields, "g") == Some(it.game()))?;
        let (mut position, mut setup) = (start.clone(), Setup::new(start, None));
        if position.is_for_two() {
            let opponent = field(fields, "o")?;
            setup.opponent = OPPONENTS.iter().find(|known| known.0 == opponent)?.2;
            setup.computer_first = field(fields, "f")? == "1";
        }
        for text in field(fields, "m")?.split('-').filter(|text| !text.is_empty()) {
            let played = position.read_move(text).filter(|_| !position.is_over())?;
            position = position.play(played);
            setup.moves.push(played);
        }
        let lenses: u8 = field(fields, "l")?.parse().ok()?;
        (setup.deals, setup.lenses) = (field(fields, "d")? == "1", lenses & !NO_HINTS);
        let step = field(fields, "s").and_then(|step| step.parse().ok());
        let step = step.map(|step: usize| step.min(setup.moves.len()));
        Some(Link { setup, hints: lenses & NO_HINTS == 0, step })
    }
}

/// What a board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A game to play.
    Play,
    /// A best move to find.
    Puzzle,
    /// A game to step through.
    Game,
}

impl Kind {
    /// Its name in `data-kind`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Kind::Play => "play",
            Kind::Puzzle => "puzzle",
            Kind::Game => "game",
        }
    }
}

/// A board as its author wrote it. The page carries this in `data-setup`.
#[derive(Clone)]
pub struct Config<G: Game> {
    /// What the board is for.
    pub kind: Kind,
    /// Its game.
    pub setup: Setup<G>,
    /// Whether moves can be taken back.
    pub undo: bool,
    /// Whether it gives hints.
    pub hints: bool,
    /// Whether a first tap only previews.
    pub confirm: bool,
    /// A puzzle's right moves.
    pub key: Vec<G::Move>,
    /// The series that a puzzle belongs to.
    pub practice: Option<Practice>,
}

impl<G: Game> Config<G> {
    /// A board of this kind with no options.
    pub fn new(kind: Kind, setup: Setup<G>) -> Config<G> {
        let (key, confirm) = (Vec::new(), G::CONFIRMS);
        Config { kind, setup, undo: true, hints: true, confirm, key, practice: None }
    }

    /// Goes to the puzzle at this place in a series, under the same rule.
    pub fn practise(&mut self, place: Practice) {
        Puzzle { start: self.setup.start, key: self.key } = place.puzzle(&self.setup.start);
        self.practice = Some(place);
    }

    /// The bits of the lenses that the reader may switch on, since a lens may be a hint of a kind.
    pub(super) fn offered_lenses(&self) -> u8 {
        if self.hints { u8::MAX } else { self.setup.lenses | !G::SPOILERS }
    }

    pub(super) fn write(&self) -> String {
        let game = Link { setup: self.setup.clone(), hints: true, step: None }.write();
        let [undo, hints, confirm] = [self.undo, self.hints, self.confirm].map(u8::from);
        let key = self.key.iter().map(|&played| self.setup.start.write_move(played)).join("-");
        let level = self.practice.map_or(0, |practice| practice.level as u8);
        format!("{game}&k={}&u={undo}&h={hints}&t={confirm}&w={key}&e={level}", self.kind.name())
    }

    /// Reads a page's `data-setup`.
    pub fn read(fields: &str) -> Option<Config<G>> {
        let (name, setup) = (field(fields, "k")?, Link::<G>::read(fields)?.setup);
        let key = field(fields, "w")?.split_terminator('-').map(|it| setup.start.read_move(it));
        let level = Level::new(field(fields, "e")?.parse().ok()?);
        Some(Config {
            kind: [Kind::Play, Kind::Puzzle, Kind::Game]
                .into_iter()
                .find(|it| it.name() == name)?,
            undo: field(fields, "u")? == "1",
            hints: field(fields, "h")? == "1",
            confirm: field(fields, "t")? == "1",
            key: key.collect::<Option<_>>()?,
            practice: level.map(|level| Practice::new("1", level)),
            setup,
        })
    }
}
