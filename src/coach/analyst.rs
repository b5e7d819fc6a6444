//! The search and the solver together: how a position stands, and which move holds it.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Scene;
use crate::board::Point;
use crate::engine::score::{self, Eval};
use crate::engine::solver::{Attack, Budget, Defences, Solver, SolverVerdict};
use crate::engine::{Analysis, DEFAULT_TABLE_BYTES, Engine, Limits, Variation};

/// At or below this chance a position is as good as lost.
pub(super) const HOPELESS: f32 = 0.02;
/// Below this chance a move may lose to a win that was not found, so it is not said to hold.
const TENABLE: f32 = 0.06;
/// A review offers no move with less, since a long proof refutes many of those.
pub(super) const SAFE: f32 = 0.15;
/// A move that leaves less than this chance gets a thorough look before it is offered.
const SUSPECT: f32 = 0.3;
/// From this chance up a move is not said to let a win go, even without a proof.
pub(super) const WINNING: f32 = 0.95;
/// The loss of winning chance from which a move is an inaccuracy.
pub(super) const INACCURACY: f32 = 0.1;
/// The loss of winning chance from which a move is a mistake.
pub(super) const MISTAKE: f32 = 0.2;
/// From this chance up, a win may be near enough to prove, quiet moves and all.
const PROMISING: f32 = 0.9;
/// The nodes for finding a shorter win than one that is known.
const SHORTENING_NODES: u64 = 300_000;
/// The nodes for a quick look at what the other side threatens.
const THREAT_NODES: u64 = 30_000;
/// No win of this many plies or fewer is worth shortening.
const SHORT_WIN: usize = 3;
/// The solver's half of the test of a move: for a win by threes and fours, and then for any.
const TEST_NODES: [(Attack, u64); 2] = [(Attack::Threes, 900_000), (Attack::Any, 500_000)];
/// Room for the longest search of a review. Reviews start unasked, and so are to take little memory.
const SMALL_TABLE_BYTES: usize = 2 << 20;
/// How many of the search's best moves are tried as a defence.
const CANDIDATES: usize = 5;

/// Nodes for one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    search: u64,
    /// For a win by threes and fours.
    proof: u64,
    /// For a win that needs quiet moves, where the search expects one.
    quiet_proof: u64,
    /// Whether later play has shown a win to be likely. The solver then tries whatever the search
    /// says, and goes on to a shorter win, since it would cost as much to find this one again.
    expects_win: bool,
}

impl Effort {
    pub const GLANCE: Self = Self::new(3_000, 1_000, 0);
    pub const NORMAL: Self = Self::new(50_000, 15_000, 60_000);
    /// For a move that a review may offer.
    pub const CHECK: Self = Self::new(100_000, 30_000, 100_000);
    pub const THOROUGH: Self = Self::new(250_000, 100_000, 800_000);
    /// The search's half of the test of a move that is to be said to hold.
    pub const TEST: Self = Self::new(900_000, 0, 0);
    /// For the position after the point of no return.
    pub const DECIDING: Self = Self { expects_win: true, ..Self::new(100_000, 100_000, 4_000_000) };
    /// For one question that the player waits for.
    pub const UTMOST: Self = Self::new(250_000, 1_000_000, 5_000_000);

    const fn new(search: u64, proof: u64, quiet_proof: u64) -> Self {
        Self { search, proof, quiet_proof, expects_win: false }
    }

    fn budget(self, nodes: u64) -> Budget {
        Budget { shorten: self.expects_win, ..budget(nodes) }
    }
}

/// What the solver showed about the side to move, with the moves up to the five.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Proof {
    Wins(Vec<Point>),
    Loses(Vec<Point>),
}

/// How a position stands for the side to move.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Assessment {
    /// Exactly 0 or 1 only with a proof.
    pub chance: f32,
    pub best: Option<Point>,
    pub proof: Option<Proof>,
}

impl Assessment {
    pub const DRAWN: Self = Self { chance: 0.5, best: None, proof: None };

    pub fn proved(proof: Proof) -> Self {
        let (chance, line) = match &proof {
            Proof::Wins(line) => (1.0, line),
            Proof::Loses(line) => (0.0, line),
        };
        Self { chance, best: line.first().copied(), proof: Some(proof) }
    }

