//! Learning mode, the rating, Review and Puzzles, as a front end drives them.

use super::*;
use crate::coach::{Status, Topic, WinAnswer};

fn study(controller: &mut Controller, command: StudyCommand) -> &Inquiry {
    ask(controller, Command::Study(command));
    inquiry(controller)
}

pub(super) fn train(controller: &mut Controller, command: TrainCommand) -> &Challenge {
    ask(controller, Command::Train(command));
    controller.trainer.challenge().unwrap()
}

pub(super) fn next_puzzle(controller: &mut Controller, pick: Pick) -> crate::coach::Puzzle {
    train(controller, TrainCommand::Pick(pick)).assignment().puzzle().unwrap().clone()
}

pub(super) fn solve(controller: &mut Controller) {
    while let Some(drill) =
        controller.trainer.challenge().map(Challenge::drill).filter(|it| it.can_play())
    {
        let play = DrillCommand::Play(drill.next_move().unwrap());
        train(controller, TrainCommand::Drill(play));
    }
}

#[test]
fn learning_mode_stops_the_game_and_offers_the_move_back() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    controller.change_settings(|settings| settings.learning = true);
    play(&mut controller, LOSS);
    assert_eq!(controller.session.warning().unwrap().win.points, [at("e1")]);
    assert!(!controller.session.can_play() && !controller.session.is_thinking());
    assert_eq!(ask(&mut controller, SessionCommand::TakeBack), [Event::Undone]);
    assert_eq!((controller.session.game().moves().len(), controller.session.warning()), (8, None));
    play(&mut controller, "o15");
    ask(&mut controller, SessionCommand::PlayOn);
    assert_eq!((controller.score().points, controller.score().rating.results), (900, 0));
}

#[test]
fn marks_follow_the_position_on_screen() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    play(&mut controller, "d8 e8 f8");
    assert_eq!(controller.session.marks(), None);
    controller.change_settings(|settings| settings.marks = true);
    controller.wait();
    assert_eq!(controller.session.marks().unwrap().rows.len(), 1);
    ask(&mut controller, SessionCommand::View(2));
    assert_eq!(controller.session.marks().unwrap().rows.len(), 0);
}

#[test]
fn undo_or_any_help_leaves_the_rating_alone_even_across_a_restart_but_not_the_score() {
    let dir = tempdir().unwrap();
    let aids: [&dyn Fn(&mut Controller); 7] = [
        &|_| {},
        &|it| _ = ask(it, SessionCommand::Hint),
        &|it| {
            [SessionCommand::Undo, SessionCommand::Redo].into_iter().for_each(|step| it.send(step))
        },
        &|it| look_at(it, key(it)),
        &|it| {
            let aside = key(it);
            it.send(Command::NewGame(NewGame::default()));
            look_at(it, aside);
            it.send(Command::Continue(aside));
        },
        &|it| {
            it.change_settings(|settings| settings.marks = true);
            it.wait();
            it.change_settings(|settings| settings.marks = false);
        },
        &|it| _ = ask(it, OpenCommand::Text(crate::record::to_sgf(it.session.game()))),
    ];
    for (count, aid) in (1..).zip(aids) {
        let mut controller = window(&dir);
        controller.send(Command::NewGame(NewGame::default()));
        play(&mut controller, "d8 e8 f8");
        aid(&mut controller);
        drop(controller);
        let mut controller = window(&dir);
        assert_eq!(controller.session.is_rated(), count == 1, "aid {count}");
        play(&mut controller, "g8 h8");
        assert_eq!(
            (controller.score().points, controller.score().rating.results),
            (1000 + 100 * count, 1)
        );
    }
}

#[test]
fn match_me_plays_at_the_players_rating_and_keeps_it_across_a_restart() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    let ratings = [(); 4].map(|()| {
        let own = controller.score().rating.value;
        controller
            .send(Command::NewGame(NewGame { opponent: Opponent::MatchMe, ..NewGame::default() }));
        play(&mut controller, WIN);
        let (_, opponent) = controller.session.game().players().computer().unwrap();
        assert_eq!(opponent.rating(), own);
        own
    });
    assert_eq!(ratings, [500, 875, 1240, 1578]);

    let players = controller.session.game().players();
    let score = controller.score().clone();
    drop(controller);
    let controller = window(&dir);
    assert_eq!((controller.session.game().players(), controller.score()), (players, &score));
}

