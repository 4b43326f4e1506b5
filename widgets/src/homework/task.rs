//! A puzzle that takes one answer, of any game, as homework sets it and marking judges it.

use crate::board;
use crate::game::{Game, Input, Puzzle, Reply, Scene, Spot, Verdict};
use crate::html::Node;

/// What a task's board shows. Only a still figure may give away whether an answer is right.
#[derive(Clone, Copy)]
pub enum Showing<'a> {
    /// It takes an answer.
    Open {
        /// The button that last had the focus. It is the tab stop, if it is still there.
        focus: Spot,
        /// The button under the pointer.
        pointer: Option<Spot>,
        /// The answer that a finger has chosen, which may yet be changed.
        chosen: Option<&'a str>,
    },
    /// It has been answered, and keeps its size and its buttons.
    Answered {
        /// As for an open board.
        focus: Spot,
        /// The answer.
        answer: &'a str,
    },
    /// A still figure of the problem.
    Still {
        /// An answer to mark as the one given.
        given: Option<&'a str>,
        /// An answer to mark as right.
        solution: Option<&'a str>,
    },
}

/// A problem, whatever its game. Text is Korean, for the reader.
///
/// An answer is a move as links write it. Any that is passed in is legal, except to [`Task::allows`].
pub trait Task {
    /// The game's name for readers.
    fn title(&self) -> &str;
    /// The position as `data-position` shows it.
    fn notation(&self) -> String;
    /// Whose turn it is in `data-turn`, in a game for two.
    fn turn(&self) -> Option<&'static str>;
    /// The rule and what to find, on a board and on paper.
    fn question(&self) -> String;
    /// How to give an answer.
    fn how(&self) -> &str;
    /// The board.
    fn board(&self, showing: Showing) -> Node;
    /// The button that `key` leads to, if it is an arrow key.
    fn neighbour(&self, from: Spot, key: &str) -> Option<Spot>;
    /// What an input comes to. The task keeps any half-made answer.
    fn input(&mut self, input: Input) -> Reply<String>;
    /// The answer that is typed in full and only waits to be confirmed, if there is one.
    fn typed(&self) -> Option<String>;
    /// Whether an answer is typed key by key, so that any key may change it.
    fn is_typed(&self) -> bool;
    /// Whether `answer` is a legal one, which is quick to tell. It may come from a damaged link.
    fn allows(&self, answer: &str) -> bool;
    /// What `answer` is worth. It is the same on every machine, so that marks agree.
    fn judge(&self, answer: &str) -> Verdict;
    /// The answers known to be right. There is at least one.
    fn solutions(&self) -> Vec<String>;
    /// An answer as a short noun phrase.
    fn name(&self, answer: &str) -> String;
    /// Why one of the [`Task::solutions`] is right.
    fn reason(&self, solution: &str) -> String;
    /// Why a wrong answer is wrong, or nothing.
    fn fault(&self, answer: &str) -> String;
    /// Its line of a printed key.
    #[cfg(feature = "author")]
    fn key_on_paper(&self) -> Node;
}

/// A puzzle, and what the student holds while answering it.
pub struct Asked<G: Game> {
    start: G,
    key: Vec<G::Move>,
    hand: G::Hand,
}

impl<G: Game> Asked<G> {
    pub fn new(Puzzle { start, key }: Puzzle<G>) -> Asked<G> {
        Asked { start, key, hand: G::Hand::default() }
    }

    /// The legal move that is written so, in the one way that it can be written.
    fn read(&self, answer: &str) -> Option<G::Move> {
        self.start.read_move(answer).filter(|&played| self.start.write_move(played) == answer)
    }

    /// A still figure of `position`, or with a `focus` its live board.
    fn scene<'a>(&self, position: &'a G, focus: Option<Spot>) -> Scene<'a, G> {
        let spots = position.spots();
        let entrance = position.entrance().or(spots.first().copied());
        let mut hand = self.hand.clone();
        if focus.is_none() {
            G::release(&mut hand);
        }
        let stop = |focus| entrance.filter(|_| !spots.contains(&focus)).unwrap_or(focus);
        Scene {
            focus: focus.map(stop),
            hand,
            reserve: focus.is_some(),
            is_asking: true,
            ..Scene::still(position, 0)
        }
    }
}

