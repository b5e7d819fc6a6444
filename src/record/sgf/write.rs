//! A game to SGF, with its variations and notes.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8};

use super::properties::{name_property, property};
use super::values::{self, push_escaped, push_point, spell_colour, spell_outcome};
use super::{private, valid};
use crate::board::{Colour, Size};
use crate::game::{Ending, Game, Move, NodeId, Note, OpeningRule, Player, Tree};
use crate::record::phrases;

const NODES_PER_LINE: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fidelity {
    /// Every node and note is written as the game has it.
    Exact,
    /// All is rearranged as far as the specification demands.
    Valid,
}

enum Piece {
    Node(NodeId),
    Text(&'static str),
}

/// The text for the library, which `from_sgf` reads back as the very same tree.
pub fn to_sgf(game: &Game) -> String {
    write(game, Fidelity::Exact, UTF_8)
}

/// The text for other programs, which says that it will be stored in `encoding`.
pub fn write_file(game: &Game, encoding: &'static Encoding) -> String {
    write(game, Fidelity::Valid, encoding)
}

fn write(game: &Game, fidelity: Fidelity, encoding: &'static Encoding) -> String {
    let tree = &game.record().tree;
    let size = game.size();
    let version = env!("CARGO_PKG_VERSION");
    let mut out = format!("(;GM[4]FF[4]CA[{}]AP[Gomoku:{version}]SZ[{size}]", encoding.name());
    let root = root_notes(game, fidelity);
    match fidelity {
        Fidelity::Exact => push_notes(&mut out, &root, size),
        Fidelity::Valid => push_notes(&mut out, &valid::made_valid(&root, Tree::ROOT, size), size),
    }
    out.push('\n');
    let mut pieces = vec![Piece::Text(")\n")];
    push_children(&mut pieces, tree, Tree::ROOT);
    let mut written = 0;
    while let Some(piece) = pieces.pop() {
        match piece {
            Piece::Text(text) => out += text,
            Piece::Node(node) => {
                if written > 0 && written % NODES_PER_LINE == 0 {
                    out.push('\n');
                }
                written += 1;
                let notes = tree.notes(node);
                if fidelity == Fidelity::Exact || valid::are_plain(notes, size) {
                    push_node(&mut out, tree.played(node), notes, size);
                } else {
                    push_apart(
                        &mut out,
                        tree.played(node),
                        valid::made_valid(notes, node, size),
                        size,
                    );
                }
                push_children(&mut pieces, tree, node);
            }
        }
    }
    out
}

fn push_node(out: &mut String, played: Option<Move>, notes: &[Note], size: Size) {
    out.push(';');
    if let Some(played) = played {
        out.extend([spell_colour(played.colour), "["]);
        if let Some(point) = played.point {
            push_point(out, point, size);
        }
        out.push(']');
    }
    push_notes(out, notes, size);
}

/// A move may share its node with no set-up, so stones go in a node before it and the turn after.
fn push_apart(out: &mut String, played: Option<Move>, mut notes: Vec<Note>, size: Size) {
    if played.is_none() {
        return push_node(out, None, &notes, size);
    }
    let stones: Vec<_> = notes.extract_if(.., |note| matches!(note, Note::SetUp(..))).collect();
    let turn: Vec<_> = notes.extract_if(.., |note| matches!(note, Note::ToMove(_))).collect();
    if !stones.is_empty() {
        push_node(out, None, &stones, size);
    }
    push_node(out, played, &notes, size);
    if !turn.is_empty() {
        push_node(out, None, &turn, size);
    }
}

/// The pieces are a stack, so the last child goes on first.
fn push_children(pieces: &mut Vec<Piece>, tree: &Tree, node: NodeId) {
    if tree.children(node).nth(1).is_none() {
        return pieces.extend(tree.children(node).map(Piece::Node));
    }
    let start = pieces.len();
    for child in tree.children(node) {
        pieces.extend([Piece::Text("("), Piece::Node(child), Piece::Text(")")]);
    }
    pieces[start..].reverse();
}

/// The root's notes, and the facts of the game that they do not word already.
fn root_notes(game: &Game, fidelity: Fidelity) -> Vec<Note> {
    let record = game.record();
    let mut notes = record.tree.notes(Tree::ROOT).to_vec();
    // The player may have chosen another rule than the file names.
    notes.retain(|note| match note {
        Note::Other { name, value } if **name == *"RU" => phrases::rule(value) == Some(record.rule),
        _ => true,
    });
    for note in &mut notes {
        if let Note::Result(words) = note
            && fidelity == Fidelity::Valid
            && !values::is_result(words)
        {
            *note = private::misfit("RE", words);
        }
    }
    let mut state = |name: &str, value: String| {
        if !notes.iter().any(|note| property(note) == name) {
            notes.push(Note::Other { name: name.into(), value: value.into() });
        }
    };
    state("RU", record.rule.name().into());
    state(private::ID, record.id.to_string());
    if let Some(outcome) = game.outcome() {
        state("RE", spell_outcome(outcome));
        match outcome.ending {
            Ending::Agreement => state(private::DRAW, private::BY_AGREEMENT.into()),
            Ending::Passes => state(private::DRAW, private::BY_PASSES.into()),
            _ => {}
        }
    }
    if record.opening.rule != OpeningRule::Free {
        state(private::OPENING, record.opening.to_string());
    }
    if let Some(clocks) = record.clocks {
        state(private::CLOCKS, clocks.to_string());
    }
    let mut machines = Vec::new();
    for colour in Colour::BOTH {
        let mut add = |name: &str, number: i64| {
            let value = format!("{}:{number}", spell_colour(colour)).into();
            machines.push(Note::Other { name: name.into(), value });
        };
        match record.players.of(colour) {
            Player::Person | Player::Friend => {}
            Player::Engine(id) => add(private::ENGINE, id.0.into()),
            Player::Computer(level) => {
                state(name_property(colour), game.written_name(colour).unwrap_or_default().into());
                add(private::COMPUTER, level.number().into());
                if !level.is_numbered() {
                    add(private::RATING, level.rating().into());
                }
            }
        }
    }
    if record.practice {
        state(private::PRACTICE, "1".into());
    }
    notes.extend(machines);
    notes
}

/// Groups a node's values by property, since SGF allows each name once in a node.
fn push_notes(out: &mut String, notes: &[Note], size: Size) {
    if notes.len() < 2 {
        return push_grouped(out, notes, size);
    }
    // Only the last word on a point holds, and grouping by property would lose their order.
    let mut set_up = BTreeMap::new();
    let mut sorted = Vec::with_capacity(notes.len());
    for note in notes {
        match note {
            Note::SetUp(point, _) => drop(set_up.insert(*point, note)),
            _ => sorted.push(note),
        }
    }
    sorted.extend(set_up.into_values());
    sorted.sort_by_key(|note| property(note));
    push_grouped(out, sorted, size);
}

fn push_grouped<'a>(out: &mut String, notes: impl IntoIterator<Item = &'a Note>, size: Size) {
    let mut last = "";
    for note in notes {
        if property(note) != last {
            last = property(note);
            out.push_str(last);
        }
        out.push('[');
        match note {
            Note::SetUp(point, _) => push_point(out, *point, size),
            Note::ToMove(colour) => out.push_str(spell_colour(*colour)),
            Note::Label(point, text) => {
                push_point(out, *point, size);
                for (index, part) in text.split(':').enumerate() {
                    out.push_str(if index == 0 { ":" } else { "\\:" });
                    push_escaped(out, part);
                }
            }
            Note::Escaped { value, .. } => out.push_str(value),
            Note::Comment(text)
            | Note::Name(_, text)
            | Note::Result(text)
            | Note::Other { value: text, .. } => push_escaped(out, text),
        }
        out.push(']');
    }
}
