//! The panel beside the board: the players or the result, the moves, the buttons and the score.

use eframe::egui::{Rect, Ui, UiBuilder};

use super::guide::{self, WelcomeAnswer, WelcomePage};
use super::player::PlayerCard;
use super::result::{ResultCard, scene};
use super::{advice, friend, score, status};
use crate::board::{Colour, Rule};
use crate::controller::Command;
use crate::controller::SessionCommand;
use crate::game::{Duel, Outcome, Player};
use crate::text::{printable, words};
use crate::ui::action::Action;
use crate::ui::moves::MoveList;
use crate::ui::screen::Screen;
use crate::ui::theme::{CONTROL_RADIUS, Palette, regular};
use crate::ui::way_back;
use crate::ui::widgets::{Button, Icon, Label, button_row, cut_bottom, cut_right, cut_top};

/// The panel's parts. The lower ones never move, so a button stays under the pointer.
pub struct Parts {
    /// The room for the players or the result, and the moves.
    pub upper: Rect,
    /// In a tall window the moves have this room of their own.
    moves: Option<Rect>,
    playing: Rect,
    starting: Rect,
    score: Rect,
    gap: f32,
    /// The height of a player's card.
    card: f32,
}

impl Parts {
    pub fn of(screen: &Screen) -> Self {
        let mut panel = screen.second_column.unwrap_or(screen.panel);
        let gap = screen.gap();
        let (card, button, score) = screen.fit((60.0, 36.0, 92.0), (68.0, 38.0, 108.0));
        let score = cut_bottom(&mut panel, score, gap);
        let starting = cut_bottom(&mut panel, button, 8.0);
        let playing = cut_bottom(&mut panel, button, gap);
        let (upper, moves) =
            if screen.is_tall() { (screen.panel, Some(panel)) } else { (panel, None) };
        Self { upper, moves, playing, starting, score, gap, card }
    }
}

pub struct Panel<'a> {
    pub screen: &'a Screen<'a>,
    pub asks_about_hint: bool,
    /// For how many seconds the computer has been thinking.
    pub thinking: Option<f64>,
    /// The coach has been at work for long enough to say so.
    pub is_coach_slow: bool,
    /// How far a finished game's card has faded in.
    pub result_opacity: f32,
}

