//! Games against itself, kept one to a line so that files of them can simply be joined.

use std::fmt;
use std::fs::File;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::openings::{Balance, Opening};
use super::parallel;
use super::player::Recipe;
use crate::board::{Board, Colour, Point, Rule, Size};
use crate::engine::position::scramble;
use crate::engine::score::Score;
use crate::engine::{Engine, Limits};

/// A game this long is called a draw, since its later positions teach little.
const LONGEST_GAME: usize = 120;
/// One move in this many is a lesser one, so that the fit sees the positions a search passes through.
const STRAY_ODDS: u32 = 14;

#[derive(clap::Args)]
pub struct Args {
    /// The file to add games to. A run that was cut short goes on where it stopped
    pub out: PathBuf,
    /// How many games the file is to hold
    #[arg(long, default_value_t = 10_000)]
    pub games: u64,
    /// The player, as for `match`
    #[arg(long, default_value = "nodes=3000")]
    pub player: Recipe,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[arg(long, default_value_t = 1)]
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub played: Point,
    /// The search's choice and its score. The opening has none.
    pub found: Option<(Point, Score)>,
}

/// Written as `rule size result turn turn …`, each turn being `played` or `played:best:score`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub rule: Rule,
    pub size: Size,
    /// For Black: 1, 0.5 or 0.
    pub result: f32,
    pub turns: Vec<Turn>,
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.rule, self.size, self.result)?;
        self.turns.iter().try_for_each(|Turn { played, found }| match found {
            Some((best, score)) => write!(f, " {played}:{best}:{score}"),
            None => write!(f, " {played}"),
        })
    }
}

impl FromStr for Sample {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split_whitespace();
        let mut next = || words.next().context("the line is too short");
        let (rule, size, result) = (next()?.parse()?, next()?.parse()?, next()?.parse()?);
        let turn = |word: &str| {
            Ok(match word.split(':').collect::<Vec<_>>()[..] {
                [played, best, score] => {
                    Turn { played: played.parse()?, found: Some((best.parse()?, score.parse()?)) }
                }
                _ => Turn { played: word.parse()?, found: None },
            })
        };
        let turns: Vec<Turn> = words.map(turn).collect::<Result<_>>()?;
        Board::after(size, rule, &turns.iter().map(|turn| turn.played).collect::<Vec<_>>())?;
        for (number, turn) in turns.iter().enumerate() {
            let Some((best, _)) = turn.found else { continue };
            let is_free = size.contains(best) && turns[..number].iter().all(|it| it.played != best);
            ensure!(is_free, "the best move {best} is not an empty point");
        }
        ensure!((0.0..=1.0).contains(&result), "a result lies from 0 to 1");
        Ok(Self { rule, size, result, turns })
    }
}

pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let place = |index: usize| format!("{}, line {}", path.display(), index + 1);
    let game =
        |line: &str| line.strip_suffix('\n').context("the line is cut off; delete it")?.parse();
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| game(line).with_context(|| place(index))).collect()
}

pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Sample>> {
    Ok(paths.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?.concat())
}

pub fn run(args: &Args) -> Result<()> {
    let mut file = File::options()
        .append(true)
        .create(true)
        .open(&args.out)
        .with_context(|| args.out.display().to_string())?;
    let first = read(&args.out)?.len() as u64;
    let (mut done, mut written) = (first, Ok(()));
    let report = |done| eprintln!("{done} of {} games", args.games);
    report(done);
    let hire = || {
        let mut engine = args.player.engine();
        move |job| play(&mut engine, &args.player.limits(), scramble(args.seed) ^ (first + job))
    };
    parallel::run(args.games.saturating_sub(first), args.threads, hire, |game| {
        written = file.write_all(format!("{game}\n").as_bytes());
        done += 1;
        if done % 1000 == 0 || done == args.games {
            report(done);
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    Ok(written?)
}

pub fn play(engine: &mut Engine, limits: &Limits, seed: u64) -> Sample {
    use Rule::{Caro, Freestyle, Renju, Standard};
    let mut rng = Rng::with_seed(scramble(seed));
    let rules = [Freestyle, Freestyle, Freestyle, Freestyle, Standard, Renju, Renju, Caro];
    let rule = rules[rng.usize(..rules.len())];
    let lines = [15, 15, 15, 15, 20, rng.u8(9..=22)][rng.usize(..6)];
    let size = Size::new(lines).unwrap_or_default();
    engine.clear();
    let opening = Opening::balanced(size, rule, Balance::ROUGH, engine, &mut rng);
    let (mut board, mut moves, stop) = (opening.board(), opening.moves, AtomicBool::new(false));
    let turns = moves.iter().map(|&played| Turn { played, found: None }).collect();
    let mut game = Sample { rule, size, result: 0.5, turns };
    while moves.len() < LONGEST_GAME {
        let mover = Colour::after(moves.len());
        let mut search =
            |limits: &Limits| engine.analyse(&board, mover, &moves, limits, &stop, &mut |_| ());
        let Some(line) = search(limits).lines.into_iter().next() else { break };
        let mut played = line.moves[0];
        if rng.u32(..STRAY_ODDS) == 0 {
            let stray =
                Limits { depth: Some(1), whim: 400, seed: rng.u64(..), ..Limits::default() };
            played = search(&stray).best().unwrap_or(played);
        }
        game.turns.push(Turn { played, found: Some((line.moves[0], line.score)) });
        board = board.with(played, mover);
        moves.push(played);
        if board.winning_row(played).is_some() {
            game.result = f32::from(mover == Colour::Black);
            break;
        }
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_follows_from_its_seed_and_reads_back() {
        let recipe: Recipe = "nodes=200".parse().unwrap();
        let mut engine = recipe.engine();
        let games = [5, 6, 5].map(|seed| play(&mut engine, &recipe.limits(), seed));
        assert!(games[0] == games[2] && games[0] != games[1]);
        assert_eq!(games[0].to_string().parse::<Sample>().unwrap(), games[0]);
        for turns in ["h8 h8", "h8 h9:h8:0", "h8 h9:t20:0"] {
            assert!(format!("renju 15 1 {turns}").parse::<Sample>().is_err(), "{turns}");
        }
    }

    #[test]
    fn nothing_is_added_to_a_line_that_is_cut_off() {
        let dir = tempfile::tempdir().unwrap();
        let (out, text) = (dir.path().join("games.txt"), "caro 15 1 h8\ncaro 15 1 h8 h9:h9:1");
        std::fs::write(&out, text).unwrap();
        let args = Args { out, games: 3, player: "nodes=50".parse().unwrap(), seed: 1, threads: 1 };
        assert!(format!("{:#}", run(&args).unwrap_err()).contains("line 2: the line is cut off"));
        assert_eq!(std::fs::read_to_string(args.out).unwrap(), text);
    }
}
