//! The score keeps in step with the library's log.

use super::*;
use crate::library::{GameResult, ScoreEvent};

const FILES: [&str; 2] = ["score.json", "score.backup.json"];

fn read_score(dir: &TempDir) -> Vec<u8> {
    fs::read(dir.path().join(FILES[0])).unwrap()
}

fn put_back(dir: &TempDir, old: &[u8]) {
    fs::write(dir.path().join(FILES[0]), old).unwrap();
}

#[test]
fn eight_copies_that_start_and_count_at_once_lose_no_result() {
    let dir = tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let mut profile = open(&dir);
                (0..5).for_each(|_| _ = lose(&mut profile));
            });
        }
    });
    assert!(!dir.path().join("library.sqlite-wal").exists());
    let mut profile = open(&dir);
    assert_eq!((profile.score().total().losses, profile.score().points), (40, -3000));
    assert_eq!(list(&mut profile).total, 40);
}

/// A stored score, with only the last of the results that it names.
fn figures(json: &[u8]) -> Score {
    let mut score: Score = serde_json::from_slice(json).unwrap();
    score.counted = Vec::from_iter(score.counted.pop());
    score
}

#[test]
fn an_older_score_catches_up_through_results_and_resets_to_just_what_it_was() {
    let dir = used();
    let mut rng = fastrand::Rng::with_seed(4);
    let mut older = vec![read_score(&dir)];
    for _ in 0..30 {
        if rng.u8(..8) == 0 {
            FILES.iter().for_each(|name| fs::remove_file(dir.path().join(name)).unwrap());
        }
        let mut profile = open(&dir);
        match rng.u8(..5) {
            0 => profile.reset_score(),
            _ => _ = lose(&mut profile),
        }
        drop(profile);
        let latest = read_score(&dir);
        put_back(&dir, &older[rng.usize(..older.len())]);
        open(&dir);
        for name in FILES {
            assert_eq!(figures(&fs::read(dir.path().join(name)).unwrap()), figures(&latest));
        }
        older.push(latest);
    }
}

#[test]
fn an_older_score_put_back_under_a_running_copy_loses_nothing() {
    let dir = used();
    let old = read_score(&dir);
    let mut profile = open(&dir);
    lose(&mut profile);
    put_back(&dir, &old);
    lose(&mut profile);
    assert_eq!(open(&dir).score().history, [1000, 900, 800, 700]);
}

#[test]
fn deleting_the_file_and_its_backup_starts_afresh_and_keeps_the_games() {
    let dir = used();
    FILES.iter().for_each(|name| fs::remove_file(dir.path().join(name)).unwrap());
    for _ in 0..2 {
        assert_eq!(open(&dir).score().history, [1000]);
    }
    let mut profile = open(&dir);
    assert_eq!(profile.score().rating, Rating::default());
    lose(&mut profile);
    assert_eq!((open(&dir).score().points, list(&mut profile).total), (900, 2));
}

#[test]
fn the_score_stops_growing_and_still_knows_its_first_game() {
    let dir = used();
    let oldest = read_score(&dir);
    let mut profile = open(&dir);
    let first = game();
    resign(first.clone(), &mut profile);
    let lines = [109, 10].map(|games| {
        (0..games).for_each(|_| _ = resign(game(), &mut profile));
        profile.poll(Wait::Yes);
        read_score(&dir).split(|&byte| byte == b'\n').count()
    });
    assert_eq!(lines[0], lines[1]);
    let mut again = resign(first, &mut profile);
    profile.poll(Wait::Yes);
    again.follow_library(&mut profile);
    assert!(again.game.is_practice());
    put_back(&dir, &oldest);
    let points: Vec<i64> = (0..=121).map(|games| 1000 - 100 * games).collect();
    assert_eq!(history(&mut open(&dir)).0, points);
    profile.reset_score();
    lose(&mut profile);
    assert_eq!((list(&mut profile).total, history(&mut profile).0), (123, vec![1000, 900]));
}

#[test]
fn a_win_against_match_me_beats_no_level_that_is_stronger() {
    let mut score = Score::default();
    for (rating, beaten) in [(100, None), (719, Level::new(1))] {
        let computer = Some((Colour::White, Level::rated(rating)));
        let id = game().record().id;
        let won = GameResult { id, winner: Some(Colour::Black), computer, is_rated: true };
        score.apply(ScoreEvent::Result(won));
        assert_eq!(score.best_beaten(), beaten);
    }
    assert_eq!([score.below_levels().wins, score.total().wins], [1, 2]);
}

#[test]
fn from_the_eleventh_game_on_the_rating_names_an_even_opponent_for_a_player_of_any_strength() {
    const PLAYERS: u32 = 200;
    let mut rng = fastrand::Rng::with_seed(3);
    for strength in (500..=2500).step_by(250) {
        let mut wins = 0;
        for _ in 0..PLAYERS {
            let mut rating = Rating::default();
            for game in 1..=20 {
                let opponent = Level::rated(rating.value).rating();
                let odds_against = 10_f64.powf(f64::from(opponent - strength) / 400.0);
                let won = rng.f64() < 1.0 / (1.0 + odds_against);
                rating.add_game(opponent, f64::from(won));
                wins += u32::from(won && game > 10);
            }
        }
        assert!((4 * PLAYERS..=6 * PLAYERS).contains(&wins), "{wins} wins at {strength}");
    }
}

#[test]
fn a_score_that_arrives_after_the_library_is_kept_in_a_copy() {
    let dir = used();
    let late = read_score(&dir);
    FILES.iter().for_each(|name| fs::remove_file(dir.path().join(name)).unwrap());
    open(&dir);
    put_back(&dir, &late);
    let [Trouble::OldScoreKept(path)] = &open(&dir).poll(Wait::Yes)[..] else { panic!() };
    assert_eq!(fs::read(path).unwrap(), late);
}
