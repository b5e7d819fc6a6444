//! Matches: each opening is played twice, colours swapped, and judged by the plain rules.

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::openings::{Balance, Opening};
use super::parallel;
use super::player::{Player, Recipe};
use super::tally::{SPRT_BOUND, Tally};
use crate::board::{Colour, Rule, Size};
use crate::engine::position::scramble;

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
    pub fn opening(&self, number: u64) -> Opening {
        let rule = self.rule[number as usize % self.rule.len()];
        let size = self.size[number as usize / self.rule.len() % self.size.len()];
        // Hashed twice, so as not to be the openings that self-play makes from the same seed.
        let mut rng = Rng::with_seed(scramble(scramble(self.seed)) ^ scramble(number));
        let judge: Recipe = "nodes=1".parse().expect("a valid recipe");
        Opening::balanced(size, rule, Balance::FINE, &mut judge.engine(), &mut rng)
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// A player, as key=value pairs joined by commas: nodes, ms, level, threads, tables (a file),
    /// network (a file, or none),
    /// any name in engine/search/tuning.rs, or cmd (a Gomocup program, which also needs ms)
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

/// What happened in some games, apart from who won.
#[derive(Default)]
pub struct Conduct {
    moves: u32,
    /// Moves that took a program longer than its limit. This process's engine thinks up to it.
    late: u32,
    faults: Vec<String>,
}

/// The first player's half points as Black and as White, from the opening with this `number`.
pub fn play_pair(
    recipes: [&Recipe; 2],
    book: &Book,
    number: u64,
    conduct: &mut Conduct,
) -> [usize; 2] {
    let ([first, second], opening) = (recipes, book.opening(number));
    [
        play([first, second], book, &opening, 2 * number, conduct),
        2 - play([second, first], book, &opening, 2 * number + 1, conduct),
    ]
}

/// Black's half points. A crash, a hang or an illegal move loses.
fn play(
    recipes: [&Recipe; 2],
    book: &Book,
    opening: &Opening,
    seed: u64,
    conduct: &mut Conduct,
) -> usize {
    let mut players = recipes.map(|recipe| recipe.start(opening, seed));
    let (mut board, mut moves) = (opening.board(), opening.moves.clone());
    loop {
        let (mover, side) = (Colour::after(moves.len()), moves.len() % 2);
        if moves.len() >= book.draw_after || !board.has_legal_move(mover) {
            return 1;
        }
        let start = Instant::now();
        let chosen = match &mut players[side] {
            Ok(player) => player.choose(&board, &moves),
            Err(error) => Err(anyhow::anyhow!("{error:#}")),
        };
        conduct.moves += 1;
        if let Ok(Player::Program(_)) = players[side] {
            conduct.late +=
                u32::from(recipes[side].time.is_some_and(|time| start.elapsed() > time));
        }
        match chosen.and_then(|point| board.check(point, mover).map(|()| point).context(point)) {
            Ok(point) => {
                board = board.with(point, mover);
                moves.push(point);
                if board.winning_row(point).is_some() {
                    return 2 - 2 * side;
                }
            }
            Err(fault) => {
                let moves: String = moves.iter().map(ToString::to_string).collect();
                conduct
                    .faults
                    .push(format!("{fault:#} ({} {} {moves})", opening.rule, opening.size));
                return 2 * side;
            }
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (mut tally, mut all) = (Tally::default(), Conduct::default());
    let pair = |number| {
        let mut conduct = Conduct::default();
        (play_pair([&args.first, &args.second], &args.book, number, &mut conduct), conduct)
    };
    let ratio = |tally: &Tally| args.sprt.map(|gain| tally.log_likelihood_ratio(gain));
    parallel::run(
        args.pairs,
        args.threads,
        || pair,
        |(pair, conduct)| {
            tally.add(pair);
            all.moves += conduct.moves;
            all.late += conduct.late;
            all.faults.extend(conduct.faults);
            if tally.pairs() % 50 == 0 {
                eprintln!("{tally}");
            }
            match ratio(&tally) {
                Some(ratio) if ratio.abs() >= SPRT_BOUND => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        },
    );
    println!("{tally}; {} moves, {} late, {} faults", all.moves, all.late, all.faults.len());
    if let Some(ratio) = ratio(&tally) {
        let verdict = [
            (ratio >= SPRT_BOUND, "better"),
            (ratio <= -SPRT_BOUND, "no better"),
            (true, "undecided"),
        ];
        println!(
            "SPRT: {} (log-likelihood ratio {ratio:.2})",
            verdict.iter().find(|v| v.0).map_or("", |v| v.1)
        );
    }
    ensure!(all.faults.is_empty(), "faults:\n{}", all.faults.join("\n"));
    Ok(())
}
