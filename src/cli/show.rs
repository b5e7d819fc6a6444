//! `gomoku show`: the board and the facts of a game or a position.

use serde_json::{Value, json};

use super::console::{Console, Failure};
use super::diagram::{diagram, stone};
use super::game_args::GameArgs;
use crate::board::{Colour, Point};
use crate::game::{Game, Players};
use crate::text::{Language, printable};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    let game = args.game.load(console)?;
    console.print(&if args.json {
        as_json(&game).to_string()
    } else {
        as_text(&game, console.language)
    })
}

fn as_json(game: &Game) -> Value {
    let position = game.position();
    let stones = |colour| -> Vec<Point> {
        position.board.stones().filter(|stone| stone.1 == colour).map(|stone| stone.0).collect()
    };
    let moves = game.moves().iter().map(|it| it.point.map_or(json!("pass"), |point| json!(point)));
    json!({
        "size": game.size(),
        "rule": game.rule(),
        "moves": moves.collect::<Value>(),
        "winner": game.outcome().map(|it| it.winner.map_or(json!("draw"), |colour| json!(colour))),
        "forbidden": position.forbidden.iter().map(|it| json!(it.0)).collect::<Value>(),
        "to_move": game.outcome().is_none().then_some(position.to_move),
        "winning_row": position.winning_row,
        "black": stones(Colour::Black),
        "white": stones(Colour::White),
        "names": { "black": game.name(Colour::Black), "white": game.name(Colour::White) },
    })
}

fn as_text(game: &Game, language: Language) -> String {
    let position = game.position();
    let mut lines = vec![language.rule_line(game.rule(), game.size())];
    lines.extend(Colour::BOTH.into_iter().filter_map(|colour| {
        Some(language.seat(colour, stone(colour), &printable(game.name(colour)?)))
    }));
    lines.push(format!("\n{}\n", diagram(position)));
    if !game.moves().is_empty() {
        lines.push(language.moves_line(game.moves()));
    }
    if !position.forbidden.is_empty() {
        lines.push(language.forbidden_line(&position.forbidden));
    }
    lines.push(match game.outcome() {
        // The reader need not be the one who played, so the winner is named by colour.
        Some(outcome) => language.result(outcome, Players::default()),
        None => language.to_move(position.to_move, stone(position.to_move)),
    });
    lines.join("\n")
}
