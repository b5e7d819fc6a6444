//! SGF to records, with a stack of open brackets in the place of recursion.

use super::tokens::{Token, Tokens, quote};
use super::{private, values};
use crate::board::{Colour, Size};
use crate::engine::Level;
use crate::game::{Move, NodeId, Note, Players, Record, Tree};
use crate::record::{Defaults, Limit, Problem, ReadError};

/// Every game in `text`; none if it is not SGF.
pub fn read(text: &str, defaults: Defaults) -> Result<Vec<Record>, ReadError> {
    let mut tokens = Tokens::new(text);
    let mut records = Vec::new();
    let mut items = 0;
    while tokens.find_game() {
        within(Limit::Games, records.len() + 1)?;
        let size = stated_size(tokens.clone())?.unwrap_or(defaults.size);
        let reader = Reader {
            record: Record::new(size, defaults.rule),
            place: Place { node: Tree::ROOT, last_child: None, depth: 0 },
            forks: Vec::new(),
            pending: None,
            items: &mut items,
        };
        records.push(reader.read(&mut tokens)?);
    }
    Ok(records)
}

fn within(limit: Limit, count: usize) -> Result<(), ReadError> {
    if count > limit.most() { Err(ReadError::TooLarge(limit)) } else { Ok(()) }
}

/// Rows count from the top, so no point can be read before the size, wherever the root has it.
fn stated_size(mut tokens: Tokens<'_>) -> Result<Option<Size>, ReadError> {
    let mut seen_value = false;
    tokens.next()?;
    loop {
        match tokens.next()? {
            Token::Value(name, value) if name == "SZ" && !value.trim().is_empty() => {
                let size = values::size(value);
                return size.map(Some).ok_or_else(|| tokens.error(Problem::Size(quote(value))));
            }
            Token::Value(..) => seen_value = true,
            Token::Node if !seen_value => {}
            _ => return Ok(None),
        }
    }
}

/// Where the next node is attached.
#[derive(Clone, Copy)]
struct Place {
    node: NodeId,
    last_child: Option<NodeId>,
    depth: usize,
}

/// A node that is still being read.
#[derive(Default)]
struct Pending {
    is_root: bool,
    played: Option<Move>,
    notes: Vec<Note>,
}

struct Reader<'a> {
    record: Record,
    place: Place,
    /// The place that each open bracket returns to.
    forks: Vec<Place>,
    pending: Option<Pending>,
    /// Nodes and notes so far in the file.
    items: &'a mut usize,
}

