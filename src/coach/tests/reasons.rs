//! Every reason, in random games under every rule, checked stone by stone by the plain rules.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::board::{DIRECTIONS, Illegal};
use crate::coach::analyst::Effort;
use crate::coach::reason::Grounds;

/// The free points on the line of `row` that are near enough to share a five with all of it.
fn room(board: &Board, row: &Row) -> Vec<Point> {
    let line = DIRECTIONS.into_iter().find(|&line| row.lies_along(line)).unwrap();
    let along = (-9..=9).filter_map(|steps| board.along(row.stones[0], line, steps));
    let mut near: Vec<Point> = along.collect();
    assert!(row.stones.iter().all(|stone| near.contains(stone)), "{row:?} is not straight");
    near.retain(|&point| board.is_free(point));
    // A four that would make an overline has more than four stones.
    let sharing = |point| row.stones.iter().filter(|stone| stone.distance(point) <= 4).count();
    near.retain(|&point| sharing(point) >= row.stones.len().min(4));
    near
}

/// The points that complete a five along `row`.
fn fives(board: &Board, row: &Row) -> Vec<Point> {
    let mut points = room(board, row);
    points.retain(|&point| board.would_win(point, row.colour));
    points
}

/// Whether one more stone turns `row` into what passes `test`.
fn grows(board: &Board, row: &Row, test: impl Fn(&Board, &Row) -> bool) -> bool {
    room(board, row).into_iter().any(|point| {
        let mut longer = row.clone();
        longer.stones.push(point);
        longer.stones.sort_unstable();
        test(&board.with(point, row.colour), &longer)
    })
}

fn is_open_three(board: &Board, row: &Row) -> bool {
    grows(board, row, |board, four| {
        // Under Caro one end is not enough to stop a five, so both may be needed or neither do.
        let fives = fives(board, four);
        let stops_all = |&block: &Point| {
            let blocked = board.with(block, row.colour.other());
            fives.iter().all(|&five| five == block || !blocked.would_win(five, row.colour))
        };
        !fives.iter().any(stops_all) && !fives.is_empty()
    })
}

fn stands(board: &Board, row: &Row) -> bool {
    let is_four = |board: &Board, row: &Row| !fives(board, row).is_empty();
    let is_as_named = match row.kind {
        RowKind::Five => board.winning_row(row.stones[0]).is_some(),
        RowKind::Four => is_four(board, row),
        RowKind::OpenThree => row.stones.len() == 3 && is_open_three(board, row),
        RowKind::ClosedThree => row.stones.len() == 3 && grows(board, row, is_four),
        RowKind::OpenTwo => row.stones.len() == 2 && grows(board, row, is_open_three),
    };
    is_as_named && row.stones.iter().all(|&stone| board.get(stone) == Some(row.colour))
}

/// Checks that the side to move may play the formation's point, and makes there what it says.
fn check_formation(scene: &Scene, formation: &Formation) {
    let Formation { colour, point, tactic, rows } = formation;
    assert!(*colour == scene.to_move && scene.allows(*point), "{formation:?}");
    let after = scene.after(*point).board;
    for row in rows {
        assert!(row.stones.contains(point) && stands(&after, row), "{formation:?} in {after:?}");
    }
    let count = |kind| rows.iter().filter(|row| row.kind == kind).count();
    let is_named_rightly = match tactic {
        Tactic::Five => scene.makes_five(*point),
        Tactic::OpenFour => fives(&after, &rows[0]).len() > 1,
        Tactic::DoubleFour => count(RowKind::Four) > 1,
        Tactic::FourThree => count(RowKind::Four) == 1 && count(RowKind::OpenThree) > 0,
        Tactic::Four => count(RowKind::Four) == 1 && rows.len() == 1,
        Tactic::DoubleThree => count(RowKind::OpenThree) > 1,
        Tactic::OpenThree => count(RowKind::OpenThree) == 1 && rows.len() == 1,
        Tactic::TwoLines => count(RowKind::OpenTwo) + count(RowKind::ClosedThree) > 1,
        Tactic::ClosedThree => count(RowKind::ClosedThree) == 1,
        Tactic::OpenTwo => count(RowKind::OpenTwo) == 1,
        Tactic::Nothing => rows.is_empty(),
    };
    assert!(is_named_rightly, "{formation:?} in {after:?}");
}

