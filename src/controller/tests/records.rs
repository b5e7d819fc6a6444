//! Lists of games, pasted text, recent files, other formats, and libraries.

use std::fs;
use std::time::Instant;

use super::*;
use crate::game::{Choice, OpeningRule, TimeControl};
use crate::record::{Evidence, Loss, ReadError, Remark, WriteError};

fn paste(controller: &mut Controller, text: &str) -> Vec<Notice> {
    notices(ask(controller, Command::Paste(text.into())))
}

#[test]
fn many_games_make_a_list_and_leave_the_board_alone_until_one_is_picked() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    play(&mut controller, "j9");
    paste(&mut controller, "(;B[hh])(;PB[李];B[aa];W[bb])");
    let list = controller.game_list().unwrap();
    assert_eq!((list.count(), list.game(1).unwrap().name(Colour::Black)), (2, Some("李")));
    controller.send(Command::PickGame(2));
    assert_eq!(moves(&controller), "j9 a1");
    controller.send(Command::PickGame(1));
    assert_eq!((moves(&controller).as_str(), controller.game_list().is_some()), ("a15 b14", false));
    controller.send(Command::ShowList(true));
    assert!(controller.game_list().is_some());
}

#[test]
fn pasted_moves_open_with_what_was_assumed_and_copy_back() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    let nothing = Notice::NotWritten(Format::Moves, WriteError::NoMoves);
    assert_eq!(moves_text(controller.game()), Err(nothing));
    let told = paste(&mut controller, "1. H8 I9\r\n2. J10");
    assert!(controller.remarks().contains(&Remark::Rule(Rule::Freestyle, Evidence::None)));
    assert_eq!(told, [Notice::Assumed(controller.remarks().into())]);
    assert_eq!(paste(&mut controller, "Dear all"), [Notice::NotPasted(ReadError::UnknownFormat)]);
    assert_eq!(moves_text(controller.game()).unwrap(), "h8 i9 j10");
}

#[test]
fn a_new_game_or_cancel_overtakes_a_file_that_is_being_read() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    for command in [Command::NewGame(between_people()), Command::CancelOpen] {
        controller.send(Command::Paste("h8 i9".into()));
        assert!(controller.is_opening());
        ask(&mut controller, command);
        assert_eq!(moves(&controller), "");
    }
}

#[test]
fn the_extension_picks_the_format_and_files_are_remembered() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    paste(&mut controller, "(;B[hh]C[Good];W[ig])");
    let paths = ["a.PSQ", "b.txt", "c"].map(|name| dir.path().join(name));
    for (path, start) in paths.iter().zip(["Piskvorky", "h8 i9\n", "(;GM[4]"]) {
        let told = notices(ask(&mut controller, Command::Save(path.clone())));
        assert!(fs::read_to_string(path).unwrap().starts_with(start));
        let lost = matches!(&told[1..], [Notice::LeftOut(_, it)] if *it == [Loss::Notes]);
        assert_eq!(lost, path.extension().is_some());
    }
    let picture = dir.path().join("board.png");
    controller.send(Command::SavePicture(picture.clone(), vec![1, 2]));
    assert_eq!(fs::read(picture).unwrap(), [1, 2]);
    fs::remove_file(&paths[1]).unwrap();
    open(&mut controller, &paths[1]);
    open(&mut controller, &paths[0]);
    assert_eq!(window(&dir).settings().recent, [paths[0].clone(), paths[2].clone()]);
}

#[test]
fn a_library_keeps_its_variations_while_only_its_moves_are_stored_at_once() {
    let dir = tempdir().unwrap();
    let nodes = |controller: &Controller| {
        let tree = &controller.game().record().tree;
        tree.walk().filter(|&(node, _)| tree.played(node).is_some()).count()
    };
    let mut controller = window(&dir);
    paste(
        &mut controller,
        &format!("(;B[hh](;W[hg])({})", ";W[aa];B[bb])(".repeat(15_000) + ";W[cc])"),
    );
    let all = nodes(&controller);
    play(&mut controller, "k10 k11");
    assert!(all > 30_000 && fs::metadata(dir.path().join("game.json")).unwrap().len() < 1000);
    drop(controller);

    let mut controller = window(&dir);
    controller.send(Command::Review(Source::Current));
    assert_eq!((moves(&controller).as_str(), nodes(&controller)), ("h8 h9 k10 k11", all + 2));
    for command in [StudyCommand::Cancel, StudyCommand::Go(0), StudyCommand::Place(at("e5"), None)]
    {
        controller.send(Command::Study(command));
    }
    drop(controller);

    let (mut controller, path) = (window(&dir), dir.path().join("all.sgf"));
    assert_eq!(
        notices(ask(&mut controller, Command::Save(path.clone()))),
        [Notice::Saved(path.clone())]
    );
    ask(&mut controller, Command::NewGame(between_people()));
    assert!(!dir.path().join("game.library.json").exists());
    open(&mut controller, &path);
    assert_eq!(nodes(&controller), all + 3);

    controller.send(Command::Resign);
    controller.send(Command::Review(Source::Past(controller.game().record().id)));
    controller.send(Command::Study(StudyCommand::Place(at("f5"), None)));
    assert_eq!(nodes(&controller), all + 4);
}

#[test]
fn the_stored_samples_of_club_play_open() {
    let dir = tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/club-1");
    for file in fs::read_dir(samples).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), dir.path().join(file.file_name())).unwrap();
    }
    let mut controller = window(&dir);
    assert_eq!(ask(&mut controller, Command::Redo), [Event::Redone]);
    let (game, settings) = (controller.game(), controller.settings());
    let engine = &settings.engines[0];
    assert_eq!(game.players().of(Colour::Black), Player::Engine(engine.id));
    assert_eq!(
        (game.opening().to_string().as_str(), game.offers(Choice::Black)),
        ("swap2 black", false)
    );
    assert_eq!(clocks::left(&controller), [290.25, 281.5]);
    assert!(game.record().tree.walk().count() > game.moves().len() + 1);
    assert_eq!(settings.new_game.opponent, Opponent::Engine(engine.id));
    assert_eq!(settings.new_game.opening, OpeningRule::Swap2);
    assert_eq!(settings.new_game.clock, Some(TimeControl::Game { seconds: 300, increment: 3 }));
    assert_eq!((settings.engine_millis, settings.recent.len()), (5000, 1));
}

#[test]
#[ignore = "prints timings for the library at GOMOKU_LIBRARY"]
fn measure_how_long_a_library_holds_up_the_front_end() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    for command in [
        Command::Open(std::env::var("GOMOKU_LIBRARY").unwrap().into()),
        Command::Undo,
        Command::Review(Source::Current),
        Command::Study(StudyCommand::Cancel),
        Command::Study(StudyCommand::Go(1)),
        Command::Study(StudyCommand::Place(at("a1"), None)),
        Command::Save(dir.path().join("all.sgf")),
        Command::NewGame(between_people()),
    ] {
        let (name, start) = (format!("{command:?}"), Instant::now());
        controller.send(command);
        let mut longest = start.elapsed();
        while controller.is_opening() || controller.is_saving() {
            std::thread::sleep(Duration::from_millis(5));
            let frame = Instant::now();
            assert!(!notices(controller.poll()).iter().any(Notice::is_problem));
            longest = longest.max(frame.elapsed());
        }
        println!("{name}: done in {:?}, longest call {longest:?}", start.elapsed());
    }
}