impl Reader<'_> {
    fn read(mut self, tokens: &mut Tokens<'_>) -> Result<Record, ReadError> {
        let mut is_root = true;
        loop {
            match tokens.next()? {
                Token::Open => {
                    self.attach()?;
                    self.forks.push(self.place);
                    within(Limit::Depth, self.forks.len())?;
                }
                Token::Close => {
                    self.attach()?;
                    match self.forks.pop() {
                        Some(fork) if !self.forks.is_empty() => self.place = fork,
                        _ => return Ok(self.record),
                    }
                    self.update_fork();
                }
                Token::Node => {
                    self.attach()?;
                    self.pending = Some(Pending { is_root, ..Pending::default() });
                    is_root = false;
                }
                Token::Value(name, value) if name == "B" || name == "W" => {
                    let played = self.read_move(&name, value).map_err(|it| tokens.error(it))?;
                    // Some programs put every move in one node, even in the root.
                    if self.pending.as_ref().is_some_and(|it| it.is_root || it.played.is_some()) {
                        self.attach()?;
                    }
                    self.pending.get_or_insert_default().played = Some(played);
                }
                Token::Value(name, value) => {
                    self.read_property(&name, value).map_err(|it| tokens.error(it))?;
                    within(Limit::Items, *self.items)?;
                }
            }
        }
    }

    /// Puts the pending node in the tree.
    fn attach(&mut self) -> Result<(), ReadError> {
        let Some(mut pending) = self.pending.take() else { return Ok(()) };
        let tree = &mut self.record.tree;
        if !pending.is_root {
            let node = match self.place.last_child {
                Some(sibling) => tree.add_after(sibling, pending.played),
                None => tree.add_first(self.place.node, pending.played),
            };
            self.place.last_child = Some(node);
            self.update_fork();
            self.place = Place { node, last_child: None, depth: self.place.depth + 1 };
        }
        pending.notes.shrink_to_fit();
        *self.record.tree.notes_mut(self.place.node) = pending.notes;
        *self.items += 1;
        within(Limit::Depth, self.place.depth)?;
        within(Limit::Items, *self.items)
    }

    /// If the innermost bracket forks from here, what follows it comes after the latest child.
    fn update_fork(&mut self) {
        if let Some(fork) = self.forks.last_mut().filter(|fork| fork.node == self.place.node) {
            *fork = self.place;
        }
    }

    fn read_move(&self, name: &str, value: &str) -> Result<Move, Problem> {
        let colour = if name == "B" { Colour::Black } else { Colour::White };
        if values::is_pass(value, self.record.size) {
            return Ok(Move { colour, point: None });
        }
        let point = values::point(value, self.record.size);
        Ok(Move::stone(colour, point.ok_or_else(|| Problem::Point(quote(value)))?))
    }

    fn read_property(&mut self, name: &str, raw: &str) -> Result<(), Problem> {
        let size = self.record.size;
        let value = values::unescape(raw);
        let other = |value| Note::Other { name: name.into(), value };
        let note = match name {
            "AB" => return self.set_up(&value, Some(Colour::Black)),
            "AW" => return self.set_up(&value, Some(Colour::White)),
            "AE" => return self.set_up(&value, None),
            "C" => Note::Comment(value),
            "PL" => values::colour(&value).map_or_else(|| other(value), Note::ToMove),
            "LB" => {
                let label = value.split_once(':').and_then(|(point, text)| {
                    Some(Note::Label(values::point(point, size)?, text.into()))
                });
                label.unwrap_or_else(|| other(value))
            }
            "PB"
            | "PW"
            | "RE"
            | "RU"
            | "GM"
            | "FF"
            | "CA"
            | "SZ"
            | "AP"
            | private::ID
            | private::COMPUTER
            | private::PRACTICE => {
                let fact = self.read_fact(name, value);
                *self.items += 1;
                // They describe the whole game, on whichever node they are found.
                match &mut self.pending {
                    Some(root) if root.is_root => root.notes.extend(fact),
                    _ => self.record.tree.notes_mut(Tree::ROOT).extend(fact),
                }
                return Ok(());
            }
            _ => other(value),
        };
        self.add(note);
        Ok(())
    }

    /// Takes in a fact about the whole game, and returns the note that keeps its wording.
    fn read_fact(&mut self, name: &str, value: Box<str>) -> Option<Note> {
        let record = &mut self.record;
        match name {
            "PB" => return Some(Note::Name(Colour::Black, value)),
            "PW" => return Some(Note::Name(Colour::White, value)),
            "RE" => {
                record.declared = values::outcome(&value);
                return Some(Note::Result(value));
            }
            "RU" => {
                record.rule = values::rule(&value)?;
                let is_ours = *value == *record.rule.name();
                return (!is_ours).then(|| Note::Other { name: name.into(), value });
            }
            private::ID => record.id = value.parse().ok()?,
            private::PRACTICE => record.practice = true,
            private::COMPUTER => {
                let (colour, level) = value.split_once(':')?;
                let level = Level::new(level.trim().parse().ok()?)?;
                record.players = Players::with_computer(values::colour(colour)?, level);
            }
            // The rest describe the file, and the writer states them afresh. `GM` cannot be
            // checked, since Renju programs put Go's number and others there.
            _ => {}
        }
        None
    }

    fn set_up(&mut self, value: &str, stone: Option<Colour>) -> Result<(), Problem> {
        if !value.trim().is_empty() {
            let points = values::points(value, self.record.size);
            for point in points.ok_or_else(|| Problem::Point(quote(value)))? {
                self.add(Note::SetUp(point, stone));
            }
        }
        Ok(())
    }

    fn add(&mut self, note: Note) {
        self.pending.get_or_insert_default().notes.push(note);
        *self.items += 1;
    }
}