impl Panel<'_> {
    pub fn show(&self, ui: &mut Ui, welcome: &mut WelcomePage) -> Vec<Action> {
        let Screen { controller, lang, .. } = *self.screen;
        let game = controller.session.game();
        let Parts { upper: mut rest, moves, playing, starting, score, gap, card } =
            Parts::of(self.screen);

        let mut actions = Vec::new();
        actions.extend(way_back::show(ui, &mut rest, self.screen, |it| {
            matches!(it, Command::Continue(_))
        }));
        let result = game.outcome().filter(|_| self.result_opacity > 0.0);
        if let Some(outcome) = result {
            let debrief = friend::note(self.screen, Palette::of(ui))
                .or_else(|| guide::debrief(self.screen, Palette::of(ui)))
                .or_else(|| guide::invitation(self.screen));
            let needed = debrief.as_ref().map_or(0.0, |card| card.height(ui, rest.width()) + gap);
            let height = (rest.height() * 0.64).clamp(228.0, 300.0).min(rest.height() - needed);
            actions.extend(self.result(ui, cut_top(&mut rest, height.round(), gap), outcome));
            actions.extend(debrief.and_then(|card| card.show_at_top(ui, &mut rest, gap)));
        } else if controller.session.warning().is_none() {
            // The machine sits across the table.
            let first = game.players().person().map_or(Colour::Black, Colour::other);
            actions.extend(self.player(ui, cut_top(&mut rest, card, 8.0), first));
            actions.extend(self.player(ui, cut_top(&mut rest, card, gap), first.other()));
        }
        let palette = Palette::of(ui);
        let hint_cost = self.asks_about_hint.then(|| guide::hint_cost(self.screen, palette));
        let about_friend = friend::note(self.screen, palette).filter(|_| game.outcome().is_none());
        let status = about_friend.or_else(|| status::note(self.screen, palette)).or(hint_cost);
        let session = &controller.session;
        let is_advised =
            session.warning().is_some() || session.hint().is_some() || self.is_coach_slow;
        let is_quiet = result.is_none() && status.is_none() && !is_advised && !game.is_contested();
        let greeting = guide::welcome(self.screen, *welcome, palette).filter(|_| is_quiet);
        let tip = guide::tip(self.screen, palette).filter(|_| is_quiet && greeting.is_none());
        let is_asking =
            status.as_ref().is_some_and(|status| status.has_buttons()) || greeting.is_some();
        let has_switches = result.is_none() && !is_asking && !game.is_contested();
        let switches = has_switches.then(|| cut_bottom(&mut rest, 28.0, 6.0));
        match greeting.and_then(|card| card.show_at_top(ui, &mut rest, gap)) {
            Some(WelcomeAnswer::Turn(page)) => *welcome = page,
            Some(WelcomeAnswer::Start(level)) => actions.push(Action::Welcome(level)),
            None => {}
        }
        if let Some(status) = status.or(tip) {
            let height = status.height(ui, rest.width()).min(rest.height());
            actions.extend(status.show(ui, cut_top(&mut rest, height, gap)));
        }
        actions.extend(advice::note(ui, &mut rest, self.screen, self.is_coach_slow));
        if game.is_practice() && rest.height() >= 30.0 {
            let strip = cut_top(&mut rest, 30.0, gap);
            ui.painter().rect_filled(strip, CONTROL_RADIUS, palette.accent.gamma_multiply(0.16));
            let note = Label::new(words!(lang, "practice"), regular(13.0), palette.accent_text);
            note.centred().announced().show(ui, strip);
        }
        let list = MoveList {
            moves: game.moves(),
            shown: controller.session.shown().moves,
            invitation: if controller.session.can_play() {
                words!(lang, "no-moves")
            } else {
                String::new()
            },
            judged: &[],
            variation_from: usize::MAX,
            // A newcomer has enough to read.
            opening: game
                .renju_opening_of(&game.moves()[..controller.session.shown().moves])
                .filter(|_| !controller.settings().tips),
        };
        actions.extend(list.show(ui, moves.unwrap_or(rest), lang).map(Action::Jump));
        actions.extend(switches.and_then(|place| advice::switches(ui, place, self.screen)));
        actions.extend(match game.duel() {
            Some(_) => self.buttons_between_friends(ui, playing),
            None => self.playing_buttons(ui, playing),
        });
        let is_calm = has_switches
            && game.step().is_none()
            && session.warning().is_none()
            && !controller.settings().tips;
        actions.extend(self.starting_buttons(ui, starting, is_calm));
        actions.extend(score::card(ui, score, controller, lang));
        actions
    }

    fn result(&self, ui: &mut Ui, rect: Rect, outcome: Outcome) -> Option<Action> {
        let Screen { controller, lang, .. } = *self.screen;
        let game = controller.session.game();
        let players = game.players();
        let card = ResultCard {
            key: controller.session.document().key,
            scene: scene(outcome, controller.session.document()),
            title: match players.computer() {
                Some((colour, level)) if outcome.winner == Some(colour) => {
                    words!(lang, "headline-opponent", level)
                }
                None if let Some(winner) = outcome.winner.filter(|_| game.guest().is_some())
                    && let Some(person) = controller.household().seated(game, winner) =>
                {
                    words!(lang, "headline-person", name = lang.person(person))
                }
                None if let Some(winner) =
                    players.friend().filter(|&it| outcome.winner == Some(it)) =>
                {
                    words!(
                        lang,
                        "headline-person",
                        name = lang.friend_name(game.name(winner).unwrap_or_default())
                    )
                }
                _ => lang.headline(outcome, players),
            },
            again: self.another_game(),
            is_likeliest: controller.reviewer().debrief(game).is_none(),
            detail: lang.ending_on(controller.session.game().position()),
            players: lang
                .pairing(controller.session.game())
                .filter(|_| controller.session.score_change().is_none()),
            score: controller
                .session
                .score_change()
                .map(|change| (controller.score().points, change)),
        };
        let mut fading = ui.new_child(UiBuilder::new().max_rect(rect));
        fading.set_opacity(self.result_opacity);
        card.show(&mut fading, rect, lang)
    }

    /// The result's button for the next game: its name, and what it does, if it can be pressed.
    fn another_game(&self) -> (String, Option<Action>) {
        let Screen { controller, lang, .. } = *self.screen;
        match controller.next_rung() {
            Some(level) => (words!(lang, "play-opponent", level), Some(Action::PlayLevel(level))),
            None if controller.session.game().duel().is_some() => {
                let is_open = controller.accepts(&SessionCommand::Rematch.into());
                (
                    words!(lang, "rematch"),
                    is_open.then_some(Action::Session(SessionCommand::Rematch)),
                )
            }
            None => (words!(lang, "play-again"), Some(Action::NewGame)),
        }
    }

    fn player(&self, ui: &mut Ui, rect: Rect, colour: Colour) -> Option<Action> {
        let Screen { controller, lang, .. } = *self.screen;
        let game = controller.session.game();
        let players = game.players();
        let player = players.of(colour);
        let is_you = players.person() == Some(colour);
        let rule = game.opening().rule;
        let has_colour = !rule.swaps() || rule.is_tournament() || game.step().is_none();
        let to_move = game.turn().and_then(|turn| turn.actor) == Some(colour)
            && !controller.session.is_paused()
            && game.duel().is_none_or(Duel::has_begun);
        let won = game.outcome().is_some_and(|outcome| outcome.winner == Some(colour));
        let thinking = self.thinking.filter(|_| to_move);
        let seat = match colour {
            _ if has_colour => words!(lang, "colour", colour),
            _ if colour == game.opening().opener() => words!(lang, "first-player"),
            _ => words!(lang, "second-player"),
        };
        let name = match player {
            Player::Computer(level) => words!(lang, "opponent-name", level),
            Player::Friend => lang.friend_name(game.name(colour).unwrap_or_default()),
            _ if let Some(person) = controller.household().seated(game, colour) => {
                lang.person(person)
            }
            _ if is_you => words!(lang, "you"),
            _ => printable(game.name(colour).unwrap_or(&seat)),
        };
        let detail = match player {
            _ if won => words!(lang, "winner"),
            _ if thinking.is_some() => words!(lang, "thinking"),
            Player::Computer(level) => lang.strength(level),
            Player::Engine(_) => words!(lang, "engine"),
            Player::Person if controller.session.pending_stone().is_some() => {
                words!(lang, "move-pending")
            }
            Player::Person if to_move && is_you => words!(lang, "your-move"),
            Player::Person | Player::Friend if to_move => words!(lang, "to-move"),
            Player::Person if name == seat => words!(lang, "waiting"),
            Player::Person | Player::Friend => seat,
        };
        let standing = match players.computer().filter(|_| is_you) {
            Some(_) if controller.session.is_rated() => lang.rated(controller.score().rating),
            Some(_) if game.has_handicap() => words!(lang, "handicap-unrated"),
            Some(_) if !controller.settings().tips => words!(lang, "unrated"),
            Some(_) | None => String::new(),
        };
        let card = PlayerCard {
            colour,
            has_colour,
            level: if let Player::Computer(level) = player { Some(level) } else { None },
            name,
            standing,
            detail,
            active: to_move || won,
            thinking,
            can_hurry: controller.session.can_hurry(),
            clock: controller.session.clock(colour),
        };
        card.show(ui, rect, lang)
    }

    fn playing_buttons(&self, ui: &Ui, mut rect: Rect) -> Option<Action> {
        let Screen { controller, lang, .. } = *self.screen;
        let obstacle = controller.session.undo_obstacle(controller.settings().undo_limit());
        let undo = Button::new(words!(lang, "undo")).icon(Icon::Undo);
        let redo = Button::new(words!(lang, "redo")).icon(Icon::Redo);
        let hint = Button::new(words!(lang, "hint")).icon(Icon::Bulb);
        let buttons = [
            (
                undo.disabled_because(obstacle.map(|it| lang.undo_obstacle(it))),
                SessionCommand::Undo,
            ),
            (redo.enabled(controller.accepts(&SessionCommand::Redo.into())), SessionCommand::Redo),
            (hint.enabled(controller.session.can_hint()), SessionCommand::Hint),
        ];
        let pause = controller.session.can_pause().then(|| cut_right(&mut rect, 38.0, 8.0));
        let action = button_row(ui, rect, buttons.into()).map(Action::Session);
        let button = Button::symbol(Icon::Pause, words!(lang, "pause-game"));
        let button = button.enabled(!controller.session.is_paused());
        let is_pressed = pause.is_some_and(|place| button.show(ui, place).clicked());
        action.or(is_pressed.then_some(Action::PauseGame))
    }

    fn buttons_between_friends(&self, ui: &Ui, rect: Rect) -> Option<Action> {
        let Screen { controller, lang, .. } = *self.screen;
        let mut buttons = vec![
            (Button::new(words!(lang, "ask-take-back")).icon(Icon::Undo), SessionCommand::Undo),
            (Button::new(words!(lang, "offer-draw-short")), SessionCommand::OfferDraw),
        ];
        if controller.session.game().rule() == Rule::Renju {
            buttons.push((Button::new(words!(lang, "pass-move")), SessionCommand::Pass));
        }
        let enable = |(button, command): (Button, SessionCommand)| {
            (button.enabled(controller.accepts(&command.into())), command)
        };
        button_row(ui, rect, buttons.into_iter().map(enable).collect()).map(Action::Session)
    }

    /// New game has the accent unless a likelier button is on screen.
    fn starting_buttons(&self, ui: &Ui, rect: Rect, accented: bool) -> Option<Action> {
        let Screen { controller, lang, .. } = *self.screen;
        let new = Button::new(words!(lang, "new-game"));
        let resign = Button::new(words!(lang, "resign")).icon(Icon::Flag);
        let buttons = vec![
            (new.primary_if(accented), Action::NewGame),
            (Button::new(words!(lang, "set-up")), Action::AskSetUp),
            (resign.enabled(controller.accepts(&SessionCommand::Resign.into())), Action::AskResign),
        ];
        button_row(ui, rect, buttons)
    }
}
