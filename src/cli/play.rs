//! `gomoku play`: a game in the terminal, on the same controller as the window.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use super::console::{Console, Failure};
use super::diagram::{diagram, stone};
use super::game_args::{BoardArgs, colour};
use super::input::{self, Input};
use crate::board::Colour;
use crate::controller::{Command, Controller, Event, Options};
use crate::engine::Level;
use crate::game::{Choice, OpeningRule};
use crate::profile::{NewGame, Opponent, Side};

#[derive(clap::Args)]
pub struct Args {
    /// A friend at the same keyboard, the computer at that level, or a level to match your rating [default: 2]
    #[arg(long, value_name = "human|match|1..10", value_parser = opponent)]
    opponent: Option<(Opponent, Level)>,
    /// Your colour against the computer. Under a swap rule, black places the first stones
    #[arg(long, alias = "color", value_name = "black|white", value_parser = colour)]
    #[arg(default_value = "black")]
    colour: Colour,
    #[command(flatten)]
    board: BoardArgs,
    /// free, swap2, swap, pro, long-pro or balanced
    #[arg(long, value_name = "RULE", default_value = "free")]
    opening: OpeningRule,
    /// Fix the computer's choices
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
}

fn opponent(name: &str) -> Result<(Opponent, Level), &'static str> {
    if name.eq_ignore_ascii_case("human") {
        return Ok((Opponent::Person, NewGame::default().level));
    }
    if name.eq_ignore_ascii_case("match") {
        return Ok((Opponent::MatchMe, NewGame::default().level));
    }
    let level = name.parse().ok().and_then(Level::new);
    Ok((Opponent::Computer, level.ok_or("choose human, match, or a level from 1 to 10")?))
}

impl Args {
    fn choices(&self) -> NewGame {
        let usual = NewGame::default();
        let (opponent, level) = self.opponent.unwrap_or((usual.opponent, usual.level));
        let side = if self.colour == Colour::Black { Side::Black } else { Side::White };
        let BoardArgs { size, rule } = self.board;
        NewGame { opponent, level, side, size, rule, opening: self.opening, clock: None }
    }
}

/// Reads on after the game is over, since it can still be saved or taken back.
pub fn run(args: &Args, data_dir: Option<PathBuf>, console: Console) -> Result<(), Failure> {
    if !args.opening.fits(args.board.size) {
        return Err(Failure::Message(console.language.opening_needs_room(args.opening)));
    }
    console.open_for_typing();
    let apart = Some(args.choices());
    let options =
        Options { apart, seed: args.seed, pace: Duration::ZERO, ..Options::window(data_dir) };
    let mut terminal = Terminal { controller: Controller::new(options, || {}), console };
    terminal.introduce()?;
    terminal.report(true)?;
    let mut source = io::stdin().lock();
    let language = console.language;
    loop {
        terminal.prompt(source.is_terminal());
        let line = input::read_line(&mut source)
            .map_err(|error| Failure::Message(language.cannot_read_input(&error.into())))?;
        let Some(line) = line else { return Ok(()) };
        let size = terminal.controller.game().size();
        match input::parse(&line, size) {
            Input::Command(command) => terminal.obey(command)?,
            Input::Help => console.tell(language.terminal_help()),
            Input::Quit => return Ok(()),
            Input::Blank => {}
            Input::OffBoard => console.tell(&language.off_the_board(&line, size)),
            Input::SaveWithoutFile => console.tell(language.save_needs_a_file()),
            Input::Unreadable => console.tell(&language.unreadable_move(&line)),
        }
    }
}

struct Terminal {
    controller: Controller,
    console: Console,
}

impl Terminal {
    fn introduce(&self) -> Result<(), Failure> {
        let (game, language) = (self.controller.game(), self.console.language);
        self.console.print(&language.rule_line(game.rule(), game.size()))?;
        // Under a swap rule, nobody has a colour yet.
        for colour in Colour::BOTH.into_iter().filter(|_| !game.opening().rule.swaps()) {
            let player = language.player(game.players(), colour);
            self.console.print(&language.seat(colour, stone(colour), &player))?;
        }
        self.console.tell(language.terminal_help());
        Ok(())
    }

    fn prompt(&self, is_typed: bool) {
        let (game, language) = (self.controller.game(), self.console.language);
        let colour = game.position().to_move;
        let prompt = match game.outcome() {
            None if game.offers(Choice::White) => {
                language.how_to_choose(game.offers(Choice::AddTwo)).into()
            }
            None => language.to_move(colour, stone(colour)),
            Some(_) => language.after_the_game().into(),
        };
        // Piped input has no echo to end the line.
        self.console.ask(&format!("{prompt}{}", if is_typed { " > " } else { "\n" }));
    }

    fn obey(&mut self, command: Command) -> Result<(), Failure> {
        let (controller, language) = (&self.controller, self.console.language);
        let objection = match command {
            Command::Undo if !controller.can_undo() => {
                Some(language.cannot_undo(controller.game().can_undo(true)))
            }
            Command::Redo if !controller.can_redo() => Some(language.nothing_to_redo()),
            Command::Play(_) | Command::Hint | Command::Resign if !controller.can_resign() => {
                Some(language.game_is_over())
            }
            Command::Play(_) if !controller.can_play() => {
                Some(language.how_to_choose(controller.game().offers(Choice::AddTwo)))
            }
            Command::Hint if !controller.can_hint() => Some(language.no_hint_in_the_opening()),
            Command::Choose(choice) if !controller.choices().contains(&choice) => {
                Some(language.nothing_to_choose())
            }
            _ => None,
        };
        if let Some(objection) = objection {
            self.console.tell(objection);
            return Ok(());
        }
        let is_hint = command == Command::Hint;
        let is_choice = matches!(command, Command::Choose(_));
        self.controller.send(command);
        self.report(is_choice)?;
        if let Some(hint) = self.controller.hint()
            && is_hint
            && self.controller.hinted_point().is_none()
        {
            self.console.print(&language.reason(hint))?;
            self.console.tell(language.ask_again_for_the_point());
        }
        Ok(())
    }

    /// Waits for the computer, then prints what has happened, with the board if it has changed.
    fn report(&mut self, mut draw_board: bool) -> Result<(), Failure> {
        let (console, language) = (self.console, self.console.language);
        if self.controller.is_thinking() && io::stderr().is_terminal() {
            console.tell(language.computer_thinks());
        }
        self.controller.wait();
        let mut finished = None;
        for event in self.controller.poll() {
            match event {
                Event::Placed(played) => {
                    console.print(&language.played(played))?;
                    draw_board = true;
                }
                Event::Started | Event::Undone | Event::Redone => draw_board = true,
                Event::Refused(point, why) => console.tell(&language.refusal(point, why)),
                Event::Hint(point) => console.print(&language.suggestion(point))?,
                Event::Finished { outcome, change } => finished = Some((outcome, change)),
                Event::Notice(notice) => console.tell(&language.notice(&notice)),
            }
        }
        let game = self.controller.game();
        if draw_board {
            console.print(&format!("\n{}\n", diagram(game.position())))?;
            language.opening_step(game).iter().try_for_each(|step| console.print(step))?;
        }
        if let Some((outcome, change)) = finished {
            console.print(&language.result(outcome, game.players(), game.position()))?;
            if let Some(change) = change {
                console.print(&language.points_after(self.controller.score().points, change))?;
            }
        }
        if game.is_practice() && (draw_board || finished.is_some()) {
            console.print(language.practice())?;
        }
        Ok(())
    }
}
