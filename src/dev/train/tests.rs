use std::path::Path;

use super::floats::{Group, numbers, numbers_mut};
use super::loss::{DOUBT_WEIGHT, MOVE_WEIGHT};
use super::*;
use crate::board::{Board, Colour};
use crate::dev::selfplay::{self, Sample};
use crate::engine::cell::Cell;
use crate::engine::network::{Network, layout};
use crate::engine::position::EnginePosition;
use crate::engine::score::{Estimate, Eval, ODDS_UNIT};
use crate::engine::tables::Tables;
use crate::series::Recipe;

const BUILT_IN_FILE: &[u8] = include_bytes!("../../../assets/network.bin");

fn games() -> Vec<Sample> {
    let recipe: Recipe = "nodes=100".parse().unwrap();
    (0..8).map(|seed| selfplay::play(&recipe, seed)).collect()
}

/// The arguments of a short run from random weights, on a file of games in `dir`.
fn args(dir: &Path) -> TrainArgs {
    let file = dir.join("games.txt");
    let text: String = games().iter().map(|game| format!("{game}\n")).collect();
    std::fs::write(&file, text).unwrap();
    let out = dir.join("new.bin");
    TrainArgs { games: vec![file], out, from: None, epochs: 4, rate: 0.001, seed: 1 }
}

fn built_in_model() -> NetworkModel {
    NetworkModel::starting_from(&Network::built_in())
}

fn weights_of(model: &NetworkModel) -> Vec<Group> {
    let mut weights = Vec::new();
    model.weights(&mut weights);
    weights
}

#[test]
fn training_lowers_the_losses_of_value_and_moves() {
    let dir = tempfile::tempdir().unwrap();
    let args = args(dir.path());
    let mut trainer = TrainingRun::new(&args).unwrap();
    let games = trainer.training.clone();
    let before = trainer.losses(&games).unwrap();
    for epoch in 0..args.epochs {
        trainer.epoch(epoch).unwrap();
    }
    let after = trainer.losses(&games).unwrap();
    assert!(after[0] < before[0] && after[1] < before[1], "{before:?} to {after:?}");
}

#[test]
fn a_run_goes_on_from_its_checkpoint_and_makes_the_same_network() {
    let dir = tempfile::tempdir().unwrap();
    let args = args(dir.path());
    run(&args).unwrap();
    let whole = std::fs::read(&args.out).unwrap();
    assert!(load_network(&whole).is_ok());

    let mut cut_short = TrainingRun::new(&args).unwrap();
    let checkpoint = &cut_short.checkpoints()[0];
    std::fs::write(checkpoint, b"something else").unwrap();
    assert!(format!("{:#}", run(&args).unwrap_err()).contains("it is cut off"));

    cut_short.epoch(0).unwrap();
    std::fs::write(checkpoint, cut_short.model.checkpoint()).unwrap();
    std::fs::remove_file(&args.out).unwrap();
    run(&args).unwrap();
    assert!(std::fs::read(&args.out).unwrap() == whole && !checkpoint.exists());
}

#[test]
fn going_on_from_a_network_starts_with_exactly_its_weights() {
    assert!(built_in_model().quantised() == BUILT_IN_FILE);
}

