//! A game with its settings and moves, and the versioned link that carries them.
//!
//! A page's `data-setup` and a shared link write these fields alike. Links are stored by readers,
//! so a field's meaning never changes within a version.

use crate::game::{Family, Move, Position};
pub use crate::game::{read_moves, write_moves};
use crate::text::number;
use games::Strength;

/// Each opponent: its name in blocks and links, its label, and how it plays.
pub const OPPONENTS: [(&str, &str, Option<Strength>); 4] = [
    ("human", "사람", None),
    ("easy", "쉬움", Some(Strength::Easy)),
    ("medium", "중간", Some(Strength::Medium)),
    ("perfect", "완벽", Some(Strength::Perfect)),
];

/// A start, the settings, and the moves made since.
#[derive(Clone)]
pub struct Setup {
    /// The first position.
    pub start: Position,
    /// Whether a new game deals another start.
    pub deals: bool,
    /// The computer, or none where two people play.
    pub opponent: Option<Strength>,
    /// Whether the computer makes the first move.
    pub computer_first: bool,
    /// The lenses that are on.
    pub lenses: u8,
    /// Legal moves from the start.
    pub moves: Vec<Move>,
}

impl Setup {
    /// A person about to move at `start`.
    pub fn new(start: Position, opponent: Option<Strength>) -> Setup {
        Setup { start, deals: false, opponent, computer_first: false, lenses: 0, moves: Vec::new() }
    }

    /// The start and the position after each move, as far as the moves are legal.
    pub fn line(&self) -> Vec<Position> {
        let (mut line, mut position) = (vec![self.start.clone()], self.start.clone());
        for &played in &self.moves {
            if !position.moves().contains(&played) {
                break;
            }
            position = position.play(played);
            line.push(position.clone());
        }
        line
    }

    /// The fields as text.
    pub fn write(&self) -> String {
        let opponent = OPPONENTS.iter().find(|entry| entry.2 == self.opponent);
        format!(
            "g={}&p={}&o={}&f={}&d={}&l={}&m={}",
            self.start.family().name,
            self.start.encode(),
            opponent.map_or("", |entry| entry.0),
            u8::from(self.computer_first),
            u8::from(self.deals),
            self.lenses,
            write_moves(&self.moves)
        )
    }

    /// Reads what [`Setup::write`] wrote of `family`, unless a field is missing or a move is
    /// illegal.
    pub fn read_as(text: &str, family: &Family) -> Option<Setup> {
        let opponent = field(text, "o")?;
        if field(text, "g")? != family.name {
            return None;
        }
        let setup = Setup {
            start: (family.decode)(field(text, "p")?)?,
            deals: field(text, "d")? == "1",
            opponent: OPPONENTS.iter().find(|entry| entry.0 == opponent)?.2,
            computer_first: field(text, "f")? == "1",
            lenses: number(field(text, "l")?)?,
            moves: read_moves(field(text, "m")?)?,
        };
        (setup.line().len() > setup.moves.len()).then_some(setup)
    }
}

/// What 공유 puts into the address's fragment.
///
/// ```
/// use widgets::setup::Link;
/// assert!(Link::read("v=1&b=0&g=nim&p=3.4").is_none());
/// ```
pub struct Link {
    /// Which of the page's boards was shared, from 0.
    pub board: usize,
    /// The game.
    pub setup: Setup,
    /// The step on show, where the reader was stepping through the moves.
    pub step: Option<usize>,
}

impl Link {
    /// The fragment, less its `#`. It ends in a checksum, so a cut or mistyped link is noticed.
    pub fn write(&self) -> String {
        let step = self.step.map_or(String::new(), |step| format!("&s={step}"));
        seal(self.board, &(self.setup.write() + &step))
    }

    /// Reads a fragment about `family`, unless it is damaged or of a later version.
    pub fn read_as(fragment: &str, family: &Family) -> Option<Link> {
        let fields = unseal(fragment)?;
        let setup = Setup::read_as(fields, family)?;
        let step = field(fields, "s").and_then(number);
        let step = step.map(|step: usize| step.min(setup.moves.len()));
        Some(Link { board: number(field(fields, "b")?)?, setup, step })
    }
}

/// `fields` as a link to board number `board`, with the version and a checksum.
pub fn seal(board: usize, fields: &str) -> String {
    let fields = format!("v=1&b={board}&{fields}");
    format!("{fields}&c={}", checksum(&fields))
}

/// The fields of a link, unless it is damaged or of a later version. What a sentence has left
/// clinging to its end, such as `).` or a particle, is no damage.
pub fn unseal(fragment: &str) -> Option<&str> {
    let (fields, sum) = fragment.rsplit_once('&')?;
    let sum = field(sum, "c")?.split(|mark: char| !mark.is_ascii_alphanumeric()).next()?;
    let is_whole = number(sum) == Some(checksum(fields));
    (is_whole && field(fields, "v")? == "1").then_some(fields)
}

/// The value of `name` among fields written `a=1&b=2`.
pub fn field<'a>(fields: &'a str, name: &str) -> Option<&'a str> {
    fields.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
}

/// The 32-bit FNV-1a hash. Links and seeds rest on it, so it never changes.
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn checksum(fields: &str) -> u32 {
    hash(fields) % 999_983
}
