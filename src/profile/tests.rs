//! Damaged and newer files, copies that write at once, and the samples of each stored version.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::board::{Colour, Rule, Size};
use crate::engine::Level;
use crate::game::{Game, Players};

fn open(dir: &TempDir) -> Profile {
    Profile::open(Some(dir.path().into()))
}

fn game() -> Game {
    Game::new(Size::MIN, Rule::Freestyle, Players::with_computer(Colour::White, Level::ALL[0]))
}

fn loss() -> Entry {
    let mut game = game();
    game.resign();
    Entry::of(&game).unwrap()
}

/// A profile in which every file has been written.
fn used() -> TempDir {
    let dir = tempdir().unwrap();
    let mut profile = open(&dir);
    profile.count(loss());
    profile.set_settings(Settings { sound: false, ..Settings::default() });
    profile.resume();
    profile.save_game(&Current { game: game(), result: None });
    dir
}

const FILES: [(&str, Subject); 3] =
    [("score", Subject::Score), ("settings", Subject::Settings), ("game", Subject::Game)];

#[test]
fn a_damaged_file_is_set_aside_whole_and_the_last_good_copy_is_used() {
    let dir = used();
    let damage: [&[u8]; 6] = [
        b"",
        b"{\"version\": 1, \"poi",
        b"\xff\0\0",
        b"[]",
        b"{\"points\": 5}",
        br#"{"version": 1, "points": "many", "sound": 3, "sgf": "(;B[", "result": null,
             "history": {"reach": 0, "undone": []}}"#,
    ];
    for (name, subject) in FILES {
        for (count, bytes) in damage.into_iter().enumerate() {
            fs::write(dir.path().join(format!("{name}.json")), bytes).unwrap();
            let mut profile = open(&dir);
            assert_eq!(profile.resume().unwrap().game.size(), Size::MIN);
            assert_eq!((profile.score().points, profile.settings().sound), (900, false));
            let path = dir.path().join(format!("{name}.damaged-{}.json", count + 1));
            assert_eq!(fs::read(&path).unwrap(), bytes);
            assert_eq!(
                profile.take_troubles(),
                [Trouble::Damaged { subject, path, restored: true }]
            );
            assert_eq!(open(&dir).take_troubles(), []);
        }
    }
}

#[test]
fn with_no_good_copy_both_files_are_kept_and_the_score_starts_afresh() {
    let dir = used();
    fs::write(dir.path().join("score.json"), "one").unwrap();
    fs::write(dir.path().join("score.backup.json"), "two").unwrap();
    let mut profile = open(&dir);
    assert!(matches!(profile.take_troubles()[..], [Trouble::Damaged { restored: false, .. }]));
    profile.count(loss());
    assert_eq!(open(&dir).score().history, [1000, 900]);
    assert_eq!(fs::read(dir.path().join("score.damaged-1.json")).unwrap(), b"one");
    assert_eq!(fs::read(dir.path().join("score.backup.damaged-1.json")).unwrap(), b"two");
}

#[test]
fn damage_while_running_loses_no_result() {
    let dir = used();
    let mut profile = open(&dir);
    fs::write(dir.path().join("score.json"), "oops").unwrap();
    profile.count(loss());
    assert!(matches!(profile.take_troubles()[..], [Trouble::Damaged { restored: true, .. }]));
    assert_eq!(open(&dir).score().points, 800);
}

#[test]
fn a_kill_just_after_setting_a_file_aside_loses_nothing() {
    let dir = used();
    fs::remove_file(dir.path().join("score.json")).unwrap();
    assert_eq!(open(&dir).score().points, 900);
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let dir = used();
    let newer = r#"{"version": 2, "points": {"of": "another shape"}}"#;
    let paths = FILES.map(|(name, _)| dir.path().join(format!("{name}.json")));
    paths.iter().for_each(|path| fs::write(path, newer).unwrap());
    let mut profile = open(&dir);
    assert!(profile.resume().is_none());
    profile.save_game(&Current { game: game(), result: None });
    profile.set_settings(Settings { move_numbers: true, ..Settings::default() });
    assert!(profile.count(loss()));
    assert_eq!((profile.score().points, profile.settings().move_numbers), (900, true));
    let troubles = profile.take_troubles();
    assert_eq!(troubles.len(), 3);
    assert!(troubles.iter().all(|trouble| matches!(trouble, Trouble::Newer { .. })));
    profile.reset_score();
    assert_eq!(profile.take_troubles().len(), 1);
    drop(profile);
    paths.iter().for_each(|path| assert_eq!(fs::read_to_string(path).unwrap(), newer));
}

