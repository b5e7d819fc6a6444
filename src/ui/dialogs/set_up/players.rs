//! Who plays. Other engines are offered only once one has been added.

use eframe::egui::Ui;

use super::{captioned, choice, explain};
use crate::board::Colour;
use crate::engine::Level;
use crate::game::EngineId;
use crate::profile::{NewGame, Opponent, OtherEngine, Side};
use crate::text::window::Phrase;
use crate::text::{Language, printable};
use crate::ui::art;
use crate::ui::theme::Palette;
use crate::ui::widgets::{columns, cut_left, stepper};

/// Every opponent takes the same rows, so that nothing jumps from under the pointer.
pub fn show(ui: &mut Ui, lang: Language, choices: &mut NewGame, engines: &[OtherEngine]) {
    opponent(ui, lang, &mut choices.opponent, engines);
    let engines: Vec<_> = engines.iter().map(|it| (it.id, printable(&it.name))).collect();
    let NewGame { opponent, level: chosen, side: own, opening, .. } = choices;
    let is_friend = *opponent == Opponent::Person;
    ui.add_enabled_ui(!is_friend, |ui| match opponent {
        Opponent::Watch { black, white } => {
            seats(ui, lang, [black, white], &engines);
            let is_ours = black.is_none() || white.is_none();
            level(ui, lang, chosen, (!is_ours).then_some(Phrase::NoPointsAtStake));
        }
        Opponent::Engine(id) => {
            side(ui, lang, own, opening.swaps());
            let name = Phrase::Engine.text(lang);
            let place = captioned(ui, name, 40.0);
            stepper(ui, place, (name, lang), id, &engines);
            explain(ui, 20.0, Phrase::NoPointsAtStake.text(lang), Palette::of(ui).muted);
        }
        _ => {
            side(ui, lang, own, opening.swaps());
            let is_matched = *opponent == Opponent::MatchMe;
            level(ui, lang, chosen, is_matched.then_some(Phrase::LevelFollows));
        }
    });
}

fn opponent(ui: &mut Ui, lang: Language, opponent: &mut Opponent, engines: &[OtherEngine]) {
    let mut kinds = vec![
        (Opponent::Computer, Phrase::Computer.text(lang)),
        (Opponent::MatchMe, lang.match_me()),
        (Opponent::Person, Phrase::Friend.text(lang)),
    ];
    if let Some(&OtherEngine { id, .. }) = engines.first() {
        let (mut engine, mut watch) =
            (Opponent::Engine(id), Opponent::Watch { black: None, white: Some(id) });
        match *opponent {
            Opponent::Engine(_) => engine = *opponent,
            Opponent::Watch { .. } => watch = *opponent,
            _ => {}
        }
        kinds.extend([(engine, Phrase::Engine.text(lang)), (watch, Phrase::Watch.text(lang))]);
    }
    choice(ui, Phrase::Opponent.text(lang), opponent, &kinds);
}

/// Under a rule that `swaps`, the choice is only of who opens.
fn side(ui: &mut Ui, lang: Language, side: &mut Side, swaps: bool) {
    let [black, white] = match swaps {
        true => [Phrase::First, Phrase::Second].map(|name| name.text(lang)),
        false => Colour::BOTH.map(|colour| lang.colour(colour)),
    };
    let either = Phrase::Alternate.text(lang);
    let sides = [(Side::Black, black), (Side::White, white), (Side::Alternate, either)];
    choice(ui, Phrase::YourColour.text(lang), side, &sides);
}

/// `instead` is what to say when there is no level to choose.
fn level(ui: &mut Ui, lang: Language, level: &mut Level, instead: Option<Phrase>) {
    let levels = Level::ALL.map(|level| (level, level.number().to_string()));
    ui.add_enabled_ui(instead.is_none(), |ui| choice(ui, Phrase::Level.text(lang), level, &levels));
    let text = instead.map_or(lang.level(*level), |it| it.text(lang).into());
    explain(ui, 20.0, &text, Palette::of(ui).muted);
}

/// The machine that has each colour. `None` is the computer.
fn seats(
    ui: &mut Ui,
    lang: Language,
    seats: [&mut Option<EngineId>; 2],
    engines: &[(EngineId, String)],
) {
    let mut machines = vec![(None, Phrase::Computer.text(lang).to_owned())];
    machines.extend(engines.iter().map(|(id, name)| (Some(*id), name.clone())));
    let places = columns::<2>(captioned(ui, Phrase::Players.text(lang), 40.0), 12.0);
    for ((colour, seat), mut place) in Colour::BOTH.into_iter().zip(seats).zip(places) {
        art::token(ui.painter(), cut_left(&mut place, 24.0, 6.0).center(), 10.0, colour);
        stepper(ui, place, (lang.colour(colour), lang), seat, &machines);
    }
}
