//! Who plays. Other engines are offered only once one has been added.

use eframe::egui::Ui;

use crate::board::Colour;
use crate::controller::{Controller, Household};
use crate::engine::Level;
use crate::game::{EngineId, PersonId};
use crate::profile::{NewGame, Opponent, OtherEngine, Side};
use crate::text::{Language, printable, words};
use crate::ui::art;
use crate::ui::dialogs::form::{captioned, choice, explain, steps};
use crate::ui::progress::ladder::portrait;
use crate::ui::theme::Palette;
use crate::ui::widgets::{columns, cut_left, stepper};

const NOTE_HEIGHT: f32 = 44.0;

/// Every opponent takes the same rows, so that nothing jumps from under the pointer.
pub fn show(ui: &mut Ui, lang: Language, choices: &mut NewGame, controller: &Controller) {
    let engines = &controller.settings().engines;
    opponent(ui, lang, &mut choices.opponent, engines);
    let engines: Vec<_> = engines.iter().map(|it| (it.id, printable(&it.name))).collect();
    let NewGame { opponent, level: chosen, side: own, opening, guest, .. } = choices;
    match opponent {
        Opponent::Watch { black, white } => {
            seats(ui, lang, [black, white], &engines);
            let is_ours = black.is_none() || white.is_none();
            level(ui, lang, chosen, (!is_ours).then_some(words!(lang, "no-points-at-stake")));
        }
        Opponent::Engine(id) => {
            side(ui, lang, own, opening.swaps());
            steps(ui, lang, &words!(lang, "engine"), id, &engines);
            explain(ui, NOTE_HEIGHT, &words!(lang, "no-points-at-stake"), Palette::of(ui).muted);
        }
        Opponent::Person => {
            side(ui, lang, own, opening.swaps());
            friend(ui, lang, guest, controller.household());
        }
        Opponent::Computer | Opponent::MatchMe => {
            side(ui, lang, own, opening.swaps());
            let is_matched = *opponent == Opponent::MatchMe;
            level(ui, lang, chosen, is_matched.then_some(words!(lang, "level-follows")));
        }
    }
}

fn friend(ui: &mut Ui, lang: Language, guest: &mut Option<PersonId>, household: &Household) {
    let mut friends = vec![(None, words!(lang, "guest-unnamed"))];
    friends.extend(household.others().map(|person| (Some(person.id), lang.person(person))));
    steps(ui, lang, &words!(lang, "guest"), guest, &friends);
    let note = match *guest {
        Some(id) => {
            let tally = lang.tally(household.roster().head_to_head(household.player, id));
            words!(lang, "your-record", tally)
        }
        None if friends.len() > 1 => words!(lang, "guest-choose"),
        None => words!(lang, "guest-explained"),
    };
    explain(ui, NOTE_HEIGHT, &note, Palette::of(ui).muted);
}

fn opponent(ui: &mut Ui, lang: Language, opponent: &mut Opponent, engines: &[OtherEngine]) {
    let mut kinds = vec![
        (Opponent::Computer, words!(lang, "computer")),
        (Opponent::MatchMe, words!(lang, "match-me")),
        (Opponent::Person, words!(lang, "friend")),
    ];
    if let Some(&OtherEngine { id, .. }) = engines.first() {
        let mut engine = Opponent::Engine(id);
        let mut watch = Opponent::Watch { black: None, white: Some(id) };
        match *opponent {
            Opponent::Engine(_) => engine = *opponent,
            Opponent::Watch { .. } => watch = *opponent,
            _ => {}
        }
        kinds.extend([(engine, words!(lang, "engine")), (watch, words!(lang, "watch"))]);
    }
    choice(ui, &words!(lang, "opponent"), opponent, &kinds);
}

/// Under a rule that `swaps`, the choice is only of who opens.
pub fn side(ui: &mut Ui, lang: Language, side: &mut Side, swaps: bool) {
    let [black, white] = match swaps {
        true => [words!(lang, "side-first"), words!(lang, "side-second")],
        false => Colour::BOTH.map(|colour| words!(lang, "colour", colour)),
    };
    let either = words!(lang, "alternate");
    let sides = [(Side::Black, black), (Side::White, white), (Side::Alternate, either)];
    choice(ui, &words!(lang, "your-colour"), side, &sides);
}

/// `instead` is what to say when there is no level to choose.
fn level(ui: &mut Ui, lang: Language, level: &mut Level, instead: Option<String>) {
    let levels = Level::ALL.map(|level| (level, level.number().to_string()));
    let caption = words!(lang, "level");
    if let Some(text) = instead {
        let mut none_of_them = Level::rated(0);
        ui.add_enabled_ui(false, |ui| choice(ui, &caption, &mut none_of_them, &levels));
        return explain(ui, NOTE_HEIGHT, &text, Palette::of(ui).muted);
    }
    choice(ui, &caption, level, &levels);
    let place = captioned(ui, "", NOTE_HEIGHT);
    portrait(ui, place, *level, lang);
}

/// The machine that has each colour. `None` is the computer.
fn seats(
    ui: &mut Ui,
    lang: Language,
    seats: [&mut Option<EngineId>; 2],
    engines: &[(EngineId, String)],
) {
    let mut machines = vec![(None, words!(lang, "computer"))];
    machines.extend(engines.iter().map(|(id, name)| (Some(*id), name.clone())));
    let places = columns::<2>(captioned(ui, &words!(lang, "players"), 40.0), 12.0);
    for ((colour, seat), mut place) in Colour::BOTH.into_iter().zip(seats).zip(places) {
        art::token(ui.painter(), cut_left(&mut place, 24.0, 6.0).center(), 10.0, colour);
        stepper(ui, place, (&words!(lang, "colour", colour), lang), seat, &machines);
    }
}
