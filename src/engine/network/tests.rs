//! Every instruction set against the plain twin, and the incremental state against a fresh one.

use fastrand::Rng;

use super::pattern::{PATTERNS, Pattern};
use super::*;
use crate::board::{Board, Colour, Point, Size};
use crate::engine::cell::Cell;
use crate::engine::score::Estimate;
use crate::engine::tables::Tables;
use crate::engine::tests::random_board;

/// The estimate, and the score of every free point.
type Outputs = (Estimate, Vec<i32>);

fn outputs(accumulator: &mut Accumulator, position: &EnginePosition) -> Outputs {
    let cells: Vec<Cell> = position.free().into_iter().collect();
    let mut scores: Vec<i32> =
        cells.iter().map(|&cell| position.move_score(cell, [Cell::NONE; 2])).collect();
    accumulator.score_moves(position, &cells, &mut scores);
    (accumulator.estimate(position), scores)
}

fn afresh(network: &Network, board: &Board, to_move: Colour) -> Outputs {
    let position = EnginePosition::new(board, to_move, &[], &Tables::built_in());
    outputs(&mut network.accumulator(&position), &position)
}

/// Weights that reach every clip, which trained ones seldom do.
fn wild_network() -> Network {
    let mut rng = Rng::with_seed(1);
    let weight = |place| {
        let most = if place < layout::BY_SHAPE { 1_500 } else { 400 };
        rng.i16(-most..=most).to_le_bytes()
    };
    let bytes: Vec<u8> = (0..layout::FILE_BYTES / 2).flat_map(weight).collect();
    Network::new(bytes.as_slice().try_into().unwrap())
}

#[test]
fn each_instruction_set_agrees_with_a_fresh_plain_one_through_moves_and_undos() {
    let sets = Vectors::available();
    assert_eq!(sets[0].name, "plain");
    assert!(sets.len() > 1 || !cfg!(target_arch = "aarch64"), "every 64-bit Arm has NEON");
    for network in [&*Network::built_in(), &wild_network()] {
        let networks: Vec<Network> = sets.iter().map(|&set| network.on(set)).collect();
        for (rule, lines) in [(Rule::Freestyle, 22), (Rule::Renju, 15), (Rule::Caro, 5)] {
            walk(&networks, Board::new(Size::new(lines).unwrap(), rule));
        }
    }
}

/// Plays and undoes at random, asking now for nothing, now for a value, and now for everything.
fn walk(networks: &[Network], mut board: Board) {
    let mut rng = Rng::with_seed(board.size().get().into());
    let mut position = EnginePosition::new(&board, Colour::Black, &[], &Tables::built_in());
    let mut all: Vec<_> = networks.iter().map(|it| it.accumulator(&position)).collect();
    let mut played = Vec::new();
    for _ in 0..500 {
        let free = rng.choice(board.free_points().collect::<Vec<_>>());
        if let Some(point) = free.filter(|_| rng.u8(..3) > 0 || played.is_empty()) {
            all.iter_mut().for_each(|it| it.play(point.into(), position.to_move()));
            board.place(point, position.to_move()).unwrap();
            position.play(point.into());
            played.push(point);
        } else {
            all.iter_mut().for_each(Accumulator::undo);
            board.remove(played.pop().unwrap());
            position.undo();
        }
        let asked = rng.u8(..4);
        if asked < 2 {
            let expected = afresh(&networks[0], &board, position.to_move());
            for accumulator in &mut all {
                assert_eq!(accumulator.estimate(&position), expected.0);
                assert!(asked == 0 || outputs(accumulator, &position) == expected);
            }
        }
    }
}

#[test]
fn mirroring_the_board_or_swapping_the_colours_leaves_the_value() {
    let network = Network::built_in();
    let mut rng = Rng::with_seed(2);
    let mut values = std::collections::HashSet::new();
    for _ in 0..20 {
        let board = random_board(&mut rng, Rule::Standard, 13, [9, 9]);
        let value = |turn: fn(Point) -> Point, paint: fn(Colour) -> Colour| {
            let stones = board.stones().map(|(point, colour)| (turn(point), paint(colour)));
            let empty = Board::new(board.size(), board.rule());
            let changed = stones.fold(empty, |board, (point, colour)| board.with(point, colour));
            afresh(&network, &changed, paint(Colour::Black)).0.value
        };
        let plain = value(|point| point, |colour| colour);
        assert_eq!(value(|point| Point::new(12 - point.x, point.y), |colour| colour), plain);
        assert_eq!(value(|point| Point::new(point.y, point.x), Colour::other), plain);
        values.insert(plain);
    }
    assert!(values.len() > 10);
}

#[test]
fn patterns_are_numbered_without_gaps() {
    assert!(Pattern::all().map(Pattern::number).eq(0..PATTERNS));
}

#[test]
fn the_patterns_around_a_point_are_those_on_the_board() {
    let mut rng = Rng::with_seed(3);
    for lines in [5, 9, 22] {
        let board = random_board(&mut rng, Rule::Freestyle, lines, [6, 6]);
        let all = crate::engine::position::Lines::new(&board);
        for cell in board.free_points().map(Cell::from) {
            let expected = [0, 1, 2, 3].map(|direction| {
                let (line, place) = all.through(cell, direction);
                let at = |steps: i32| line >> (2 * (place as i32 + steps)) & 3;
                Pattern([[-1, -2, -3, -4].map(at), [1, 2, 3, 4].map(at)]).number() as u16
            });
            assert_eq!(pattern::around(&all, cell), expected);
        }
    }
}

#[test]
fn points_share_a_line_number_only_if_they_share_a_line_that_holds_a_five() {
    for size in [5, 6, 15, 22].map(|lines| Size::new(lines).unwrap()) {
        let mut members = vec![Vec::new(); points::line_count(size)];
        for point in size.points() {
            for (direction, line) in points::lines_through(point, size).into_iter().enumerate() {
                let (real_line, _) = Cell::from(point).place_in_line(direction);
                members[usize::from(line)].push((direction, real_line));
            }
        }
        assert!(members.len() <= points::MOST_LINES);
        assert_eq!(members[usize::from(points::NO_LINE)].len(), 4 * (1 + 2 + 3 + 4));
        for line in &members[1..] {
            assert!(line.len() >= 5 && line.iter().all(|&member| member == line[0]));
        }
    }
}

#[test]
fn the_built_in_weights_have_this_layout_and_keep_every_sum_in_range() {
    assert!(BUILT_IN_FILE.starts_with(layout::HEADER.map(i16::to_le_bytes).as_flattened()));
    let weights = &Network::built_in().weights;
    assert!(weights[layout::FIRST..].iter().all(|weight| weight.abs() <= layout::MOST_WEIGHT));
}
