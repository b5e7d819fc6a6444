//! The incremental position against a fresh one, and both against the plain rules.

use fastrand::Rng;

use super::*;
use crate::engine::tests::random_board;

fn position(board: &Board, to_move: Colour) -> EnginePosition {
    EnginePosition::new(board, to_move, &[], &Tables::built_in())
}

fn assert_same(a: &EnginePosition, b: &EnginePosition) {
    assert_eq!((a.hash, a.to_move), (b.hash, b.to_move));
    assert_eq!((a.stones, a.free, &a.lines), (b.stones, b.free, &b.lines));
    assert!(a.spots == b.spots);
}

fn fives(board: &Board, colour: Colour) -> CellSet {
    let wins = |&point: &Point| board.with(point, colour).winning_row(point).is_some();
    board.free_points().filter(wins).map(Cell::from).collect()
}

#[test]
fn playing_and_undoing_agree_with_starting_afresh() {
    let mut rng = Rng::with_seed(2);
    for rule in Rule::ALL {
        for size in [5, 15, 22].map(|lines| Size::new(lines).unwrap()) {
            let mut board = Board::new(size, rule);
            let mut fast = position(&board, Colour::Black);
            let mut played = Vec::new();
            for _ in 0..size.area() {
                if rng.u8(..5) == 0 && !played.is_empty() {
                    board.remove(played.pop().unwrap());
                    fast.undo();
                } else {
                    let point = rng.choice(board.free_points().collect::<Vec<_>>()).unwrap();
                    board.place(point, fast.to_move()).unwrap();
                    fast.play(point.into());
                    played.push(point);
                }
                assert_same(&fast, &position(&board, Colour::after(played.len())));
            }
        }
    }
}

#[test]
fn fives_and_forbidden_points_agree_with_the_plain_rules() {
    let mut rng = Rng::with_seed(3);
    let mut fives_seen = 0;
    let mut false_threes = 0;
    for round in 0..900 {
        let rule = if round % 2 == 0 { Rule::Renju } else { Rule::ALL[round / 2 % 5] };
        let board = random_board(&mut rng, rule, 11, [30, 8 + round % 20]);
        let fast = position(&board, Colour::Black);
        for colour in Colour::BOTH {
            assert_eq!(*fast.cells(colour, Threat::Five), fives(&board, colour));
            fives_seen += fast.count(colour, Threat::Five);
        }
        for point in board.free_points() {
            let cell = point.into();
            let foul = board.foul(point).is_some();
            assert_eq!(fast.is_forbidden(cell, Colour::Black), foul, "{point} in {board:?}");
            false_threes += i32::from(!foul && fast.may_be_double_three(cell, Colour::Black));
        }
    }
    assert!(fives_seen > 100 && false_threes > 100);
}

#[test]
fn blocks_are_exactly_the_legal_moves_that_stop_every_five() {
    let mut rng = Rng::with_seed(4);
    let mut several = 0;
    for round in 0..2500 {
        let board = random_board(&mut rng, Rule::ALL[round % 5], 8, [16, 20]);
        let fast = position(&board, Colour::Black);
        if fast.must_block() {
            let stops = |&point: &Point| {
                board.check(point, Colour::Black).is_ok()
                    && fives(&board.with(point, Colour::Black), Colour::White).is_empty()
            };
            let expected: Vec<Cell> = board.free_points().filter(stops).map(Cell::from).collect();
            assert_eq!(*fast.blocks(), expected);
            several += i32::from(expected.len() > 1);
        }
    }
    assert!(several > 3, "Caro's other blocks were met");
}

#[test]
fn a_move_left_out_of_the_candidates_under_threat_loses_at_once() {
    let mut rng = Rng::with_seed(5);
    let mut threatened = 0;
    for round in 0..1500 {
        let board = random_board(&mut rng, Rule::ALL[round % 5], 10, [12, 12]);
        let mut fast = position(&board, Colour::after(round / 5));
        let answers = fast.answers_to_three().or_else(|| fast.answers_to_four_three());
        let Some(answers) = answers.filter(|_| !fast.must_block() && fast.short_win().is_none())
        else {
            continue;
        };
        threatened += 1;
        for cell in fast.free().into_iter().filter(|&cell| !answers.contains(cell)) {
            if fast.allows(cell) {
                fast.play(cell);
                assert!(fast.short_win().is_some(), "{} in {board:?}", cell.point());
                fast.undo();
            }
        }
    }
    assert!(threatened > 100);
}