/// Checks that `line` wins from `start`, and comes to `finish` on the way.
fn check_finish(start: &Scene, line: &[Point], finish: &Finish) {
    assert_wins(start, line);
    let ply = 2 * (finish.number - 1);
    let scene = ForcedWin::new(start, line).scene_after(ply);
    assert_eq!(finish.formation.point, line[ply]);
    check_formation(&scene, &finish.formation);
    if let Some((block, foul)) = finish.forbidden {
        let after = scene.after(line[ply]).board;
        assert_eq!(fives(&after, &finish.formation.rows[0]), [block]);
        assert_eq!(after.check(block, Black), Err(Illegal::Forbidden(foul)));
    }
}

fn check_remedy(scene: &Scene, reply: &Formation, better: Point, remedy: Remedy) {
    let is_true = match remedy {
        Remedy::TakesPoint => better == reply.point,
        Remedy::Spoils => {
            let spoilt = Formation::of(&scene.after(better), reply.point);
            check_formation(&scene.after(better), &spoilt);
            spoilt.tactic < reply.tactic
        }
        Remedy::Makes(tactic) | Remedy::Denies(tactic) => {
            let maker =
                if remedy == Remedy::Makes(tactic) { scene.clone() } else { scene.passed() };
            let made = Formation::of(&maker, better);
            check_formation(&maker, &made);
            made.tactic == tactic
        }
    };
    assert!(is_true, "{remedy:?} by {better} in {scene:?}");
}

fn check_reason(scene: &Scene, played: Point, grounds: &Grounds, reason: &Reason) {
    let after = scene.after(played);
    let context = format!("{reason:?} after {played} in {scene:?}");
    match reason {
        Reason::Forbidden(foul) => {
            assert_eq!(scene.board.check(played, Black), Err(Illegal::Forbidden(*foul)));
        }
        Reason::MissedWin { first, finish } => {
            assert_eq!(*first, grounds.missed.unwrap()[0]);
            check_finish(scene, grounds.missed.unwrap(), finish);
        }
        Reason::Unanswered(row) => {
            assert_eq!(row.colour, after.to_move);
            assert!(stands(&scene.board, row) && stands(&after.board, row), "{context}");
        }
        Reason::WrongBlock(finish) => {
            let rows = Marks::of(scene).rows_of(after.to_move, RowKind::OpenThree);
            assert!(rows.iter().any(|row| room(&scene.board, row).contains(&played)), "{context}");
            check_finish(&after, grounds.refutation.unwrap(), finish);
        }
        Reason::Allows { first, finish } => {
            assert_eq!(*first, grounds.refutation.unwrap()[0]);
            check_finish(&after, grounds.refutation.unwrap(), finish);
        }
        Reason::Spent { threat, block, helps } => {
            assert_eq!(threat.point, played);
            check_formation(scene, threat);
            check_formation(&after, block);
            assert!(!stands(&after.after(block.point).board, &threat.rows[0]), "{context}");
            let joins_win = grounds.refutation.is_some_and(|line| {
                let finish = ForcedWin::new(&after, line).finish().unwrap();
                finish.formation.rows.iter().any(|row| row.stones.contains(&block.point))
            });
            assert_eq!(
                *helps,
                joins_win || !block.rows.is_empty() && grounds.refutation.is_none(),
                "{context}"
            );
        }
        Reason::Stray => {
            assert_eq!(Marks::of(scene).rows, Marks::of(&after).rows, "{context}");
            assert!(played.distance(scene.board.size().centre()) >= 5, "{context}");
        }
        Reason::Concedes { reply, threat, own_tactic_lost, remedy } => {
            if let Some(finish) = threat {
                check_finish(&after.after(reply.point).passed(), grounds.threat.unwrap(), finish);
            }
            check_formation(&after, reply);
            if let Some(tactic) = own_tactic_lost {
                let own = Formation::of(&after.passed(), reply.point);
                check_formation(&after.passed(), &own);
                assert_eq!(own.tactic, *tactic);
            }
            if let Some((better, remedy)) = remedy {
                check_remedy(scene, reply, *better, *remedy);
            }
        }
        Reason::Lopsided { .. } => panic!("these games have no opening rule"),
    }
}

