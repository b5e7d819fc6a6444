//! From the player's choices to a new game.

use super::Options;
use crate::board::Colour;
use crate::game::{Clocks, Game, History, Note, Opening, Player, Players, Record, Tree};
use crate::profile::{NewGame, Opponent, Profile, Settings, Side};

/// Sets up a game, and keeps the choices for next time.
pub(super) fn new_game(
    choices: NewGame,
    profile: &mut Profile,
    options: &Options,
    rng: &mut fastrand::Rng,
) -> Game {
    let mut settings = Settings { new_game: choices, ..profile.settings().clone() };
    let computer = Player::Computer(choices.level);
    let mut against = |machine| {
        let person = match choices.side {
            Side::Black => Colour::Black,
            Side::White => Colour::White,
            Side::Alternate => settings.last_colour.map_or(Colour::Black, Colour::other),
        };
        settings.last_colour = Some(person);
        Players::default().with(person.other(), machine)
    };
    let players = match choices.opponent {
        Opponent::Person => Players::default(),
        Opponent::Computer => against(computer),
        Opponent::MatchMe => against(Player::Computer(profile.score().rating.matching_level(rng))),
        Opponent::Engine(id) => against(Player::Engine(id)),
        Opponent::Watch { black, white } => Players::default()
            .with(Colour::Black, black.map_or(computer, Player::Engine))
            .with(Colour::White, white.map_or(computer, Player::Engine)),
    };
    let (opening, clocks) = (Opening::new(choices.opening), choices.clock.map(Clocks::new));
    let mut record = Record { players, opening, clocks, ..Record::new(choices.size, choices.rule) };
    for colour in Colour::BOTH {
        if let Player::Engine(id) = players.of(colour) {
            let name = settings.engine(id).map(|it| Note::Name(colour, it.name.as_str().into()));
            record.tree.notes_mut(Tree::ROOT).extend(name);
        }
    }
    if options.apart.is_none() {
        profile.set_settings(settings);
    }
    Game::resume(record, History::default())
}