#[test]
fn a_lost_game_is_listed_reviewed_tried_again_and_comes_back_as_a_puzzle() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    play(&mut controller, LOSS);
    controller.send(Command::NewGame(NewGame::default()));
    let [(past, summary)] = &listed(&mut controller, Filter::All)[..] else {
        panic!("one game is kept")
    };
    assert_eq!((summary.moves, summary.outcome.unwrap().winner), (10, Some(Colour::White)));
    assert_eq!(summary.result.unwrap().change(), Some(-100));

    ask(&mut controller, Command::Review(*past));
    let reviewed = inquiry(&controller);
    assert_eq!((reviewed.review().decisive(), reviewed.position().moves), (Some(9), 9));
    study(&mut controller, StudyCommand::TryAgain);
    let mut attempt = |point| {
        let play = StudyCommand::Drill(DrillCommand::Play(at(point)));
        study(&mut controller, play).drill().unwrap().status().clone()
    };
    assert!(matches!(attempt("o15"), Status::Refuted(_, line) if line.points == [at("e1")]));
    assert_eq!(attempt("e1"), Status::Asking, "a click takes the wrong move back");
    assert_eq!(attempt("e1"), Status::Held(at("e1")));
    assert_eq!(moves(&controller), "", "the game being played is left alone");

    drop(controller);
    let mut controller = window(&dir);
    let waiting = controller.training().own_waiting(controller.today());
    assert_eq!(next_puzzle(&mut controller, Pick::Own).scene.to_move, Colour::Black);
    solve(&mut controller);
    assert_eq!(controller.training().own_waiting(controller.today()), waiting - 1);
}

#[test]
fn a_finished_game_is_reviewed_once_and_the_review_is_kept() {
    let dir = tempdir().unwrap();
    let eager = Options { reviews_at_once: true, ..options(dir.path()) };
    let mut controller = start(eager, corner_player());
    play(&mut controller, LOSS);
    while controller.services.reviewer.is_busy() {
        controller.wait();
    }
    drop(controller);

    // A mark in the stored review shows whether it is used or made again.
    let library = rusqlite::Connection::open(dir.path().join("library.sqlite")).unwrap();
    let decisive_after = |change: &str| {
        assert_eq!(library.execute(change, []).unwrap(), 1);
        let mut controller = window(&dir);
        let review = Command::Review(key(&controller));
        ask(&mut controller, review);
        inquiry(&controller).review().decisive()
    };
    let mark = r#"UPDATE reviews SET review = replace(review, '"Decided":9', '"Decided":3')"#;
    assert_eq!(decisive_after(mark), Some(3));
    assert_eq!(decisive_after("UPDATE reviews SET version = 'older'"), Some(9));
    assert_eq!(decisive_after("UPDATE reviews SET review = 'damaged'"), Some(9));
}

#[test]
fn learning_from_mistakes_sets_each_of_the_players_own_in_turn() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    play(&mut controller, LOSS);
    let review = Command::Review(key(&controller));
    ask(&mut controller, review);
    let own = inquiry(&controller).own_mistakes(controller.session.game());
    assert!(own.contains(&9) && own.iter().all(|number| number % 2 == 1), "{own:?}");
    study(&mut controller, StudyCommand::LearnFromMistakes);
    for (place, number) in (1..).zip(&own) {
        let asking = inquiry(&controller);
        assert_eq!(asking.place_in_mistakes(), Some((place, own.len())));
        assert_eq!(asking.drill().unwrap().status(), &Status::Asking);
        assert_eq!(asking.position().board.stones().count(), number - 1);
        study(&mut controller, StudyCommand::NextExercise);
    }
    assert!(inquiry(&controller).drill().is_none());
}

