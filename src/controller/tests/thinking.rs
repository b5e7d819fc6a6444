//! The worker: nothing waits for it, and a stale answer never lands.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver};

use super::*;

/// A window whose computer thinks until it is stopped, then answers a1, next time b1, and so on.
/// The receiver hears of each search that begins, and closes when the worker ends.
fn pondering(dir: &TempDir) -> (Controller, Receiver<()>) {
    let (begin, begun) = mpsc::channel();
    let mut answers = Size::STANDARD.points();
    let brain: Brain = Box::new(move |_, stop| {
        begin.send(()).ok();
        while !stop.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(1));
        }
        answers.next()
    });
    let mut controller = Controller::with_brain(options(dir.path()), brain, || {});
    controller.send(Command::Play(at("h8")));
    begun.recv().unwrap();
    assert!(controller.is_thinking());
    (controller, begun)
}

fn move_now(controller: &mut Controller) {
    controller.send(Command::MoveNow);
    controller.wait();
}

#[test]
fn move_now_ends_the_thinking_and_clicks_meanwhile_do_nothing() {
    let dir = tempdir().unwrap();
    let (mut controller, _begun) = pondering(&dir);
    controller.send(Command::Play(at("h9")));
    move_now(&mut controller);
    assert_eq!((moves(&controller).as_str(), controller.is_thinking()), ("h8 a1", false));
}

#[test]
fn an_answer_never_lands_after_undo_new_or_open() {
    let dir = tempdir().unwrap();
    let empty = dir.path().join("empty.sgf");
    std::fs::write(&empty, "(;XC[W:2])").unwrap();
    for command in [Command::Undo, Command::NewGame(NewGame::default()), Command::Open(empty)] {
        let dir = tempdir().unwrap();
        let (mut controller, _begun) = pondering(&dir);
        controller.send(command);
        controller.collect_opened(true);
        assert!(controller.can_play() && !controller.is_thinking());
        // The same position again, so that only the question tells the two answers apart.
        controller.send(Command::Play(at("h8")));
        move_now(&mut controller);
        assert_eq!(moves(&controller), "h8 b1");
    }
}

#[test]
fn resigning_stops_the_computer() {
    let dir = tempdir().unwrap();
    let (mut controller, _begun) = pondering(&dir);
    controller.send(Command::Resign);
    controller.wait();
    assert_eq!((moves(&controller).as_str(), controller.score().points), ("h8", 900));
}

#[test]
fn quitting_ends_the_worker() {
    let dir = tempdir().unwrap();
    let (controller, begun) = pondering(&dir);
    drop(controller);
    assert!(begun.recv().is_err());
}

#[test]
fn the_worker_wakes_the_front_end_once_its_answer_can_be_taken() {
    let dir = tempdir().unwrap();
    let (wake, woken) = mpsc::channel();
    let wake = move || wake.send(()).unwrap();
    let mut controller = Controller::with_brain(options(dir.path()), corner_player(), wake);
    controller.send(Command::Play(at("h8")));
    woken.recv().unwrap();
    assert_eq!(controller.poll().len(), 2);
    assert_eq!(moves(&controller), "h8 a1");
}

#[test]
fn move_now_cuts_the_pace_short() {
    let dir = tempdir().unwrap();
    let options = Options { pace: Duration::from_secs(3600), ..options(dir.path()) };
    let mut controller = Controller::with_brain(options, corner_player(), || {});
    controller.send(Command::Play(at("h8")));
    assert_eq!(controller.poll().len(), 1);
    move_now(&mut controller);
    assert_eq!(moves(&controller), "h8 a1");
}

#[test]
fn a_failing_engine_does_not_stop_the_game() {
    let failing: [Brain; 3] =
        [Box::new(|_, _| None), Box::new(|_, _| Some(at("h8"))), Box::new(|_, _| panic!("test"))];
    for brain in failing {
        let dir = tempdir().unwrap();
        let mut controller = Controller::with_brain(options(dir.path()), brain, || {});
        play(&mut controller, "h8 a1");
        assert_eq!(controller.game().moves().len(), 4);
    }
}

#[test]
fn a_hint_places_nothing_and_a_move_cancels_it() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    controller.send(Command::Hint);
    assert!(controller.can_play() && !controller.is_thinking());
    controller.wait();
    assert_eq!((controller.poll(), controller.hinted_point()), (Vec::new(), None));
    assert!(controller.hint().is_some());
    controller.send(Command::Hint);
    assert_eq!(controller.poll(), [Event::Hint(at("h8"))]);
    assert_eq!(moves(&controller), "");
    controller.send(Command::NewGame(NewGame::default()));
    controller.poll();
    controller.send(Command::Hint);
    assert!(play(&mut controller, "h8").iter().all(|event| matches!(event, Event::Placed(_))));
    assert_eq!((moves(&controller).as_str(), controller.hint()), ("h8 a1", None));
}

#[test]
fn the_engine_plays_elsewhere_when_its_only_block_is_forbidden() {
    let dir = tempdir().unwrap();
    // White's four runs from f2 to f5, f1 is Black's, and f6 would make two threes.
    let stones = "AB[gj][hj][gi][hh][fo]AW[fk][fl][fm][fn][oa]";
    let path = dir.path().join("trap.sgf");
    std::fs::write(&path, format!("(;RU[renju]XC[B:5]PL[B]{stones})")).unwrap();
    let mut controller = Controller::new(options(dir.path()), || {});
    controller.send(Command::Open(path));
    controller.collect_opened(true);
    assert!(controller.shown().forbidden.iter().any(|forbidden| forbidden.0 == at("f6")));
    controller.wait();
    play(&mut controller, "f6");
    assert_eq!(controller.score_change(), Some(100));
}

#[test]
fn the_engine_plays_a_dead_board_out_to_a_draw() {
    let dir = tempdir().unwrap();
    // Every line of five already holds both colours.
    let path = dir.path().join("dead.sgf");
    std::fs::write(&path, "(;SZ[5]XC[W:5]AB[aa][bc][ce][db][ed]AW[ab][bd][ca][ee][dc])").unwrap();
    let mut controller = Controller::new(options(dir.path()), || {});
    controller.send(Command::Open(path));
    controller.wait();
    while controller.can_play() {
        let point = controller.shown().board.free_points().next().unwrap();
        play(&mut controller, &point.to_string());
    }
    assert_eq!(controller.score_change(), Some(0));
    assert_eq!(controller.score().total(), Tally { wins: 0, losses: 0, draws: 1 });
}

#[test]
fn play_on_gives_up_a_hint_that_is_on_its_way() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    controller.send(Command::Hint);
    ask(&mut controller, Command::PlayOn);
    assert!(controller.hint().is_none());
    ask(&mut controller, Command::Hint);
    assert!(controller.hint().is_some() && controller.hinted_point().is_none());
}
