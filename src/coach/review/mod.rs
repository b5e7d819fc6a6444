//! Reviewing a game: its winning chances, a verdict on each move, and the move that decided it.
//!
//! Every position gets a glance, so that verdicts show at once, and then a proper look. After
//! that, each move that seems to cost something is compared with its best alternative, until
//! none is in doubt. This file schedules that work, and `findings` draws the conclusions.

mod findings;

use std::sync::atomic::AtomicBool;
use std::sync::mpsc;
use std::thread;

use findings::{Findings, Found, Job};
use serde::Serialize;

use super::analyst::Effort;
use super::{Analyst, Drill, Goal, Puzzle, STACK_BYTES, Scene, Sequence};
use crate::board::{Colour, Point};
use crate::game::Game;

/// The losses of winning chance from which a move is an inaccuracy, and a mistake.
pub(super) const INACCURACY: f32 = 0.1;
const MISTAKE: f32 = 0.2;
/// Threads. The number is fixed, and so is each one's share, so that results do not vary.
const LANES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// A stone of the opening rule, which is not judged.
    Opening,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    /// The player had a forced win, and the move lets it go or passes up a five.
    MissedWin,
    /// The move loses by force, and another would not have.
    Losing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub colour: Colour,
    /// `None` is a pass.
    pub played: Option<Point>,
    pub verdict: Verdict,
    pub makes_five: bool,
    /// For an inaccuracy or worse, a move that the solver could not refute.
    pub better: Option<Point>,
    /// A forced win. For a losing move it is the other side's, from the position after the move.
    /// For a missed win it is the player's, from the position before.
    pub line: Option<Sequence>,
    /// The player's chance with the best move, and with this one.
    pub before: f32,
    pub after: f32,
    /// The forced win that the player had before the move.
    win: Option<Vec<Point>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The move with this number, from 1, lost the game.
    Decided(usize),
    /// No move of this side's could have saved it. Without a proof, none was found.
    LostFromStart { loser: Colour, is_proved: bool },
    /// The game is drawn, or the board was still open when it stopped.
    Undecided,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Black's chance after each number of moves from 0, once it has been looked at.
    pub chances: Vec<Option<f32>>,
    /// One for each move. They can change until there is a conclusion.
    pub moves: Vec<Option<Judgement>>,
    /// Comes last, and only if the review was not cut short.
    pub conclusion: Option<Conclusion>,
    /// From 0 to 1.
    pub progress: f32,
}

impl Review {
    /// The judgement of the move with this number, from 1.
    pub fn of_move(&self, number: usize) -> Option<&Judgement> {
        self.moves.get(number.checked_sub(1)?)?.as_ref()
    }

    pub fn decisive(&self) -> Option<usize> {
        if let Some(Conclusion::Decided(number)) = self.conclusion { Some(number) } else { None }
    }

    /// The numbers of the moves that are mistakes or worse.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> + '_ {
        let is_mistake = |it: &Judgement| it.verdict >= Verdict::Mistake;
        (1..=self.moves.len()).filter(move |&number| self.of_move(number).is_some_and(is_mistake))
    }

    /// Playing the move with this number again, if a better one is known.
    pub fn retry(&self, game: &Game, number: usize) -> Option<Drill> {
        let judged = self.of_move(number)?;
        let (goal, solution) = match (&judged.win, judged.verdict) {
            (Some(line), _) => (Goal::Win, line.clone()),
            (None, Verdict::Losing) => (Goal::Hold, vec![judged.better?]),
            (None, _) => (Goal::Reach(judged.before), vec![judged.better?]),
        };
        judged.better.map(|_| Drill::new(before(game, number, judged), goal, solution))
    }

    /// The missed wins and losing moves, as puzzles for the side that made them.
    pub fn puzzles(&self, game: &Game) -> Vec<Puzzle> {
        let puzzle = |number| {
            let judged = self.of_move(number)?;
            let (scene, plies) = (before(game, number, judged), judged.line.as_ref()?.points.len());
            Some(match &judged.win {
                Some(line) => Puzzle::win(scene, line.clone()),
                None => Puzzle::defence(scene, judged.better?, plies),
            })
        };
        self.mistakes().filter_map(puzzle).collect()
    }
}

fn before(game: &Game, number: usize, judged: &Judgement) -> Scene {
    Scene { board: game.position_after(number - 1).board, to_move: judged.colour }
}

/// Calls `report` with each better picture, and returns the last.
pub fn review(game: &Game, stop: &AtomicBool, mut report: impl FnMut(&Review)) -> Review {
    let mut findings = Findings::new(game);
    let mut analysts: [_; LANES] = std::array::from_fn(|_| Analyst::new(stop));
    let mut progress = 0.0;
    for round in 0.. {
        let (jobs, share) = match round {
            0 => (findings.looks(Effort::GLANCE), 0.05),
            1 => (findings.looks(Effort::NORMAL), 0.55),
            _ => (findings.doubts(), (1.0 - progress) / 2.0),
        };
        if jobs.is_empty() && round > 1 {
            break;
        }
        let step = share / jobs.len() as f32;
        run(&mut analysts, &jobs, |found| {
            findings.add(found);
            progress += step;
            report(&Review { progress, ..findings.review(false) });
        });
        if analysts[0].is_stopped() {
            return Review { progress, ..findings.review(false) };
        }
    }
    Review { progress: 1.0, ..findings.review(true) }
}

/// Deals the jobs out in pairs, so that each thread gets both sides' positions.
fn run(analysts: &mut [Analyst; LANES], jobs: &[Job], mut take: impl FnMut(Found)) {
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for (lane, analyst) in analysts.iter_mut().enumerate() {
            let sender = sender.clone();
            let work = move || {
                for (_, job) in (1..).zip(jobs).filter(|(count, _)| count / 2 % LANES == lane) {
                    let found = job.run(analyst);
                    if analyst.is_stopped() || sender.send(found).is_err() {
                        break;
                    }
                }
            };
            let builder = thread::Builder::new().name("review".into()).stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, work).expect("the system can start a thread");
        }
        drop(sender);
        results.into_iter().for_each(&mut take);
    });
}