#[test]
fn variations_are_kept_with_the_game_and_leave_its_own_line_alone() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    play(&mut controller, "h8");
    controller.send(SessionCommand::Resign);
    let id = key(&controller);
    look_at(&mut controller, id);
    for (moves, point, colour) in [(2, "i9", None), (2, "j9", None), (1, "g7", Some(Colour::Black))]
    {
        study(&mut controller, StudyCommand::GoInGame(moves));
        let walk = study(&mut controller, StudyCommand::Place(at(point), colour)).walk();
        assert_eq!((walk.place_in_game(), walk.position().last), (None, Some(at(point))));
    }
    study(&mut controller, StudyCommand::Place(at("g6"), None));
    drop(controller);
    for is_put_aside in [false, true] {
        let mut controller = window(&dir);
        if is_put_aside {
            controller.send(Command::NewGame(NewGame::default()));
        }
        look_at(&mut controller, id);
        let game = controller.studied().unwrap().game.clone();
        assert_eq!(game.moves().len(), 2);
        assert_eq!(inquiry(&controller).walk().branches(&game).len(), 2);
        assert_eq!(study(&mut controller, StudyCommand::Go(1)).walk().branches(&game).len(), 2);
        let walk = study(&mut controller, StudyCommand::Branch(1)).walk();
        assert_eq!((walk.moves().len(), walk.shared_moves()), (3, 1));
        assert_eq!(walk.position().board.get(at("g7")), Some(Colour::Black));
    }
}

#[test]
fn a_set_up_position_is_solved_and_watched_and_no_answer_outlives_it() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    controller.send(Command::Review(key(&controller)));
    for point in ["g8", "h8", "i8"] {
        controller.send(Command::Study(StudyCommand::SetUp(SetUpEdit::Stone(
            at(point),
            Some(Colour::Black),
        ))));
    }
    let found = study(&mut controller, StudyCommand::FindWin).insight();
    assert!(matches!(found, Some(Insight::Win(WinAnswer::Win(win))) if win.points.len() == 3));
    controller.send(Command::Study(StudyCommand::FindWin));
    assert_eq!(
        study(&mut controller, StudyCommand::SetUp(SetUpEdit::Turn(Colour::White))).insight(),
        None
    );
    assert_eq!(
        study(&mut controller, StudyCommand::FindWin).insight(),
        Some(&Insight::Win(WinAnswer::NoWin))
    );
    let found = study(&mut controller, StudyCommand::FindThreat).insight();
    assert!(matches!(found, Some(Insight::Threat(danger)) if danger.defences.len() == 2));

    while study(&mut controller, StudyCommand::Watch).watcher().candidates().lines.is_empty() {
        std::thread::yield_now();
    }
    let best = &inquiry(&controller).watcher().candidates().lines[0].1;
    assert!([at("f8"), at("j8")].contains(&best.points[0]) && best.first == Colour::White);
    assert!(controller.session.is_rated(), "an empty board gives nothing away");
    play(&mut controller, "h8");
}

#[test]
fn puzzles_get_harder_with_success_and_easier_with_misses() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    let pick = Pick::Topic(Topic::Fours);
    let first = next_puzzle(&mut controller, pick).rating;
    for _ in 0..8 {
        solve(&mut controller);
        assert!(controller.trainer.challenge().unwrap().rating_change() > Some(0));
        next_puzzle(&mut controller, pick);
    }
    drop(controller);
    let mut controller = window(&dir);
    let harder = next_puzzle(&mut controller, pick).rating;
    for _ in 0..20 {
        train(&mut controller, TrainCommand::Drill(DrillCommand::Reveal));
        train(&mut controller, TrainCommand::Hint);
        next_puzzle(&mut controller, Pick::Mixed);
    }
    let easier = next_puzzle(&mut controller, pick).rating;
    assert!(first < harder && easier < harder, "{first} {harder} {easier}");
    assert_eq!((controller.training().solved, controller.training().missed), (8, 20));
}

#[test]
fn a_beginner_gets_puzzles_under_the_plain_rule_and_a_miss_costs_little() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    for _ in 0..20 {
        assert_eq!(next_puzzle(&mut controller, Pick::Mixed).scene.board.rule(), Rule::Freestyle);
    }
    let change = train(&mut controller, TrainCommand::Hint).rating_change().unwrap();
    assert!((-50..0).contains(&change), "{change}");
    assert!(next_puzzle(&mut controller, Pick::Topic(Topic::Trap)).is_about(Topic::Trap));
}
