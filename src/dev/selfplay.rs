//! Games against itself, kept one to a line so that files of them can simply be joined.

use std::fmt;
use std::fs::File;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::parallel;
use crate::board::{Board, Colour, Point, Rule, Size};
use crate::engine::cell::Cell;
use crate::engine::position::{EnginePosition, scramble};
use crate::engine::score::{Eval, WON};
use crate::engine::tables::Tables;
use crate::engine::{Engine, Limits};
use crate::series::BareGame;
use crate::series::Recipe;

/// A game this long is called a draw, since its later positions teach little.
const LONGEST_GAME: usize = 120;
/// One move in this many is a lesser one, so that the fit sees the positions a search passes through.
const STRAY_ODDS: u32 = 14;
const OPENING_NODES: u64 = 3_000;

#[derive(clap::Args)]
pub struct SelfplayArgs {
    /// The file to add games to. A run that was cut short goes on where it stopped
    pub out: PathBuf,
    /// How many games the file is to hold
    #[arg(long, default_value_t = 10_000)]
    pub games: u64,
    /// The player, as for `match`
    #[arg(long, default_value = "nodes=800")]
    pub player: Recipe,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[arg(long, default_value_t = 1)]
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SampleMove {
    pub played: Point,
    /// The search's choice and its score. The opening has none, and nor has the only block of a four.
    pub found: Option<(Point, Eval)>,
}

/// Written as `rule size result turn turn …`, each turn being `played` or `played:best:score`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub rule: Rule,
    pub size: Size,
    /// For Black: 1, 0.5 or 0.
    pub result: f32,
    pub turns: Vec<SampleMove>,
}

impl Sample {
    pub fn result_for(&self, colour: Colour) -> f32 {
        if colour == Colour::Black { self.result } else { 1.0 - self.result }
    }

    /// Shows `learn` each position that a search would evaluate, with the index of its turn, its
    /// score, and the moves to rank: the search's choice first, or none if that says nothing.
    pub fn replay(&self, mut learn: impl FnMut(&EnginePosition, usize, Eval, &[Cell])) {
        let board = Board::new(self.size, self.rule);
        let mut position = EnginePosition::new(&board, Colour::Black, &[], &Tables::built_in());
        for (index, turn) in self.turns.iter().enumerate() {
            // The search never evaluates a position that threats settle.
            let is_open = !position.must_block() && position.short_win().is_none();
            if let Some((best, score)) = turn.found.filter(|_| is_open) {
                let mut moves: Vec<Cell> =
                    position.legal(position.candidates()).into_iter().collect();
                match moves.iter().position(|&cell| cell == best.into()) {
                    Some(chosen) if score > -WON => moves[..=chosen].rotate_right(1),
                    _ => moves.clear(),
                }
                learn(&position, index, score, &moves);
            }
            position.play(turn.played.into());
        }
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.rule, self.size, self.result)?;
        self.turns.iter().try_for_each(|SampleMove { played, found }| match found {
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
        let rule = next()?.parse()?;
        let size = next()?.parse()?;
        let result = next()?.parse()?;
        let turn = |word: &str| {
            Ok(match word.split(':').collect::<Vec<_>>()[..] {
                [played, best, score] => SampleMove {
                    played: played.parse()?,
                    found: Some((best.parse()?, score.parse()?)),
                },
                _ => SampleMove { played: word.parse()?, found: None },
            })
        };
        let turns: Vec<SampleMove> = words.map(turn).collect::<Result<_>>()?;
        let mut board = Board::new(size, rule);
        for (number, turn) in turns.iter().enumerate() {
            if let Some((best, _)) = turn.found {
                ensure!(board.is_free(best), "the best move {best} is not an empty point");
            }
            board.place(turn.played, Colour::after(number))?;
        }
        ensure!((0.0..=1.0).contains(&result), "a result lies from 0 to 1");
        Ok(Self { rule, size, result, turns })
    }
}

/// The game on a line of a file, which has its line break unless the writing was cut short.
pub fn parse_line(line: &str) -> Result<Sample> {
    line.strip_suffix('\n').context("the line is cut off; delete it")?.parse()
}

pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let place = |index: usize| format!("{}, line {}", path.display(), index + 1);
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| parse_line(line).with_context(|| place(index))).collect()
}

pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Sample>> {
    Ok(paths.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?.concat())
}

pub fn run(args: &SelfplayArgs) -> Result<()> {
    let file = File::options().append(true).create(true).open(&args.out);
    let mut file = file.with_context(|| args.out.display().to_string())?;
    let first = read(&args.out)?.len() as u64;
    let mut done = first;
    let mut written = Ok(());
    let report = |done| eprintln!("{done} of {} games", args.games);
    report(done);
    let work = |job| play(&args.player, scramble(args.seed) ^ (first + job));
    parallel::run(args.games.saturating_sub(first), args.threads, work, |game| {
        written = file.write_all(format!("{game}\n").as_bytes());
        done += 1;
        if done.is_multiple_of(1000) || done == args.games {
            report(done);
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    Ok(written?)
}

pub fn play(player: &Recipe, seed: u64) -> Sample {
    use Rule::{Caro, Freestyle, Renju, Standard};
    let mut rng = Rng::with_seed(scramble(seed));
    let rules = [Freestyle, Freestyle, Freestyle, Freestyle, Standard, Renju, Renju, Caro];
    let rule = rules[rng.usize(..rules.len())];
    let lines = [15, 15, 15, 15, 20, rng.u8(9..=22)][rng.usize(..6)];
    let size = Size::new(lines).unwrap_or_default();
    let mut engine = player.engine();
    let mut game =
        BareGame::opening(Board::new(size, rule), &mut engine, OPENING_NODES, rng.u64(..));
    let mut turns: Vec<_> =
        game.moves.iter().map(|&played| SampleMove { played, found: None }).collect();
    let limits = Limits { skips_unlikely: true, ..player.limits() };
    while turns.len() < LONGEST_GAME
        && let Some(turn) = choose(&game, &mut engine, &limits, &mut rng)
    {
        turns.push(turn);
        if game.board.would_win(turn.played, game.mover()) {
            return Sample { rule, size, result: f32::from(game.mover() == Colour::Black), turns };
        }
        game.play(turn.played);
    }
    Sample { rule, size, result: 0.5, turns }
}

/// The next move of a game, unless none is legal.
fn choose(
    game: &BareGame,
    engine: &mut Engine,
    limits: &Limits,
    rng: &mut Rng,
) -> Option<SampleMove> {
    let position = EnginePosition::new(&game.board, game.mover(), &[], &Tables::built_in());
    if position.short_win().is_none()
        && let [block] = position.blocks()[..]
    {
        return Some(SampleMove { played: block.point(), found: None });
    }
    let analysis = game.analyse(engine, limits);
    let best = analysis.lines.first()?;
    let mut played = best.moves[0];
    if rng.u32(..STRAY_ODDS) == 0 {
        let seed = rng.u64(..);
        let stray = Limits { depth: Some(1), randomness: 400, seed, ..Limits::default() };
        played = game.analyse(engine, &stray).best().unwrap_or(played);
    }
    Some(SampleMove { played, found: Some((best.moves[0], best.score)) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_follows_from_its_seed_and_reads_back() {
        let recipe: Recipe = "nodes=200".parse().unwrap();
        let games = [5, 6, 5].map(|seed| play(&recipe, seed));
        assert!(games[0] == games[2] && games[0] != games[1]);
        assert_eq!(games[0].to_string().parse::<Sample>().unwrap(), games[0]);
        for turns in ["h8 h8", "h8 h9:h8:0", "h8 h9:t20:0"] {
            assert!(format!("renju 15 1 {turns}").parse::<Sample>().is_err(), "{turns}");
        }
    }

    #[test]
    fn nothing_is_added_to_a_line_that_is_cut_off() {
        let dir = tempfile::tempdir().unwrap();
        let out = dir.path().join("games.txt");
        let text = "caro 15 1 h8\ncaro 15 1 h8 h9:h9:1";
        std::fs::write(&out, text).unwrap();
        let args = SelfplayArgs {
            out,
            games: 3,
            player: "nodes=50".parse().unwrap(),
            seed: 1,
            threads: 1,
        };
        assert!(format!("{:#}", run(&args).unwrap_err()).contains("line 2: the line is cut off"));
        assert_eq!(std::fs::read_to_string(args.out).unwrap(), text);
    }
}