/// Mostly near the other stones, and now and then anywhere.
fn careless_move(rng: &mut Rng, scene: &Scene) -> Point {
    let centre = scene.board.size().centre();
    let reach = if rng.u8(..8) == 0 { u8::MAX } else { 3 };
    let near = scene.board.free_points().filter(|point| point.distance(centre) <= reach);
    rng.choice(near.collect::<Vec<_>>()).unwrap()
}

#[test]
fn every_reason_is_a_fact_about_the_board() {
    let mut rng = Rng::with_seed(12);
    let mut analyst = Analyst::new(&NO_STOP);
    let mut kinds = BTreeSet::new();
    for rule in Rule::ALL.into_iter().cycle().take(25) {
        let mut scene = scene(rule, "h8", "", White);
        let mut standing = analyst.assess(&scene, Effort::GLANCE);
        for _ in 0..36 {
            let played = careless_move(&mut rng, &scene);
            if scene.makes_five(played) {
                break;
            }
            let answer = analyst.assess_after(&scene, played, Effort::GLANCE);
            let replied = answer
                .best
                .filter(|_| answer.proof.is_none())
                .map(|it| scene.after(played).after(it));
            let threat = replied.and_then(|replied| analyst.win(&replied.passed(), 2_000));
            let grounds = Grounds {
                threat: threat.as_deref(),
                missed: standing.win().filter(|_| rng.bool()).map(Vec::as_slice),
                refutation: answer.win().map(Vec::as_slice),
                reply: answer.best,
                better: standing.best,
            };
            let reason = Reason::of(&scene, Some(played), &grounds).unwrap();
            check_reason(&scene, played, &grounds, &reason);
            kinds.extend(format!("{reason:?}").split([' ', '(']).next().map(str::to_owned));
            // The best move goes on the board half of the time, so that the game stays open.
            let next = standing.best.filter(|&it| rng.bool() && !scene.makes_five(it));
            if let Some(point) = next.or(Some(played)).filter(|&it| scene.allows(it)) {
                scene = scene.after(point);
                standing = analyst.assess(&scene, Effort::GLANCE);
            }
        }
    }
    // These are too rare in careless play, and have the next tests.
    kinds.remove("Forbidden");
    kinds.remove("WrongBlock");
    let expected = ["Allows", "Concedes", "MissedWin", "Spent", "Stray", "Unanswered"];
    assert_eq!(Vec::from_iter(kinds), expected);
}

#[test]
fn a_forbidden_move_needs_no_other_reason() {
    let before = scene(Rule::Renju, "f8 g8 h9 h10", "a1 c1 e1 g1", Black);
    let grounds = Grounds::default();
    let reason = Reason::of(&before, Some(at("h8")), &grounds).unwrap();
    check_reason(&before, at("h8"), &grounds, &reason);
    assert!(matches!(reason, Reason::Forbidden(_)), "{reason:?}");
}

#[test]
fn a_block_at_the_wrong_end_names_what_follows() {
    let before = scene(Rule::Freestyle, "f8 g8 h8 j9 j10", "c8 a1", White);
    let line = points("j8 i8 j11 j12 j7");
    let grounds = Grounds { refutation: Some(&line), better: Some(at("i8")), ..Grounds::default() };
    let reason = Reason::of(&before, Some(at("e8")), &grounds).unwrap();
    check_reason(&before, at("e8"), &grounds, &reason);
    let Reason::WrongBlock(Finish { formation, .. }) = reason else { panic!("{reason:?}") };
    assert_eq!((formation.point, formation.tactic), (at("j8"), Tactic::FourThree));
}

#[test]
fn a_four_that_black_may_not_block_names_the_foul() {
    let before = scene(Rule::Renju, "h8 f6 f7 h7 g2", "g5 g4 g3", Black);
    let warned = warning(&mut Analyst::new(&NO_STOP), &before, at("a1")).unwrap();
    let grounds = Grounds { refutation: Some(&warned.win.points), ..Grounds::default() };
    check_reason(&before, at("a1"), &grounds, &warned.reason);
    assert_eq!(warned.reason.forbidden(), Some(at("g7")));
}
