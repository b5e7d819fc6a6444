//! Reviewing a game: its winning chances, a verdict on each move, and the move that decided it.
//!
//! Every position gets a glance, so that verdicts show at once, and then a proper look. After
//! that, each move that seems to cost something is compared with its best alternative, until
//! none is in doubt. This file schedules that work, `findings` keeps its results, and `verdict`
//! judges each move by them.

mod alternatives;
mod findings;
mod job;
mod report;
mod summary;
mod tournament;
mod verdict;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use findings::Findings;
use job::{JobResult, ReviewJob};
pub use report::{Conclusion, Judgement, Review, Verdict};
pub use summary::Praise;

use super::Analyst;
use super::analyst::Effort;
use crate::game::Game;
use crate::task::{Priority, STACK_BYTES};
pub use tournament::OpeningVerdict;

/// Names the engine and the coach that made a review. A stored review of another is made again,
/// so raise the last number with any change to the verdicts or to the fields of [`Review`].
pub const REVIEW_VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/2");

/// Threads. The number is fixed, so that results do not vary.
const LANES: usize = 2;
/// Each report works out every reason anew.
const REPORT_EVERY: Duration = Duration::from_millis(200);

/// All of a game that its review depends on, so that two games with one subject have one review.
pub fn review_subject(game: &Game) -> String {
    let start = game.position_after(0);
    let stones: Vec<_> = start.board.stones().collect();
    let facts = (start.board.size(), game.rule(), game.opening().to_string(), game.outcome());
    json!([facts, stones, start.to_move, game.moves()]).to_string()
}

/// Calls `report` with each better picture, and returns the last.
pub fn review(
    game: &Game,
    priority: Priority,
    stop: &AtomicBool,
    mut report: impl FnMut(&Review),
) -> Review {
    let mut findings = Findings::new(game);
    let mut analysts: [_; LANES] = std::array::from_fn(|_| Analyst::new(stop));
    let mut progress = 0.0;
    let mut reported = Instant::now();
    for round in 0.. {
        let (jobs, share) = match round {
            0 => (findings.assessments(Effort::GLANCE), 0.05),
            1 => (findings.assessments(Effort::NORMAL), 0.55),
            _ => (findings.doubts(), (1.0 - progress) / 2.0),
        };
        if jobs.is_empty() && round > 1 {
            break;
        }
        let step = share / jobs.len() as f32;
        let mut done = 0;
        let sharing = if round < 2 { Sharing::InPairs } else { Sharing::AsTheyCome };
        run(&mut analysts, &jobs, sharing, priority, |index, found| {
            findings.add(index, found);
            progress += step;
            done += 1;
            if done == jobs.len() || reported.elapsed() >= REPORT_EVERY {
                reported = Instant::now();
                report(&Review { progress, ..findings.draft() });
            }
        });
        if analysts[0].is_stopped() {
            return Review { progress, ..findings.draft() };
        }
    }
    let opening = tournament::judge_opening(game, stop);
    match analysts[0].is_stopped() {
        true => Review { progress, ..findings.draft() },
        false => Review { opening, ..findings.finish() },
    }
}

/// How the threads share the jobs. Neither way lets their timing change a result.
#[derive(Clone, Copy)]
enum Sharing {
    /// Each thread gets every second pair, and so both sides' positions. Its searches build on
    /// each other.
    InPairs,
    /// A thread takes the next job when it is free, and starts it with an empty memory.
    AsTheyCome,
}

fn run(
    analysts: &mut [Analyst; LANES],
    jobs: &[ReviewJob],
    sharing: Sharing,
    priority: Priority,
    mut take: impl FnMut(usize, JobResult),
) {
    let taken = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for (lane, analyst) in analysts.iter_mut().enumerate() {
            let sender = sender.clone();
            let work = move || {
                priority.apply();
                let mut own = (1..).zip(jobs).filter(|(count, _)| count / 2 % LANES == lane);
                while let Some(job) = match sharing {
                    Sharing::InPairs => own.next().map(|(_, job)| job),
                    Sharing::AsTheyCome => {
                        analyst.forget();
                        jobs.get(taken.fetch_add(1, Ordering::Relaxed))
                    }
                } {
                    let found = job.run(analyst);
                    if analyst.is_stopped() || sender.send((job.index, found)).is_err() {
                        break;
                    }
                }
            };
            let builder = thread::Builder::new().name("review".into()).stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, work).expect("the system can start a thread");
        }
        drop(sender);
        for (index, found) in results {
            take(index, found);
        }
    });
}
