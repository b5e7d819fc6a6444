//! `gomoku-dev`: matches, self-play and tuning. Players never need it. See `docs/engine.md`.

mod catalogue_bench;
mod coach_bench;
mod files;
mod fit;
mod match_me_bench;
mod matches;
mod opening_bench;
mod parallel;
mod puzzles;
mod recipe;
mod remake;
mod selfplay;
mod speed;
mod spsa;
mod train;

use std::process::ExitCode;

use clap::Parser;

/// Tools for measuring and tuning Gomoku's engine
#[derive(Parser)]
#[command(name = "gomoku-dev", version)]
enum Tool {
    /// Play two players against each other from balanced openings
    Match(Box<matches::MatchArgs>),
    /// Print balanced openings, one to a line
    Openings {
        #[command(flatten)]
        book: matches::Book,
        #[arg(long, default_value_t = 100)]
        count: u64,
    },
    /// Play games for `fit` and `train` to learn from
    Selfplay(selfplay::SelfplayArgs),
    /// Fit the tables to self-play games
    Fit(fit::FitArgs),
    /// Remake the tables from nothing, in rounds of self-play and fitting
    Tables(remake::TablesArgs),
    /// Remake the network from nothing, in rounds of self-play and training
    Network(remake::NetworkArgs),
    /// Time the network on each instruction set that this processor has
    Speed,
    /// Train the network on self-play games
    Train(train::TrainArgs),
    /// Tune the search's margins by playing games
    Spsa(spsa::SpsaArgs),
    /// Mine self-play games for puzzles
    Puzzles(puzzles::PuzzlesArgs),
    /// Measure reviews, and the chances that the coach gives
    #[command(subcommand)]
    CoachBench(coach_bench::CoachBenchArgs),
    /// Time an import of made-up games, and searches among them
    CatalogueBench(catalogue_bench::CatalogueBenchArgs),
    /// Play a level against itself taking the steps of a tournament opening at random
    OpeningBench(opening_bench::OpeningBenchArgs),
    /// Play new players of fixed strength against Match me
    MatchMeBench(match_me_bench::MatchMeBenchArgs),
}

pub fn run() -> ExitCode {
    let outcome = match Tool::parse() {
        Tool::Match(args) => matches::run(&args),
        Tool::Openings { book, count } => {
            (0..count).for_each(|number| println!("{}", book.opening(number)));
            Ok(())
        }
        Tool::Selfplay(args) => selfplay::run(&args),
        Tool::Puzzles(args) => puzzles::run(&args),
        Tool::CoachBench(args) => coach_bench::run(&args),
        Tool::CatalogueBench(args) => catalogue_bench::run(&args),
        Tool::OpeningBench(args) => opening_bench::run(&args),
        Tool::MatchMeBench(args) => {
            match_me_bench::run(&args);
            Ok(())
        }
        Tool::Fit(args) => fit::run(&args),
        Tool::Train(args) => train::run(&args),
        Tool::Tables(args) => remake::tables(&args),
        Tool::Network(args) => remake::network(&args),
        Tool::Speed => speed::run(),
        Tool::Spsa(args) => spsa::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gomoku-dev: {error:#}");
            ExitCode::FAILURE
        }
    }
}