    pub fn win(&self) -> Option<&Vec<Point>> {
        if let Some(Proof::Wins(line)) = &self.proof { Some(line) } else { None }
    }
}

/// A move, and the chance that it leaves its player after both the search and the solver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Alternative {
    pub point: Point,
    pub chance: f32,
}

impl Alternative {
    pub fn holds(self) -> bool {
        self.chance >= TENABLE
    }
}

/// A search's score as a chance. It stops short of certainty, which only a proof gives.
pub(super) fn estimate(score: Eval) -> f32 {
    score::chance(score).clamp(0.01, 0.99)
}

/// Once `stop` is set, its answers come at once and mean nothing.
pub struct Analyst<'a> {
    engine: Engine,
    solver: Solver,
    stop: &'a AtomicBool,
}

impl<'a> Analyst<'a> {
    pub fn new(stop: &'a AtomicBool) -> Self {
        Self { engine: Engine::new(), solver: Solver::new(), stop }
    }

    /// Makes its next answer independent of its earlier ones.
    pub(super) fn forget(&mut self) {
        self.engine.clear();
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub(super) fn analyse(
        &mut self,
        scene: &Scene,
        limits: &Limits,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let is_small = limits.nodes.is_some_and(|nodes| nodes <= Effort::TEST.search);
        self.engine.resize(if is_small { SMALL_TABLE_BYTES } else { DEFAULT_TABLE_BYTES });
        self.engine.analyse(&scene.board, scene.to_move, &[], limits, self.stop, report)
    }

    fn lines(&mut self, scene: &Scene, nodes: u64, lines: usize) -> Vec<Variation> {
        let limits = Limits { nodes: Some(nodes), lines, ..Limits::default() };
        self.analyse(scene, &limits, &mut |_| ()).lines
    }

    /// Whether the side to move wins by force, with a short line if it does.
    pub fn solve(&mut self, scene: &Scene, attack: Attack, nodes: u64) -> SolverVerdict {
        let budget = Budget { shorten: true, ..budget(nodes) };
        self.solver.solve(&scene.board, scene.to_move, attack, &budget, self.stop).verdict
    }

    /// A short win by threes and fours for the side to move.
    pub fn win(&mut self, scene: &Scene, nodes: u64) -> Option<Vec<Point>> {
        self.solve(scene, Attack::Threes, nodes).line()
    }

    /// The other side's win by threes and fours if the side to move passes, at a quick look.
    pub(super) fn threat(&mut self, scene: &Scene) -> Option<Vec<Point>> {
        self.win(&scene.passed(), THREAT_NODES)
    }

    /// The shortest win that can be found for the side to move, which wins by `known`.
    pub(super) fn shortest(&mut self, scene: &Scene, known: &[Point]) -> Vec<Point> {
        self.shortest_within(scene, known, SHORTENING_NODES)
    }

    pub(super) fn shortest_within(
        &mut self,
        scene: &Scene,
        known: &[Point],
        nodes: u64,
    ) -> Vec<Point> {
        if known.len() <= SHORT_WIN {
            return known.to_vec();
        }
        let found = self.solve(scene, Attack::Any, nodes).line();
        found.filter(|line| line.len() <= known.len()).unwrap_or_else(|| known.to_vec())
    }

    /// How the side to move loses by force, from its most stubborn defence on.
    pub fn loss(&mut self, scene: &Scene, attack: Attack, nodes: u64) -> Option<Vec<Point>> {
        let budget = Budget { shorten: true, ..budget(nodes) };
        self.solver.refute(&scene.board, scene.to_move, attack, &budget, self.stop).verdict.line()
    }

    /// The other side's win by threes and fours after a pass, and the moves that prevent it.
    pub(super) fn defences(&mut self, scene: &Scene, nodes: u64) -> Defences {
        let budget = Budget { shorten: true, ..budget(nodes) };
        self.solver.defend(&scene.board, scene.to_move, Attack::Threes, &budget, self.stop)
    }

    /// The search says where a proof is likely, and the solver spends most there. A win is the
    /// first that was found, so one that is to be shown goes through `shortest`.
    pub(super) fn assess(&mut self, scene: &Scene, effort: Effort) -> Assessment {
        let Some(best) = self.lines(scene, effort.search, 1).pop() else {
            return Assessment::DRAWN;
        };
        let chance = estimate(best.score);
        let mut win = self.any_win(scene, Attack::Threes, &effort.budget(effort.proof));
        let is_promising = chance >= PROMISING || effort.expects_win;
        if win.is_none() && is_promising && effort.quiet_proof > 0 {
            win = self.any_win(scene, Attack::Any, &effort.budget(effort.quiet_proof));
        }
        let mut proof = win.map(Proof::Wins);
        if proof.is_none() && chance <= HOPELESS {
            proof = self.loss(scene, Attack::Threes, 2 * effort.proof).map(Proof::Loses);
        }
        let estimated = Assessment { chance, best: Some(best.moves[0]), proof: None };
        proof.map_or(estimated, Assessment::proved)
    }

    fn any_win(&mut self, scene: &Scene, attack: Attack, budget: &Budget) -> Option<Vec<Point>> {
        let Scene { board, to_move } = scene;
        self.solver.solve(board, *to_move, attack, budget, self.stop).verdict.line()
    }

    /// The shortest win that can be found for the side to move, if `assessment` has one.
    pub(super) fn win_to_show(
        &mut self,
        scene: &Scene,
        assessment: &Assessment,
    ) -> Option<Vec<Point>> {
        Some(self.shortest(scene, assessment.win()?))
    }

    /// How the other side stands once `point` is played.
    pub(super) fn assess_after(
        &mut self,
        scene: &Scene,
        point: Point,
        effort: Effort,
    ) -> Assessment {
        if scene.makes_five(point) {
            return Assessment::proved(Proof::Loses(Vec::new()));
        }
        self.assess(&scene.after(point), effort)
    }

    /// Whether `point` holds against both the search and the solver, as a drill judges it.
    #[cfg(feature = "dev-tools")]
    pub fn holds(&mut self, scene: &Scene, point: Point) -> bool {
        Alternative { point, chance: self.chance_after(scene, point, Effort::THOROUGH) }.holds()
    }

    /// Whether the solver proves, with no help from a search's estimate, that `point` loses.
    pub(super) fn refutes(&mut self, scene: &Scene, point: Point) -> bool {
        let after = scene.after(point);
        let wins = |(attack, nodes)| self.any_win(&after, attack, &budget(nodes)).is_some();
        !scene.makes_five(point) && TEST_NODES.into_iter().any(wins)
    }

    /// The search's best few moves but `except`, with its estimates.
    pub(super) fn proposals(&mut self, scene: &Scene, except: Option<Point>) -> Vec<Alternative> {
        let lines = self.lines(scene, 2 * Effort::NORMAL.search, CANDIDATES).into_iter();
        let open = lines.filter(|line| line.score > -score::WON && Some(line.moves[0]) != except);
        open.map(|line| Alternative { point: line.moves[0], chance: estimate(line.score) })
            .collect()
    }

    /// The best move but `except` that is not proved to lose.
    pub(super) fn alternative(
        &mut self,
        scene: &Scene,
        except: Option<Point>,
    ) -> Option<Alternative> {
        let mut best: Option<Alternative> = None;
        for Alternative { point, chance: estimate } in self.proposals(scene, except) {
            let is_no_better = best.is_some_and(|best| {
                best.chance + if best.holds() { INACCURACY } else { 0.0 } >= estimate
            });
            if is_no_better || self.is_stopped() {
                break;
            }
            let chance = self.chance_after(scene, point, Effort::NORMAL);
            if chance > best.map_or(0.0, |best| best.chance) {
                best = Some(Alternative { point, chance });
            }
        }
        best
    }

    /// The player's chance after `point`. A move that only just holds is looked at again.
    fn chance_after(&mut self, scene: &Scene, point: Point, effort: Effort) -> f32 {
        let chance = 1.0 - self.assess_after(scene, point, effort).chance;
        if effort < Effort::THOROUGH && (TENABLE..SUSPECT).contains(&chance) {
            return 1.0 - self.assess_after(scene, point, Effort::THOROUGH).chance;
        }
        chance
    }
}

fn budget(nodes: u64) -> Budget {
    Budget { nodes: Some(nodes), ..Budget::default() }
}