#[test]
fn a_bad_line_among_the_games_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let args = args(dir.path());
    std::fs::write(&args.games[0], "caro 15 1 h8 h9:h9:0\ncaro 15 1 h8 h8\n").unwrap();
    assert!(format!("{:#}", run(&args).unwrap_err()).contains("games.txt, line 2"));
    assert!(!args.out.exists());

    std::fs::write(&args.games[0], "caro 15 1 h8\ncaro 15 1 h8\ncaro 15 1 h8 h9:h9:1").unwrap();
    let before_training = Archive::open(&args.games).map(drop).unwrap_err();
    assert!(format!("{before_training:#}").contains("line 3: the line is cut off"));
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    use layout::*;
    let model = built_in_model();
    let weights = weights_of(&model);
    let mut examples = games().into_iter().flat_map(|game| examples::of_game(&game));
    let is_open = |it: &NetworkExample| it.candidates().len() > 20 && it.score.abs() < 1.0;
    let example = examples.find(is_open).unwrap();
    let mut gradient = model.blank_gradient();
    let mut pass = Pass::new(example.view);
    pass.begin(&weights);
    let given_value = pass.forward(&weights, &example).value;
    pass.backward(&weights, &example, &mut gradient);
    pass.end(&mut gradient);
    let gradient = numbers(&gradient);

    let mut loss_after = |place: usize, change: f32| {
        let mut moved = weights.clone();
        numbers_mut(&mut moved)[place] += change;
        pass.begin(&moved);
        let outputs = pass.forward(&moved, &example);
        let [value, moves, _] = outputs.losses(&example);
        let [.., doubt] = loss::Outputs { value: given_value, ..outputs }.losses(&example);
        value + MOVE_WEIGHT * moves + DOUBT_WEIGHT * doubt
    };
    let biases =
        [FIRST_BIAS, SECOND_BIAS, POINT_TASTE_BIAS, LINE_TASTE_BIAS, VALUE_BIAS, DOUBT_BIAS];
    let layers = [FIRST, SECOND, POINT_TASTE, LINE_TASTE, VALUE, SHORTCUT, TABLE_SHARE, DOUBT];
    let starts = [&[BY_PATTERN, BY_SHAPE], &biases[..], &layers, &[WEIGHTS]].concat();
    for &[start, end] in starts.array_windows() {
        let steepness = |place: &usize| gradient[*place].abs();
        let place = (start..end).max_by(|a, b| steepness(a).total_cmp(&steepness(b))).unwrap();
        let step = 2e-4;
        let slope = (loss_after(place, step) - loss_after(place, -step)) / (2.0 * step);
        let claimed = gradient[place];
        let is_close = (slope - claimed).abs() < 0.1 * claimed.abs() + 0.002;
        assert!(claimed != 0.0 && is_close, "{place}: {slope}, {claimed}");
    }
}

#[test]
fn the_engines_integers_agree_with_trainings_floating_point() {
    let network = Network::built_in();
    let weights = weights_of(&built_in_model());
    let as_logit = |score: Eval| score as f32 / ODDS_UNIT as f32;
    for game in games() {
        let board = Board::new(game.size, game.rule);
        let mut position = EnginePosition::new(&board, Colour::Black, &[], &Tables::built_in());
        let mut passes = HashMap::new();
        for turn in game.turns.iter().take(12) {
            let cell = Cell::from(turn.played);
            let batch = [examples::unanswered(&position, &[cell])];
            let pass = pass_for(&mut passes, &batch);
            pass.begin(&weights);
            let outputs = pass.forward(&weights, &batch[0]);

            let mut accumulator = network.accumulator(&position);
            let Estimate { value, doubt } = accumulator.estimate(&position);
            let mut scores = [position.move_score(cell, position.recent())];
            accumulator.score_moves(&position, &[cell], &mut scores);
            for (name, integer, float, tolerance) in [
                ("value", as_logit(value), outputs.value, 0.1),
                ("rise", as_logit(doubt.rise), outputs.doubt[0].max(0.0), 0.1),
                ("fall", as_logit(doubt.fall), outputs.doubt[1].max(0.0), 0.1),
                ("move", scores[0] as f32 / 16.0, outputs.moves[0], 0.2),
            ] {
                assert!((integer - float).abs() < tolerance, "{name}: {integer}, {float}");
            }
            position.play(cell);
        }
    }
}

#[test]
fn a_file_that_training_cannot_have_made_is_refused_with_the_reason() {
    let why = |bytes: &[u8]| load_network(bytes).map(drop).unwrap_err().to_string();
    let weights = layout::HEADER.len();
    for (place, number, reason) in [
        (0, 0, "no network's file"),
        (2, 3, "of version 3"),
        (4, 96, "sizes"),
        (weights + 7, i16::MIN, "damaged"),
        (weights + layout::SECOND, layout::MOST_WEIGHT + 1, "damaged"),
    ] {
        let mut bytes = BUILT_IN_FILE.to_vec();
        bytes[2 * place..][..2].copy_from_slice(&number.to_le_bytes());
        assert!(why(&bytes).contains(reason), "{}", why(&bytes));
    }
    assert!(why(&BUILT_IN_FILE[..1000]).contains("wrong length"));
    assert!(load_network(BUILT_IN_FILE).is_ok());
}

#[test]
fn a_rate_that_cannot_learn_is_refused() {
    let dir = tempfile::tempdir().unwrap();
    let mut args = args(dir.path());
    for rate in [f32::NAN, 0.0, -0.01, 100.0] {
        args.rate = rate;
        assert!(run(&args).unwrap_err().to_string().contains("rate"));
    }
}
