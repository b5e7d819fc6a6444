//! `gomoku-dev match-me-bench`: whether Match me is an even opponent, in real games.

use std::ops::ControlFlow;

use super::parallel;
use crate::board::{Board, Colour, Rule, Size};
use crate::engine::Level;
use crate::engine::position::scramble;
use crate::profile::Rating;
use crate::series::{BareGame, NO_STOP, Pairing, Recipe};

/// The games in which the rating may still be finding the player. As many again are counted.
const SETTLING_GAMES: u64 = 10;
const DRAW_AFTER: usize = 120;

#[derive(clap::Args)]
pub struct MatchMeBenchArgs {
    /// The ratings at which the computer stands in for a player
    #[arg(long, value_delimiter = ',', default_value = "500,1000,1500,2000,2500")]
    strengths: Vec<i32>,
    /// How many new players of each strength there are
    #[arg(long, default_value_t = 20)]
    players: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(args: &MatchMeBenchArgs) {
    for &strength in &args.strengths {
        let mut points = 0.0;
        let career = |player| counted_points(strength, player);
        parallel::run(args.players, args.threads, career, |counted| {
            points += counted;
            ControlFlow::Continue(())
        });
        println!("{strength}: {points} of {}", args.players * SETTLING_GAMES);
    }
}

/// A new player's points in the games that are counted. They start on the empty board, and the
/// player takes each colour in turn.
fn counted_points(strength: i32, player: u64) -> f64 {
    let at = |rating| Recipe { level: Some(Level::rated(rating)), ..Recipe::default() };
    let mut rating = Rating::default();
    let mut points = 0.0;
    for game in 0..2 * SETTLING_GAMES {
        let own = Colour::after(game as usize);
        let opponent = Level::rated(rating.value).rating();
        let sides = Colour::BOTH.map(|colour| at(if colour == own { strength } else { opponent }));
        let seed = scramble(player) ^ game;
        let pairing = Pairing { players: sides.each_ref(), seed, draw_after: DRAW_AFTER };
        let board = Board::new(Size::default(), Rule::Freestyle);
        let played = pairing.play(BareGame { board, moves: Vec::new() }, &NO_STOP, |_| ());
        let result = played.map_or(0.5, |played| played.half_points(own) as f64 / 2.0);
        rating.add_game(opponent, result);
        if game >= SETTLING_GAMES {
            points += result;
        }
    }
    points
}