impl<G: Game> Task for Asked<G> {
    fn title(&self) -> &str {
        self.start.title()
    }

    fn notation(&self) -> String {
        self.start.notation()
    }

    fn turn(&self) -> Option<&'static str> {
        self.start.is_for_two().then(|| G::PLAYERS[self.start.mover()])
    }

    fn question(&self) -> String {
        self.start.task()
    }

    fn how(&self) -> &str {
        self.start.how()
    }

    /// In a game for one, an answer is only marked and never made, since that could tell its worth.
    fn board(&self, showing: Showing) -> Node {
        let (start, read) = (&self.start, |answer: Option<&str>| self.read(answer?));
        let scene = match showing {
            Showing::Open { focus, pointer, chosen } => Scene {
                preview: read(chosen).or_else(|| start.preview(&self.hand, pointer?)),
                played: read(chosen).filter(|_| !start.is_for_two()),
                takes_moves: true,
                ..self.scene(start, Some(focus))
            },
            Showing::Answered { focus, answer } => match self.read(answer) {
                Some(played) if start.is_for_two() => {
                    let after = start.play(played);
                    return after.draw(&self.scene(&after, Some(focus)));
                }
                played => Scene { played, ..self.scene(start, Some(focus)) },
            },
            Showing::Still { given, solution } => {
                Scene { played: read(given), hint: read(solution), ..self.scene(start, None) }
            }
        };
        start.draw(&scene)
    }

    fn neighbour(&self, from: Spot, key: &str) -> Option<Spot> {
        self.start.neighbour(from, key)
    }

    fn input(&mut self, input: Input) -> Reply<String> {
        match self.start.input(&mut self.hand, input) {
            Reply::Play(played) => {
                // What was typed stays, to be corrected.
                if !self.is_typed() {
                    G::release(&mut self.hand);
                }
                Reply::Play(self.start.write_move(played))
            }
            Reply::Say(notice) => Reply::Say(notice),
            Reply::Ignored => Reply::Ignored,
        }
    }

    fn typed(&self) -> Option<String> {
        let played = self.start.preview(&self.hand, self.start.confirmer()?)?;
        Some(self.start.write_move(played))
    }

    fn is_typed(&self) -> bool {
        self.start.confirmer().is_some()
    }

    fn allows(&self, answer: &str) -> bool {
        self.read(answer).is_some()
    }

    fn judge(&self, answer: &str) -> Verdict {
        self.read(answer).map_or(Verdict::Wrong, |it| Verdict::of(&self.start, &self.key, it))
    }

    fn solutions(&self) -> Vec<String> {
        self.key.iter().map(|&played| self.start.write_move(played)).collect()
    }

    fn name(&self, answer: &str) -> String {
        self.read(answer).map_or(String::new(), |played| self.start.name(played))
    }

    fn reason(&self, solution: &str) -> String {
        let Some(played) = self.read(solution) else { return String::new() };
        let hint = self.start.solution(played);
        // A game's own hint may lead to another of the right answers.
        match self
            .start
            .ready_judgement(played, &self.start)
            .filter(|_| hint.suggestion != Some(played))
        {
            Some(judgement) => format!("{} {}", self.start.tell(played), judgement.text),
            None => hint.text,
        }
    }

    #[cfg(feature = "author")]
    fn key_on_paper(&self) -> Node {
        use crate::html::el;
        let line = el("span", "").text(&self.start.names(&self.key));
        if self.start.is_solvable() {
            return line;
        }
        // Where not every move is proved, the key may be short, and a teacher needs the reason too.
        let reason = el("small", "").text(&self.start.solution(self.key[0]).text);
        line.text(" 등").child(el("br", "")).child(reason)
    }

    fn fault(&self, answer: &str) -> String {
        self.read(answer).map_or(String::new(), |it| board::fault(&self.start, it, "이 수를 둔 뒤"))
    }
}
