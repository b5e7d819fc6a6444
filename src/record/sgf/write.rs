//! A game to SGF in UTF-8, with its variations and notes.

use std::collections::BTreeMap;

use super::private;
use super::values::{escape, spell_colour, spell_outcome, spell_point};
use crate::board::{Colour, Size};
use crate::game::{Game, NodeId, Note, Tree};

/// A node's values by property, since SGF allows each name once in a node.
type Properties<'a> = BTreeMap<&'a str, Vec<String>>;

const NODES_PER_LINE: usize = 12;

enum Step {
    Node(NodeId),
    Text(&'static str),
}

pub fn write(game: &Game) -> String {
    let (tree, size) = (&game.record().tree, game.size());
    let version = env!("CARGO_PKG_VERSION");
    let mut out = format!("(;GM[4]FF[4]CA[UTF-8]AP[Gomoku:{version}]SZ[{size}]");
    write_properties(&mut out, root_properties(game));
    out.push('\n');
    let mut steps = vec![Step::Text(")\n")];
    push_children(&mut steps, tree, Tree::ROOT);
    let mut written = 0;
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(text) => out += text,
            Step::Node(node) => {
                out += if written > 0 && written % NODES_PER_LINE == 0 { "\n;" } else { ";" };
                written += 1;
                if let Some(played) = tree.played(node) {
                    let point = played.point.map(|it| spell_point(it, size)).unwrap_or_default();
                    out.extend([spell_colour(played.colour), "[", &point, "]"]);
                }
                write_properties(&mut out, properties(tree.notes(node), size));
                push_children(&mut steps, tree, node);
            }
        }
    }
    out
}

/// The steps are a stack, so the last child goes on first.
fn push_children(steps: &mut Vec<Step>, tree: &Tree, node: NodeId) {
    let children: Vec<NodeId> = tree.children(node).collect();
    if let [only] = children[..] {
        return steps.push(Step::Node(only));
    }
    for &child in children.iter().rev() {
        steps.extend([Step::Text(")"), Step::Node(child), Step::Text("(")]);
    }
}

fn root_properties(game: &Game) -> Properties<'_> {
    let record = game.record();
    let mut root = properties(record.tree.notes(Tree::ROOT), record.size);
    let mut state = |name, value: String| {
        root.entry(name).or_insert(vec![value]);
    };
    state("RU", record.rule.name().into());
    state(private::ID, record.id.to_string());
    if let Some(outcome) = game.outcome() {
        state("RE", spell_outcome(outcome));
    }
    if let Some((colour, level)) = record.players.computer() {
        state(name_property(colour), format!("Gomoku level {}", level.number()));
        state(private::COMPUTER, format!("{}:{}", spell_colour(colour), level.number()));
    }
    if record.practice {
        state(private::PRACTICE, "1".into());
    }
    root
}

fn name_property(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "PB",
        Colour::White => "PW",
    }
}

fn properties(notes: &[Note], size: Size) -> Properties<'_> {
    let mut properties = Properties::new();
    // Only the last word on a point holds, and grouping by property would lose their order.
    let mut set_up = BTreeMap::new();
    for note in notes {
        let (name, value) = match note {
            Note::SetUp(point, stone) => {
                set_up.insert(*point, *stone);
                continue;
            }
            Note::ToMove(colour) => ("PL", spell_colour(*colour).into()),
            Note::Comment(text) => ("C", escape(text)),
            Note::Label(at, text) => ("LB", format!("{}:{}", spell_point(*at, size), escape(text))),
            Note::Name(colour, text) => (name_property(*colour), escape(text)),
            Note::Result(text) => ("RE", escape(text)),
            Note::Other { name, value } => (&**name, escape(value)),
        };
        properties.entry(name).or_default().push(value);
    }
    for (point, stone) in set_up {
        let name = match stone {
            Some(Colour::Black) => "AB",
            Some(Colour::White) => "AW",
            None => "AE",
        };
        properties.entry(name).or_default().push(spell_point(point, size));
    }
    properties
}

fn write_properties(out: &mut String, properties: Properties<'_>) {
    for (name, values) in properties {
        out.extend([name, "[", &values.join("]["), "]"]);
    }
}
