//! Tunes all of the search's numbers at once (SPSA): nudge each at random, play the nudged player
//! against its opposite, and move towards the winner.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::matches::{Book, play_pair};
use super::parallel;
use crate::engine::Tuning;
use crate::engine::position::scramble;
use crate::series::Recipe;

#[derive(clap::Args)]
pub struct SpsaArgs {
    /// The player to start from, as for `match`
    player: Recipe,
    #[command(flatten)]
    book: Book,
    #[arg(long, default_value_t = 5_000)]
    pairs: u64,
    /// The part of its step that a number moves for each game of difference, at first
    #[arg(long, default_value_t = 0.04)]
    rate: f64,
    /// Numbers to leave as they are. Games of fixed nodes cannot judge those that save time
    #[arg(long, value_delimiter = ',')]
    keep: Vec<String>,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// The player whose numbers are `offsets` steps from those of `start`.
fn shifted(start: &Recipe, offsets: impl Iterator<Item = f64>) -> Recipe {
    let mut recipe = start.clone();
    for ((_, value, step), offset) in recipe.tuning.knobs().into_iter().zip(offsets) {
        *value = (*value + (offset * f64::from(step)).round() as i32).max(0);
    }
    recipe
}

pub fn run(args: &SpsaArgs) -> Result<()> {
    let names = Vec::from_iter(Tuning::default().knobs().iter().map(|knob| knob.0.to_string()));
    for name in &args.keep {
        ensure!(names.contains(name), "no number is called {name}");
    }
    let offsets = Mutex::new(vec![0.0; names.len()]);
    let lock = || offsets.lock().unwrap_or_else(PoisonError::into_inner);
    let trial = |number: u64| {
        let mut rng = Rng::with_seed(scramble(args.book.seed ^ number << 20));
        let nudge = |name| match args.keep.contains(name) {
            true => 0.0,
            false if rng.bool() => 1.0,
            false => -1.0,
        };
        let nudges: Vec<f64> = names.iter().map(nudge).collect();
        let nudged = |sign: f64| {
            shifted(&args.player, lock().iter().zip(&nudges).map(|(at, nudge)| at + sign * nudge))
        };
        let pair = play_pair([&nudged(1.0), &nudged(-1.0)], &args.book, number);
        (nudges, pair.iter().map(|(half_points, _)| half_points).sum::<usize>() as f64 - 2.0)
    };
    let mut done = 0;
    parallel::run(args.pairs, args.threads, trial, |(nudges, lead)| {
        done += 1;
        let rate = args.rate * (1.0 - 0.8 * done as f64 / args.pairs as f64);
        lock().iter_mut().zip(nudges).for_each(|(at, nudge)| *at += rate * lead * nudge);
        if done % 250 == 0 || done == args.pairs {
            let mut now = shifted(&args.player, lock().iter().copied());
            let knobs = now.tuning.knobs();
            let knobs = knobs.iter().map(|(name, value, _)| format!("{name}={value}"));
            println!("{done} {}", knobs.collect::<Vec<_>>().join(","));
        }
        ControlFlow::Continue(())
    });
    Ok(())
}
