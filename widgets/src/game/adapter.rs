//! The one way from a game's own traits to the type-erased [`Game`].

use super::advice::{Hint, Outlook};
use super::analysis::{Analysis, Effort, Goal, Knowledge};
use super::caveats::{CAVEATS, Caveats};
use super::marks::{Marks, Scene};
use super::moves::{Move, Press};
use super::outcome::{Outcome, Player, Value};
use super::seam::{Choices, Family, Game, Position};
use super::traits::{Authoring, Coach, Engine, View};
use crate::tree::{Node, el};
use games::{Level, Random, Strength};
use std::rc::Rc;

/// A game for two, with all that a board needs. Whatever has the traits is one.
pub trait Duel: Engine + View + Coach + Authoring {
    /// The game as a whole.
    const FAMILY: Family = Family {
        name: Self::NAME,
        title: Self::TITLE,
        players: Self::PLAYERS,
        sides: Self::SIDES,
        lenses: Self::LENSES,
        how: Self::HOW,
        how_to_edit: Self::HOW_TO_EDIT,
        confirms: Self::CONFIRMS,
        decode: |text| Self::decode(text).map(Self::erased),
        puzzle: |level, random| puzzle::<Self>(None, level, random),
        #[cfg(feature = "author")]
        vocabulary: super::seam::vocabulary::Vocabulary {
            blocks: Self::BLOCKS,
            functions: Self::FUNCTIONS,
        },
    };

    /// This position, as the boards take it.
    fn erased(self) -> Position {
        Rc::new(Adapter(self))
    }
}

impl<G: Engine + View + Coach + Authoring> Duel for G {}

fn puzzle<G: Duel>(like: Option<&G>, level: Level, random: &mut Random) -> (Position, Vec<Move>) {
    let (start, key) = G::puzzle(like, level, random);
    let key = key.into_iter().map(|played| start.code(played)).collect();
    (start.erased(), key)
}

struct Adapter<G>(G);

impl<G: Duel> Adapter<G> {
    fn legal(&self, code: Move) -> G::Move {
        self.0.find(code).expect("a board passes on only the moves that it was offered")
    }
}

impl<G: Duel> Game for Adapter<G> {
    fn family(&self) -> &'static Family {
        &G::FAMILY
    }

    fn notation(&self) -> String {
        self.0.notation()
    }

    fn encode(&self) -> String {
        self.0.encode()
    }

    fn mover(&self) -> Player {
        self.0.mover()
    }

    fn moves(&self) -> Vec<Move> {
        self.0.moves().into_iter().map(|played| self.0.code(played)).collect()
    }

    fn play(&self, played: Move) -> Position {
        self.0.play(self.legal(played)).erased()
    }

    fn has_draws(&self) -> bool {
        G::HAS_DRAWS
    }

    fn signs(&self) -> [&'static str; 3] {
        G::SIGNS
    }

    fn outcome(&self) -> Outcome {
        self.0.outcome()
    }

    fn analyse(&self, goal: Goal, effort: Effort, analysis: &mut Analysis) -> u64 {
        #[cfg(feature = "author")]
        if let Effort::Build(nodes) = effort {
            return self.0.analyse_in_build(goal, nodes, analysis);
        }
        self.0.analyse(goal, effort, analysis)
    }

    fn reply(&self, strength: Strength, analysis: &Analysis, random: &mut Random) -> Option<Move> {
        self.0.choose(strength, analysis, random).map(|played| self.0.code(played))
    }

    fn puzzle_like(&self, level: Level, random: &mut Random) -> (Position, Vec<Move>) {
        puzzle(Some(&self.0), level, random)
    }

    fn aim(&self) -> Value {
        self.0.aim()
    }

    fn grade(&self, played: Move) -> Option<bool> {
        self.0.grade(self.legal(played))
    }

    fn caveats(&self) -> Option<&'static Caveats> {
        if G::SOLVES { None } else { Some(&CAVEATS) }
    }

    fn how_to_confirm(&self) -> &'static str {
        G::HOW_TO_CONFIRM
    }

    fn deal(&self, random: &mut Random) -> Option<Position> {
        self.0.deal(random).map(G::erased)
    }

    fn choices(&self) -> Vec<Choices> {
        let mut rows = Vec::new();
        for (label, starts) in self.0.choices() {
            let mut row = Vec::new();
            for (name, start) in starts {
                row.push((name, start.erased()));
            }
            rows.push((label, row));
        }
        rows
    }

    fn buttons(&self) -> Vec<Move> {
        self.0.buttons()
    }

    fn entrance(&self) -> Option<Move> {
        self.0.entrance()
    }

    fn press(&self, held: Option<Move>, at: Move) -> Press {
        match self.0.press(held, at) {
            Press::Play(played) => Press::Play(self.0.code(played)),
            Press::Hold(notice) => Press::Hold(notice),
            Press::Cancel(notice) => Press::Cancel(notice),
            Press::Illegal => Press::Illegal,
        }
    }

    fn draw_scene(&self, scene: &Scene) -> Node {
        self.0.draw(scene)
    }

    fn scene_panel(&self, scene: &Scene) -> Option<Node> {
        self.0.panel(scene)
    }

    fn editor(&self, marks: &Marks) -> Node {
        self.0.editor(&(*marks).into())
    }

    fn room(&self) -> Option<[u32; 2]> {
        self.0.room()
    }

    #[cfg(feature = "author")]
    fn sketch(&self) -> super::building::Sketch {
        self.0.sketch()
    }

    fn name(&self, played: Move) -> String {
        self.0.name(self.legal(played))
    }

    fn tell(&self, played: Move) -> String {
        self.0.tell(self.legal(played))
    }

    fn refuse(&self, pressed: Move) -> String {
        self.0.refuse(pressed)
    }

    fn goal(&self) -> &'static str {
        self.0.goal()
    }

    fn remark(&self) -> String {
        self.0.remark()
    }

    fn refutation(&self) -> String {
        self.0.refutation()
    }

    fn resistance(&self) -> &'static str {
        self.0.resistance()
    }

    fn advise(&self, Hint { advice, opponent }: Hint) -> String {
        self.0.hint(Hint { advice: advice.map(|played| self.legal(played)), opponent })
    }

    fn explain(&self, suggested: Option<Move>) -> Option<Node> {
        self.0.working(suggested.map(|played| self.legal(played)))
    }

    fn nudges(&self, winning: Move) -> [String; 2] {
        self.0.nudges(self.legal(winning))
    }

    // The rest are the narrower forms of methods above.

    fn winner(&self) -> Option<Player> {
        self.outcome().winner()
    }

    fn solve(&self, goal: Goal, effort: Effort, known: &mut Knowledge) -> u64 {
        let mut analysis = Analysis::from(std::mem::take(known));
        let nodes = self.analyse(goal, effort, &mut analysis);
        *known = analysis.decided;
        nodes
    }

    fn choose(&self, strength: Strength, known: &Knowledge, random: &mut Random) -> Option<Move> {
        self.reply(strength, &known.clone().into(), random)
    }

    fn draw(&self, marks: &Marks) -> Node {
        self.draw_scene(&(*marks).into())
    }

    fn panel(&self, marks: &Marks) -> Option<Node> {
        self.scene_panel(&(*marks).into())
    }

    fn hint(&self, outlook: Outlook) -> String {
        self.advise(Hint::new(outlook.into(), Some(Strength::Perfect)))
    }

    fn working(&self, suggested: Option<Move>) -> Node {
        self.explain(suggested).unwrap_or_else(|| el("div", ""))
    }
}
