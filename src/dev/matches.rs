//! Matches for measuring: many games at once, with a sequential test.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};

use super::parallel;
use crate::board::{Board, Colour, Rule, Size};
use crate::series::{BareGame, MatchResults, NO_STOP, Pairing, PlayedGame, Recipe};

/// The log-likelihood ratio at which a sequential test ends, for errors of 5% either way.
const SPRT_BOUND: f64 = 2.944;

/// Which openings a series of games starts from, and how long they may last.
#[derive(clap::Args)]
pub struct Book {
    /// One or more rules, taken in turn
    #[arg(long, default_value = "freestyle", value_delimiter = ',')]
    rule: Vec<Rule>,
    /// One or more sizes, taken in turn
    #[arg(long, default_value = "15", value_delimiter = ',')]
    size: Vec<Size>,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// A game with this many stones is a draw
    #[arg(long, default_value_t = 200)]
    draw_after: usize,
}

impl Book {
    pub fn opening(&self, number: u64) -> BareGame {
        let rule = self.rule[number as usize % self.rule.len()];
        let size = self.size[number as usize / self.rule.len() % self.size.len()];
        BareGame::of_series(
            Board::new(size, rule),
            &mut Recipe::default().engine(),
            self.seed,
            number,
        )
    }
}

#[derive(clap::Args)]
pub struct MatchArgs {
    /// A player, as key=value pairs joined by commas: nodes, ms, level, rating, threads,
    /// tables (a file), network (a file, or none), any name in engine/search/tuning.rs, or cmd (a
    /// Gomocup program, which also needs ms)
    first: Recipe,
    second: Recipe,
    #[command(flatten)]
    book: Book,
    #[arg(long, default_value_t = 100)]
    pairs: u64,
    /// Stop once it is clear whether the first player is this many Elo better, or no better
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// Games at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// The games from the opening with this `number`, with the first player's half points in each.
pub fn play_pair(
    [first, second]: [&Recipe; 2],
    book: &Book,
    number: u64,
) -> Vec<(usize, PlayedGame)> {
    let opening = book.opening(number);
    let play = |(colour, players): (Colour, _)| {
        let pairing =
            Pairing { players, seed: 2 * number + colour as u64, draw_after: book.draw_after };
        let played = pairing.play(opening.clone(), &NO_STOP, |_| ())?;
        Some((played.half_points(colour), played))
    };
    Colour::BOTH.into_iter().zip([[first, second], [second, first]]).filter_map(play).collect()
}

/// The evidence that the first player is `gain` Elo better rather than equal. The normal
/// approximation needs some games first.
fn log_likelihood_ratio(results: &MatchResults, gain: f64) -> f64 {
    let (mean, variance) = results.mean_and_variance();
    let better = 1.0 / (1.0 + 10_f64.powf(-gain / 400.0));
    if results.games() < 40 {
        return 0.0;
    }
    (better - 0.5) * (2.0 * mean - 0.5 - better) / (2.0 * variance)
}

fn summary(results: &MatchResults) -> String {
    let MatchResults { wins, draws, losses, .. } = results;
    let likely = results.likely_scores();
    let elo = |score: f64| MatchResults::elo(score.clamp(0.001, 0.999)).unwrap_or_default();
    let [low, middle, high] = [*likely.start(), results.score(), *likely.end()].map(elo);
    let percent = 100.0 * results.score();
    format!("{wins}-{draws}-{losses}, {percent:.1}%, {middle:+.0} Elo ({low:+.0} to {high:+.0})")
}

pub fn run(args: &MatchArgs) -> Result<()> {
    let mut results = MatchResults::default();
    let mut late_moves = 0;
    let mut faults = Vec::new();
    let pair = |number| play_pair([&args.first, &args.second], &args.book, number);
    let ratio = |results: &MatchResults| args.sprt.map(|gain| log_likelihood_ratio(results, gain));
    parallel::run(args.pairs, args.threads, pair, |pair| {
        for (half_points, PlayedGame { game, fault, late, .. }) in pair {
            results.add(half_points);
            late_moves += late;
            faults.extend(
                fault.map(|it| {
                    format!("{it:?} ({} {} {game})", game.board.rule(), game.board.size())
                }),
            );
        }
        if results.games() % 100 == 0 {
            eprintln!("{}", summary(&results));
        }
        match ratio(&results) {
            Some(ratio) if ratio.abs() >= SPRT_BOUND => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    });
    println!("{}; {late_moves} late moves, {} faults", summary(&results), faults.len());
    if let Some(ratio) = ratio(&results) {
        let verdict = match ratio {
            SPRT_BOUND.. => "better",
            _ if ratio <= -SPRT_BOUND => "no better",
            _ => "undecided",
        };
        println!("SPRT: {verdict} (log-likelihood ratio {ratio:.2})");
    }
    ensure!(faults.is_empty(), "faults:\n{}", faults.join("\n"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_better_player_passes_the_test_and_an_equal_one_fails_it() {
        let ratio = |games: &[usize]| {
            let mut results = MatchResults::default();
            games.iter().cycle().take(4000).for_each(|&game| results.add(game));
            log_likelihood_ratio(&results, 20.0)
        };
        assert!(ratio(&[2, 2, 2, 0]) > SPRT_BOUND);
        assert!(ratio(&[2, 2, 0, 0, 1, 1, 2, 0]) < -SPRT_BOUND);
    }
}
