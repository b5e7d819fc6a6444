//! From the player's choices to a new game.

use crate::board::Colour;
use crate::controller::services::Services;
use crate::engine::Level;
use crate::game::{Clocks, Game, Guest, History, Note, Opening, Player, Players, Record, Tree};
use crate::library::Origin;
use crate::profile::{Document, Handicap, NewGame, Opponent, Side};

/// The colour that the player starts with.
pub(super) fn own_colour(side: Side, services: &Services) -> Colour {
    match side {
        Side::Black => Colour::Black,
        Side::White => Colour::White,
        Side::Alternate => services.settings().last_colour.map_or(Colour::Black, Colour::other),
    }
}

pub fn new_game(choices: NewGame, services: &mut Services) -> Document {
    let own = own_colour(choices.side, services);
    let players = players(choices, own, services);
    let guest = guest(choices, own.other(), services);
    let mut record = Record {
        players,
        opening: Opening::new(choices.opening),
        clocks: choices.clock.map(Clocks::new),
        ..Record::new(choices.size, choices.rule)
    };
    for colour in Colour::BOTH {
        if let Some(name) = name(players, guest, colour, services) {
            record.tree.notes_mut(Tree::ROOT).push(Note::Name(colour, name.into()));
        }
    }
    let mut game = Game::resume(record, History::new(guest));
    match choices.handicap.filter(|_| choices.allows_handicap()) {
        Some(Handicap::Own(stones)) => game.give_handicap(own, stones),
        Some(Handicap::Opponents(stones)) => game.give_handicap(own.other(), stones),
        None => {}
    }
    Document::create(game, Origin::Played, &mut services.profile)
}

fn players(choices: NewGame, own: Colour, services: &Services) -> Players {
    let against = |machine| Players::default().with(own.other(), machine);
    let computer = Player::Computer(choices.level);
    match choices.opponent {
        Opponent::Person => Players::default(),
        Opponent::Computer => against(computer),
        Opponent::MatchMe => {
            let rating = services.profile.score().rating;
            against(Player::Computer(Level::rated(rating.value)))
        }
        Opponent::Engine(id) => against(Player::Engine(id)),
        Opponent::Watch { black, white } => Players::default()
            .with(Colour::Black, black.map_or(computer, Player::Engine))
            .with(Colour::White, white.map_or(computer, Player::Engine)),
    }
}

/// A guest who has been removed since the choice is a friend with no name.
fn guest(choices: NewGame, colour: Colour, services: &Services) -> Option<Guest> {
    let id = choices.guest.filter(|_| choices.opponent == Opponent::Person)?;
    services.household.others().any(|other| other.id == id).then_some(Guest { id, colour })
}

/// The name for the record. The computer's is made up when a file is written.
fn name(
    players: Players,
    guest: Option<Guest>,
    colour: Colour,
    services: &Services,
) -> Option<&str> {
    let household = &services.household;
    let name = match (players.of(colour), guest) {
        (Player::Engine(id), _) => &services.settings().engine(id)?.name,
        (Player::Person, Some(guest)) if guest.colour == colour => {
            &household.roster().person(guest.id)?.name
        }
        (Player::Person, Some(_)) => &household.person()?.name,
        (Player::Person, None) if players.person().is_some() => {
            &household.person().filter(|person| person.has_own_name())?.name
        }
        (Player::Person | Player::Computer(_) | Player::Friend, _) => return None,
    };
    Some(name)
}
