//! The path from the first game on: the course, the days of the puzzles, and the next steps.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::date;

use super::coaching::{next_puzzle, solve, train};
use super::*;
use crate::coach::{Lapse, Lesson, Puzzle, Reason, Topic};

/// The window as it opens so many days after a certain one.
fn on_day(dir: &TempDir, days: i32) -> Controller {
    let today = date(2027, 2, 26).saturating_add(days.days());
    start(Options { today: Arc::new(move || today), ..options(dir.path()) }, corner_player())
}

fn reviewing_window(dir: &TempDir) -> Controller {
    start(Options { reviews_at_once: true, ..options(dir.path()) }, corner_player())
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_counts_as_no_puzzle() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    train(&mut controller, TrainCommand::Show(Section::Lessons));
    solve(&mut controller);
    drop(controller);
    let mut controller = window(&dir);
    train(&mut controller, TrainCommand::Show(Section::Lessons));
    assert_eq!(controller.trainer.step(), Lesson::FIRST.first_step().next());
    while controller.trainer.step().unwrap().lesson == Lesson::FIRST {
        solve(&mut controller);
        train(&mut controller, TrainCommand::Next);
    }
    assert_eq!(unsolved_step(Lesson::FIRST, controller.training()), None);
    assert_eq!(controller.training().turn(), 0);
}

#[test]
fn a_missed_puzzle_returns_after_growing_numbers_of_days_and_then_no_more() {
    let dir = tempdir().unwrap();
    let mut controller = on_day(&dir, 0);
    let missed = next_puzzle(&mut controller, Pick::Topic(Topic::Five));
    train(&mut controller, TrainCommand::Hint);
    drop(controller);
    for day in [1, 4, 11, 27, 62] {
        let early = on_day(&dir, day - 1);
        assert_eq!(early.training().due(early.today()), 0, "before day {day}");
        drop(early);
        let mut controller = on_day(&dir, day);
        assert_eq!(next_puzzle(&mut controller, Pick::Due), missed);
        solve(&mut controller);
        assert_eq!(controller.trainer.challenge().unwrap().rating_change(), None);
    }
    let mut controller = on_day(&dir, 1000);
    controller.send(TrainCommand::Pick(Pick::Due));
    assert!(controller.trainer.challenge().is_none());
}

#[test]
fn the_daily_streak_grows_once_a_day_and_ends_with_a_day_left_out() {
    let dir = tempdir().unwrap();
    let mut streaks = Vec::new();
    for day in [0, 1, 1, 2, 4] {
        let mut controller = on_day(&dir, day);
        let today = controller.today();
        let before = controller.training().daily_streak(today);
        assert_eq!(&next_puzzle(&mut controller, Pick::Daily), Puzzle::of_day(today));
        solve(&mut controller);
        streaks.push((before, controller.training().daily_streak(today)));
    }
    assert_eq!(streaks, [(0, 1), (1, 2), (2, 2), (2, 3), (0, 1)]);
    assert_eq!(window(&dir).training().solved, 4);
}

#[test]
fn a_puzzle_that_is_gone_back_to_counts_once_and_can_be_analysed() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    let first = next_puzzle(&mut controller, Pick::Topic(Topic::Five));
    assert!(!controller.trainer.challenge().unwrap().can_analyse());
    solve(&mut controller);
    let second = train(&mut controller, TrainCommand::Next).assignment().clone();
    assert_eq!(train(&mut controller, TrainCommand::Previous).assignment().puzzle(), Some(&first));
    assert!(train(&mut controller, TrainCommand::Drill(DrillCommand::Retry)).can_analyse());
    solve(&mut controller);
    assert_eq!(controller.training().solved, 1);
    assert_eq!(*train(&mut controller, TrainCommand::Next).assignment(), second);
    controller.send(Command::Analyse(first.scene.clone()));
    assert_eq!(inquiry(&controller).position().board, first.scene.board);
}

#[test]
fn a_loss_is_explained_unasked_and_tried_again_as_practice() {
    let dir = tempdir().unwrap();
    let mut controller = reviewing_window(&dir);
    play(&mut controller, LOSS);
    let debrief = controller.reviewer().debrief(controller.session.game()).unwrap().clone();
    assert!(matches!(debrief.reason, Reason::Unanswered(_)), "{debrief:?}");
    ask(&mut controller, SessionCommand::TryAgain(debrief.number));
    assert_eq!(moves(&controller), "a9 a1 c9 b1 e9 c1 g9 d1");
    assert!(controller.session.can_play() && controller.session.game().is_practice());
    assert_eq!((controller.score().points, listed(&mut controller, Filter::All).len()), (900, 2));

    assert!(controller.training().own_waiting(controller.today()) > 0);
    while controller.training().own_waiting(controller.today()) > 0 {
        next_puzzle(&mut controller, Pick::Own);
        solve(&mut controller);
    }
    controller.send(TrainCommand::Pick(Pick::Own));
    assert!(controller.trainer.challenge().is_none(), "a solved mistake is not set again");
}

#[test]
fn under_match_me_the_next_opponent_follows_the_rating() {
    let choices = NewGame { opponent: crate::profile::Opponent::MatchMe, ..NewGame::default() };
    let mut score = crate::profile::Score::default();
    for (rating, number) in [(100, 1), (1500, 4)] {
        score.rating.value = rating;
        assert_eq!(crate::controller::next_steps::next_opponent(&score, choices).number(), number);
    }
}

#[test]
fn the_next_steps_count_games_that_were_never_reviewed_and_climb_the_ladder() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    let first = [NextStep::Lesson(Lesson::FIRST.first_step()), NextStep::DailyPuzzle];
    assert_eq!(controller.next_steps(), [first[0], first[1], NextStep::Opponent(Level::ALL[1])]);
    for moves in [LOSS, WIN, LOSS] {
        play(&mut controller, moves);
        controller.send(Command::NewGame(NewGame::default()));
    }
    drop(controller);
    let mut controller = reviewing_window(&dir);
    ask(&mut controller, Command::CatchUp);
    let steps = controller.next_steps();
    assert_eq!(steps[0], NextStep::Mend { lapse: Lapse::UnblockedFour, games: 2, of: 3 });
    assert_eq!(steps[2], NextStep::Opponent(Level::ALL[2]));
}
