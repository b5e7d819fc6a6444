//! The cards that lead a player on: the welcome, a newcomer's tips, and why a game was lost.

use crate::coach::{Lapse, Lesson, Tip};
use crate::controller::{SessionCommand, next_lesson};
use crate::engine::Level;
use crate::game::Player;
use crate::text::{Passage, words};
use crate::ui::action::{Action, Switch};
use crate::ui::screen::Screen;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, TextCard};

/// A player who has ignored the welcome for so many games has no use for it.
const GAMES_TO_ANSWER: usize = 3;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum WelcomePage {
    #[default]
    Rules,
    Strength,
}

/// What a button of the welcome does.
pub enum WelcomeAnswer {
    Turn(WelcomePage),
    Start(Option<Level>),
}

pub fn welcome(
    screen: &Screen,
    page: WelcomePage,
    palette: &Palette,
) -> Option<TextCard<WelcomeAnswer>> {
    let Screen { controller, lang, .. } = *screen;
    let is_new = !controller.settings().welcomed && controller.score().games() < GAMES_TO_ANSWER;
    let game = controller.session.game();
    // The answers choose a level, which is no question for a player who has chosen Match me.
    let is_at_a_level = game.players().computer().is_some_and(|(_, level)| level.is_numbered());
    if !is_new || !is_at_a_level {
        return None;
    }
    let start = |number| WelcomeAnswer::Start(Level::new(number));
    let card = match page {
        WelcomePage::Rules => {
            TextCard::new(Passage::new(words!(lang, "welcome"), words!(lang, "welcome-detail")))
                .button(
                    Button::new(words!(lang, "new-to-the-game")).primary(),
                    WelcomeAnswer::Start(None),
                )
                .button(
                    Button::new(words!(lang, "i-know-the-rules")),
                    WelcomeAnswer::Turn(WelcomePage::Strength),
                )
        }
        WelcomePage::Strength => TextCard::new(Passage::untitled(words!(lang, "how-strong")))
            .button(Button::new(words!(lang, "strength-casual")), start(2))
            .button(Button::new(words!(lang, "strength-good")), start(4))
            .button(Button::new(words!(lang, "strength-club")), start(6)),
    };
    Some(card.stacked().tone(palette.accent))
}

/// While the computer thinks, the plainest tip holds the card's place.
pub fn tip(screen: &Screen, palette: &Palette) -> Option<TextCard<Action>> {
    let Screen { controller, lang, .. } = *screen;
    let game = controller.session.game();
    let is_on = controller.settings().tips && controller.settings().marks;
    let mover = game.players().person().unwrap_or(game.position().to_move);
    if !is_on || game.outcome().is_some() || game.players().of(mover) != Player::Person {
        return None;
    }
    let tip = controller.session.tip().unwrap_or(Tip::Build);
    let tone = match tip {
        Tip::MakeFive | Tip::MakeOpenFour | Tip::MakeDoubleThreat | Tip::Blocked => {
            Some(palette.good)
        }
        Tip::TooLate | Tip::BlockFour(_) | Tip::BlockThree(_) => Some(palette.bad),
        Tip::Build => None,
    };
    let card = TextCard::new(lang.tip(&tip, mover)).tone(tone);
    let hide = Button::new(words!(lang, "hide-tips")).quiet();
    let has_won_before = controller.score().best_beaten().is_some() && !game.moves().is_empty();
    Some(if tone.is_none() && has_won_before {
        card.button(hide, Action::Toggle(Switch::Tips))
    } else {
        card
    })
}

pub fn debrief(screen: &Screen, palette: &Palette) -> Option<TextCard<Action>> {
    let Screen { controller, lang, .. } = *screen;
    let game = controller.session.game();
    let Some(debrief) = controller.reviewer().debrief(game) else {
        let is_coming = controller.reviewer().is_debriefing(game);
        return is_coming.then(|| TextCard::new(Passage::untitled(words!(lang, "debrief-coming"))));
    };
    let number = debrief.number;
    let passage = Passage::new(words!(lang, "debrief", number), lang.reason(&debrief.reason));
    let again = Action::Session(SessionCommand::TryAgain(number));
    let lesson = Action::learn(Lesson::about(Lapse::of(&debrief.reason)));
    Some(
        TextCard::new(passage)
            .tone(palette.accent)
            .button(Button::new(words!(lang, "try-again")).primary(), again)
            .button(Button::new(words!(lang, "learn-this")), lesson),
    )
}

/// A newcomer who has won hears of the next lesson.
pub fn invitation(screen: &Screen) -> Option<TextCard<Action>> {
    let Screen { controller, lang, .. } = *screen;
    let has_won = controller.session.score_change()? > 0;
    let step = next_lesson(controller.training(), controller.next_opponent());
    let lesson = step.filter(|_| has_won && controller.settings().tips)?.lesson;
    let text = words!(lang, "lesson-invitation", title = lang.lesson_title(lesson));
    let button = Button::new(words!(lang, "start-lesson"));
    Some(TextCard::new(Passage::untitled(text)).button(button, Action::learn(lesson)))
}

pub fn hint_cost(screen: &Screen, palette: &Palette) -> TextCard<Action> {
    let lang = screen.lang;
    TextCard::new(Passage::new(words!(lang, "hint-cost"), words!(lang, "hint-cost-detail")))
        .tone(palette.accent)
        .button(
            Button::new(words!(lang, "give-hint")).primary(),
            Action::Session(SessionCommand::Hint),
        )
        .button(Button::new(words!(lang, "not-now")), Action::Session(SessionCommand::PlayOn))
}