#[test]
fn a_file_that_cannot_be_read_is_not_taken_for_damaged() {
    let dir = used();
    let path = dir.path().join("score.json");
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    let mut profile = open(&dir);
    profile.count(loss());
    assert!(matches!(profile.take_troubles()[..], [Trouble::Unreadable { .. }]));
    fs::remove_dir(&path).unwrap();
    drop(profile);
    assert_eq!(open(&dir).score().history, [1000, 900, 800]);
}

#[test]
fn copies_that_count_at_once_lose_no_result() {
    let dir = tempdir().unwrap();
    std::thread::scope(|scope| {
        for mut profile in [(); 4].map(|()| open(&dir)) {
            scope.spawn(move || (0..5).for_each(|_| assert!(profile.count(loss()))));
        }
    });
    let score = open(&dir).score().clone();
    assert_eq!((score.total().losses, score.points), (20, -1000));
}

#[test]
fn reading_an_unused_profile_creates_nothing() {
    let dir = tempdir().unwrap();
    assert_eq!(open(&dir).score(), &Score::default());
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
}

#[test]
fn the_samples_of_version_1_open_whole() {
    let dir = tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/profile-1");
    for file in fs::read_dir(samples).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), dir.path().join(file.file_name())).unwrap();
    }
    let mut profile = open(&dir);
    let Current { mut game, result } = profile.resume().unwrap();
    assert_eq!(profile.take_troubles(), []);

    let new_game = NewGame {
        opponent: Opponent::Person,
        level: Level::ALL[3],
        side: Side::Alternate,
        size: Size::new(19).unwrap(),
        rule: Rule::Renju,
        ..NewGame::default()
    };
    let settings = Settings {
        language: Some(Language::Chinese),
        theme: Theme::Light,
        sound: false,
        move_numbers: true,
        coordinates: false,
        unlimited_undo: true,
        marks: false,
        learning: false,
        new_game,
        last_colour: Some(Colour::Black),
        ..Settings::default()
    };
    assert_eq!(profile.settings(), &settings);

    let score = profile.score();
    assert_eq!((score.points, score.streak, score.best_streak), (1100, 0, 2));
    assert_eq!(score.history, [1000, 1100, 1200, 1200, 1100]);
    assert_eq!(score.at(Level::ALL[1]), Tally { wins: 2, losses: 0, draws: 1 });
    assert_eq!(score.at(Level::ALL[3]), Tally { wins: 0, losses: 1, draws: 0 });
    assert_eq!(score.people, PeopleTally { black: 1, white: 0, draws: 0 });

    assert_eq!(result.unwrap().change(), Some(-100));
    assert!(profile.has_counted(game.record().id) && game.is_practice());
    assert_eq!(game.players(), Players::with_computer(Colour::White, Level::ALL[3]));
    assert_eq!((game.size(), game.rule()), (new_game.size, Rule::Renju));
    assert_eq!((game.moves().len(), game.can_undo(false)), (2, false));
    assert!(game.redo() && game.redo());
    assert_eq!((game.moves().len(), game.outcome().unwrap().winner), (4, Some(Colour::White)));
}

fn finish(profile: &mut Profile) -> Entry {
    let mut game = game();
    game.resign();
    let entry = Entry::of(&game).unwrap();
    assert!(profile.count(entry));
    profile.keep(&game, entry);
    entry
}

fn listed(profile: &Profile) -> PastGames {
    profile.archive().list(profile.score(), |_| true).unwrap()
}

#[test]
fn the_score_stops_growing_and_still_knows_its_first_game() {
    let dir = tempdir().unwrap();
    let mut profile = open(&dir);
    let first = finish(&mut profile);
    let lines = [110, 10].map(|games| {
        (0..games).for_each(|_| _ = finish(&mut profile));
        fs::read_to_string(dir.path().join("score.json")).unwrap().lines().count()
    });
    assert_eq!(lines[0], lines[1]);
    assert!(!open(&dir).count(first));
    let history: Vec<i64> = (0..=121).map(|games| 1000 - 100 * games).collect();
    assert_eq!(listed(&profile).points, history);
    profile.reset_score();
    finish(&mut profile);
    assert_eq!((listed(&profile).games.len(), listed(&profile).points), (122, vec![1000, 900]));
}

