//! `gomoku-dev`: matches, self-play and tuning. Players never need it. See `docs/engine.md`.

mod coach_bench;
mod fit;
mod matches;
mod openings;
mod parallel;
mod player;
mod puzzles;
mod selfplay;
mod spsa;
mod tally;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::player::{Recipe, load_tables};

/// Tools for measuring and tuning Gomoku's engine
#[derive(Parser)]
#[command(name = "gomoku-dev", version)]
enum Command {
    /// Play two players against each other from balanced openings
    Match(Box<matches::Args>),
    /// Print balanced openings, one to a line
    Openings {
        #[command(flatten)]
        book: matches::Book,
        #[arg(long, default_value_t = 100)]
        count: u64,
    },
    /// Play games to fit the tables to
    Selfplay(selfplay::Args),
    /// Fit the tables to self-play games
    Fit(fit::Args),
    /// Remake the tables from nothing, in rounds of self-play and fitting
    Tables(Remake),
    /// Tune the search's margins by playing games
    Spsa(spsa::Args),
    /// Mine self-play games for puzzles
    Puzzles(puzzles::Args),
    /// Measure reviews and the archive of games
    #[command(subcommand)]
    CoachBench(coach_bench::Args),
}

#[derive(clap::Args)]
struct Remake {
    /// Where to keep the games and each round's tables. A run that was cut short goes on from there
    work: PathBuf,
    #[arg(long, default_value = "assets/tables.bin")]
    out: PathBuf,
    /// The number of games in each round
    #[arg(long, value_delimiter = ',', default_value = "300,1000,3000,8000")]
    games: Vec<u64>,
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1_500)]
    steps: usize,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// The first round plays with tables of zeros. Each fit uses the last two rounds' games.
fn remake(args: &Remake) -> Result<()> {
    std::fs::create_dir_all(&args.work)?;
    let mut player: Recipe = format!("nodes={}", args.nodes).parse()?;
    let (mut tables, mut files) = (fit::Model::new().to_bytes(), Vec::new());
    for (round, &games) in (1..).zip(&args.games) {
        eprintln!("round {round} of {}", args.games.len());
        player.tables = load_tables(&tables)?;
        let (played, fitted) = (
            args.work.join(format!("games-{round}.txt")),
            args.work.join(format!("tables-{round}.bin")),
        );
        files.push(played.clone());
        if !fitted.exists() {
            selfplay::run(&selfplay::Args {
                out: played,
                games,
                player: player.clone(),
                seed: round,
                threads: args.threads,
            })?;
            let games = files[files.len().saturating_sub(2)..].to_vec();
            fit::run(&fit::Args { games, out: fitted.clone(), steps: args.steps })?;
        }
        tables = std::fs::read(fitted)?;
    }
    Ok(std::fs::write(&args.out, tables)?)
}

pub fn run() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Match(args) => matches::run(&args),
        Command::Openings { book, count } => {
            for number in 0..count {
                println!(
                    "{}",
                    book.opening(number).moves.iter().map(ToString::to_string).collect::<String>()
                );
            }
            Ok(())
        }
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::CoachBench(args) => coach_bench::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Tables(args) => remake(&args),
        Command::Spsa(args) => {
            spsa::run(&args);
            Ok(())
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gomoku-dev: {error:#}");
            ExitCode::FAILURE
        }
    }
}
