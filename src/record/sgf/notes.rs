//! Reading the properties that are not moves.

use super::builder::TreeBuilder;
use super::properties::{FILE_INFO, GAME_INFO};
use super::tokens::Author;
use super::{private, values};
use crate::board::Colour;
use crate::engine::Level;
use crate::game::{Clocks, Ending, EngineId, Note, Opening, Outcome, Player, Record};
use crate::record::draft::Draft;
use crate::record::{Remark, phrases};

pub struct NoteReader {
    author: Author,
    /// For each of [`GAME_INFO`], whether the game has had it.
    is_stated: [bool; GAME_INFO.len()],
}

impl NoteReader {
    pub fn new(author: Author) -> Self {
        Self { author, is_stated: Default::default() }
    }

    /// False if the value is a set-up stone on no point.
    pub fn read(
        &mut self,
        name: &str,
        raw: &str,
        tree: &mut TreeBuilder,
        draft: &mut Draft,
    ) -> bool {
        tree.begin();
        let value = match self.author {
            Author::Anyone if raw.contains('\r') => {
                values::unescape(&raw.replace("\r\n", "\n").replace('\r', "\n"))
            }
            Author::Anyone | Author::Ourselves => values::unescape(raw),
        };
        let size = draft.record.size;
        let other = |value| Note::Other { name: name.into(), value };
        match name {
            "AB" | "AW" | "AE" if value.trim().is_empty() => {}
            "AB" | "AW" | "AE" => {
                let Some(points) = values::points(&value, size) else { return false };
                let stone = values::colour(&name[1..]);
                points.for_each(|point| tree.add_note(Note::SetUp(point, stone)));
            }
            "C" => tree.add_note(Note::Comment(value)),
            "PL" => {
                tree.add_note(values::colour(&value).map_or_else(|| other(value), Note::ToMove))
            }
            "LB" => {
                let label = value.split_once(':').and_then(|(point, text)| {
                    Some(Note::Label(values::point(point, size)?, text.into()))
                });
                tree.add_note(label.unwrap_or_else(|| other(value)));
            }
            // `GM` cannot be checked, since Renju programs put Go's number and others there.
            _ if FILE_INFO.contains(&name) => {}
            _ if private::FACTS.contains(&name) => {
                _ = read_private(name, &value, &mut draft.record)
            }
            _ if GAME_INFO.contains(&name) => self.read_game_info(name, value, tree, draft),
            _ if values::has_escaped_colon(raw) => {
                tree.add_note(Note::Escaped { name: name.into(), value: raw.into() });
            }
            _ => tree.add_note(other(value)),
        }
        true
    }

    /// The first word on the main line holds. One in a variation is about another game.
    fn read_game_info(
        &mut self,
        name: &str,
        value: Box<str>,
        tree: &mut TreeBuilder,
        draft: &mut Draft,
    ) {
        let index = GAME_INFO.iter().position(|&known| known == name).unwrap_or_default();
        let holds = match self.author {
            Author::Ourselves if !tree.is_in_root() => {
                return tree.add_note(Note::Other { name: name.into(), value });
            }
            Author::Ourselves => true,
            Author::Anyone if value.trim().is_empty() => return,
            Author::Anyone => {
                tree.is_on_main_line() && !std::mem::replace(&mut self.is_stated[index], true)
            }
        };
        if !holds {
            tree.add_note(private::misfit(name, &value));
        } else if let Some(note) = take_game_info(name, value, draft) {
            tree.add_to_root(note, &mut draft.record.tree);
        }
    }
}

/// Takes in a fact about the whole game, and returns the note that keeps its wording.
fn take_game_info(name: &str, value: Box<str>, draft: &mut Draft) -> Option<Note> {
    Some(match name {
        "PB" => Note::Name(Colour::Black, value),
        "PW" => Note::Name(Colour::White, value),
        "RE" => {
            draft.record.declared = phrases::result_field(&value);
            if draft.record.declared.is_none() {
                draft.remarks.extend(Remark::not_understood(&value));
            }
            Note::Result(value)
        }
        "RU" => {
            let Some(rule) = phrases::rule(&value) else {
                draft.remarks.extend(Remark::not_understood(&value));
                return Some(Note::Other { name: private::RULE.into(), value });
            };
            draft.state_rule(rule);
            (*value != *rule.name()).then(|| Note::Other { name: name.into(), value })?
        }
        _ => Note::Other { name: name.into(), value },
    })
}

/// A value that means nothing is left out.
fn read_private(name: &str, value: &str, record: &mut Record) -> Option<()> {
    match name {
        private::ID => record.id = value.parse().ok()?,
        private::PRACTICE => record.practice = true,
        private::OPENING => record.opening = Opening::parse(value)?,
        private::DRAW => {
            let ending = match value {
                private::BY_AGREEMENT => Ending::Agreement,
                private::BY_PASSES => Ending::Passes,
                _ => return None,
            };
            // `RE` comes before it, and has the last word if another program has changed that.
            record.declared.filter(|stated| stated.winner.is_none())?;
            record.declared = Some(Outcome::draw(ending));
        }
        private::CLOCKS => record.clocks = Clocks::parse(value),
        _ => {
            let (colour, number) = value.split_once(':')?;
            let player = match name {
                private::ENGINE => Player::Engine(EngineId(number.trim().parse().ok()?)),
                private::RATING => Player::Computer(Level::rated(number.trim().parse().ok()?)),
                _ => Player::Computer(Level::new(number.trim().parse().ok()?)?),
            };
            record.players = record.players.with(values::colour(colour)?, player);
        }
    }
    Some(())
}
