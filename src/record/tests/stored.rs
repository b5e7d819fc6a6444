//! Our own SGF reads back as the game that it was written from, whatever that holds.

use fastrand::Rng;

use super::*;
use crate::engine::Level;
use crate::game::{Clocks, EngineId, NodeId, Opening, Player, Players};

/// Checks all that a record holds, and returns the text.
fn round_trip(record: Record) -> String {
    let first = Game::open(record).0;
    let text = to_sgf(&first);
    let again = Game::open(from_sgf(&text).unwrap()).0;
    let facts = |it: &Record| {
        (it.id, it.size, it.rule, it.players, it.opening.clone(), it.clocks, it.practice)
    };
    assert_eq!(facts(again.record()), facts(first.record()));
    assert_eq!(again.position(), first.position());
    let before = &first.record().tree;
    let after = &again.record().tree;
    assert_eq!(after.walk().count(), before.walk().count());
    for ((old, _), (new, _)) in before.walk().zip(after.walk()) {
        assert_eq!(after.played(new), before.played(old));
        assert_eq!(after.children(new).count(), before.children(old).count());
        // The root gains the result and the computer's name in words.
        assert!(old == Tree::ROOT || after.notes(new) == before.notes(old));
    }
    text
}

fn empty() -> Record {
    Record::new(Size::STANDARD, Rule::Renju)
}

fn add_pass(tree: &mut Tree, parent: NodeId) -> NodeId {
    tree.add_first(parent, Some(Move { colour: Colour::Black, point: None }))
}

/// Some notes of each kind, in the order of their SGF names.
fn random_notes(point: Point, rng: &mut Rng) -> Vec<Note> {
    let pieces =
        ["[", "]", "\\", ";", "(", ")", ":", "\n", "\r", "\0", "\x1a", " ", "棋", "CA[gbk]"];
    let text = std::iter::repeat_with(|| pieces[rng.usize(..pieces.len())]).take(6);
    let text: String = text.collect();
    let mut notes = vec![
        Note::SetUp(point, rng.choice([None, Some(Colour::Black), Some(Colour::White)]).unwrap()),
        Note::Comment(text.as_str().into()),
        Note::Label(point, text.as_str().into()),
        Note::ToMove(Colour::after(rng.usize(..2))),
        Note::Other { name: "ZZ".into(), value: text.into() },
    ];
    notes.truncate(rng.usize(..=notes.len()));
    notes.split_off(rng.usize(..=notes.len()))
}

#[test]
fn any_game_reads_back_as_it_was() {
    let [numbered, matched] = [Level::ALL[3], Level::rated(1500)].map(Player::Computer);
    let players = [Player::Person, numbered, matched, Player::Engine(EngineId(7))];
    let outcomes = [
        None,
        Some(Outcome::win(Colour::White, Ending::Resignation)),
        Some(Outcome::win(Colour::Black, Ending::Time)),
        Some(Outcome::draw(Ending::Recorded)),
    ];
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.u8(5..=22)).unwrap();
        let mut record = Record::new(size, rng.choice(Rule::ALL).unwrap());
        record.players = Players::default()
            .with(Colour::Black, rng.choice(players).unwrap())
            .with(Colour::White, rng.choice(players).unwrap());
        record.declared = rng.choice(outcomes).unwrap();
        record.practice = rng.bool();
        record.clocks = rng.bool().then(|| Clocks::parse("300+3 281500 290250").unwrap());
        record.opening = Opening::parse(rng.choice(["free", "swap2", "pro"]).unwrap()).unwrap();
        let mut ids = vec![Tree::ROOT];
        for count in 0..rng.usize(..30) {
            let point = Point::new(rng.u8(..size.get()), rng.u8(..size.get()));
            let played = Move { colour: Colour::after(count), point: rng.bool().then_some(point) };
            let parent = ids[rng.usize(..ids.len())];
            let id = record.tree.add_first(parent, (rng.u8(..5) > 0).then_some(played));
            record.tree.set_notes(id, random_notes(point, &mut rng));
            ids.push(id);
        }
        let notes = random_notes(size.centre(), &mut rng);
        record.tree.set_notes(Tree::ROOT, notes.clone());
        let again = from_sgf(&round_trip(record)).unwrap();
        assert!(notes.iter().all(|note| again.tree.notes(Tree::ROOT).contains(note)), "{seed}");
    }
}

#[test]
fn a_game_from_a_file_that_contradicts_itself_reads_back_as_it_was() {
    for file in ["(;RU[RIF]RU[caro];B[hh])", "(;RE[B+R];B[hh]RE[W+T])", "(;RU[go];B[zz];W[hh])"] {
        round_trip(entries(file).remove(0).record);
    }
}

#[test]
fn a_tree_past_the_limit_on_depth_reads_back() {
    let mut record = empty();
    let mut node = Tree::ROOT;
    for _ in 0..FileLimit::Depth.most() + 2 {
        add_pass(&mut record.tree, node);
        node = add_pass(&mut record.tree, node);
    }
    assert_eq!(error(round_trip(record)), ReadError::TooLarge(FileLimit::Depth));
}

#[test]
fn a_tree_past_the_limits_on_nodes_notes_and_bytes_reads_back() {
    let count = FileLimit::Nodes.most().max(FileLimit::Notes.most()) + 1;
    let text = format!("(;SZ[15]{})", ";LB[aa:a label of a fair old length]".repeat(count));
    assert!(text.len() > FileLimit::Bytes.most());
    let tree = from_sgf(&text).unwrap().tree;
    assert_eq!(tree.main_line().map(|node| tree.notes(node).len()).sum::<usize>(), count);
}

#[test]
fn other_text_is_refused() {
    let text = round_trip(empty());
    for length in 0..text.trim_end().len() {
        assert!(from_sgf(&text[..length]).is_err(), "{}", &text[..length]);
    }
}