#[test]
fn one_damaged_game_costs_only_that_game() {
    let dir = tempdir().unwrap();
    let mut profile = open(&dir);
    let [damaged, whole] = [(); 2].map(|()| finish(&mut profile).id);
    let path = dir.path().join(format!("games/{damaged}.json"));
    fs::write(&path, "{\"version\": 1, \"summ").unwrap();
    let list = listed(&profile);
    assert_eq!((list.games.len(), list.games[0].result.id, list.unreadable), (1, whole, 1));
    assert!(profile.past_game(whole).is_some() && profile.past_game(damaged).is_none());
    assert_eq!(profile.take_troubles(), [Trouble::GameLost(path)]);
    assert_eq!(open(&dir).score().points, 800);
}

#[test]
fn old_half_written_files_are_removed_and_young_ones_left() {
    let dir = tempdir().unwrap();
    let mut profile = open(&dir);
    finish(&mut profile);
    let parts = [("", 3600), ("games", 3600), ("", 0), ("games", 0)].map(|(folder, age)| {
        let path = dir.path().join(folder).join(format!(".gomoku-part-{age}"));
        let written = std::time::SystemTime::now() - std::time::Duration::from_secs(age);
        fs::File::create(&path).unwrap().set_modified(written).unwrap();
        path
    });
    profile.resume();
    assert_eq!(listed(&profile).games.len(), 1);
    assert_eq!(parts.map(|path| path.exists()), [false, false, true, true]);
}

#[test]
fn games_that_the_disk_refused_are_kept_once_it_takes_them() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("games"), "in the way").unwrap();
    let mut profile = open(&dir);
    (0..2).for_each(|_| _ = finish(&mut profile));
    assert!(matches!(profile.take_troubles()[..], [Trouble::NotSaved { .. }]));
    fs::remove_file(dir.path().join("games")).unwrap();
    drop(profile);
    assert_eq!(listed(&open(&dir)).games.len(), 2);
}

#[test]
fn the_rating_finds_a_players_strength_and_match_me_makes_it_even() {
    let mut rng = fastrand::Rng::with_seed(3);
    for strength in [Level::ALL[1].rating() + 100, Level::ALL[5].rating()] {
        let (mut rating, mut wins) = (Rating::default(), 0);
        for game in 0..400 {
            let opponent = rating.matching_level(&mut rng).rating();
            let won = rng.f64() < 1.0 / (1.0 + 10_f64.powf(f64::from(opponent - strength) / 400.0));
            rating.add(opponent, f64::from(won));
            wins += i32::from(won && game >= 100);
        }
        assert!(
            rating.value.abs_diff(strength) < 200 && (120..180).contains(&wins),
            "{rating:?} {wins}"
        );
    }
}

#[test]
fn the_samples_of_a_past_game_and_of_puzzle_results_open_whole() {
    let dir = tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/coach-1");
    fs::create_dir(dir.path().join("games")).unwrap();
    for (name, folder) in [("puzzles.json", ""), ("71d4e8a9035cbf12.json", "games")] {
        fs::copy(samples.join(name), dir.path().join(folder).join(name)).unwrap();
    }
    let mut profile = open(&dir);
    let list = listed(&profile);
    let (past, game) = (list.games[0], profile.past_game(list.games[0].result.id).unwrap());
    assert_eq!((past.finished, past.points, list.ratings), (1_798_190_000_000, 900, vec![494]));
    assert_eq!((past.rule, past.size, past.moves), (game.rule(), game.size(), game.moves().len()));
    assert_eq!((Some(past.outcome()), past.players()), (game.outcome(), game.players()));

    let training = profile.training();
    assert_eq!((training.rating, training.turn()), (Rating { value: 610, results: 2 }, 2));
    assert!(training.lesson_done && training.attempt(17).unwrap().solved);
    assert_eq!((training.own()[0].0, training.own_unsolved()), (u64::MAX, 1));
}
