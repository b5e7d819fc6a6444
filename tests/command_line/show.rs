//! `gomoku show`, and the ways to give it a game.

use serde_json::{Value, json};

use super::{User, assert_has};

fn facts(shown: &Value) -> Value {
    ["size", "rule", "moves", "winner", "forbidden"].iter().map(|&key| shown[key].clone()).collect()
}

#[test]
fn moves_are_judged_by_the_rule() {
    let user = User::new();
    let shown = user.json(&["show", "--moves", "H8, i9"]);
    assert_eq!(facts(&shown), json!([15, "freestyle", ["h8", "i9"], null, []]));
    let six = "c3 a20 d3 c20 e3 e20 g3 g20 h3 i20 f3";
    for (rule, winner) in
        [("freestyle", json!("black")), ("standard", json!(null)), ("renju", json!("white"))]
    {
        let shown = user.json(&["show", "--size", "20", "--rule", rule, "--moves", six]);
        assert_eq!(shown["winner"], winner, "{rule}");
    }
}

#[test]
fn a_set_up_position_shows_its_forbidden_points_or_its_five() {
    let user = User::new();
    let cross =
        ["show", "--rule", "renju", "--black", "g8 i8 h7 h9", "--white", "", "--to-move", "black"];
    assert_eq!(facts(&user.json(&cross)), json!([15, "renju", [], null, ["h8"]]));
    assert_has(&user.run(&cross, "").out, "Forbidden to Black (#): h8 (a double three)");
    assert_eq!(user.json(&["show", "--white", "a1 b2 c3 d4 e5"])["winner"], "white");
}

#[test]
fn a_full_board_is_a_draw() {
    let black = "a1 b1 e1 c2 d2 a3 b3 e3 c4 d4 a5 b5 e5";
    let white = "c1 d1 a2 b2 e2 c3 d3 a4 b4 e4 c5 d5";
    let shown = User::new().json(&["show", "--size", "5", "--black", black, "--white", white]);
    assert_eq!(shown["winner"], "draw");
}

#[test]
fn standard_input_takes_the_options_only_where_the_file_is_silent() {
    let args = ["show", "-", "--size", "19", "--rule", "caro", "--json"];
    let run = User::new().run(&args, "(;SZ[9];B[aa];W[];B[aa])");
    let shown = serde_json::from_str(&run.out).unwrap();
    assert_eq!(facts(&shown), json!([9, "caro", ["a9", "pass"], null, []]));
    assert_has(&run.err, "up to move 3");
}

#[test]
fn a_name_cannot_command_the_terminal() {
    let run = User::new().run(&["show", "-"], "(;PB[Eve\x1b[2J\nWhite wins];B[hh])");
    assert_has(&run.out, "Black (X): Eve [2J White wins\n");
}

#[test]
fn the_sample_of_a_saved_game_opens_whole() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/saved-game.sgf");
    let shown = User::new().json(&["show", sample]);
    assert_eq!(facts(&shown), json!([19, "renju", ["j10", "k11", "k10", "l10"], "white", []]));
    assert_eq!(shown["names"]["white"], "Gomoku level 4");
}

#[test]
fn moves_may_be_a_link_or_carry_numbers() {
    for pasted in ["https://www.gomocalc.com/#/h8i9h9", "1. H8, I9 2. H9", "h8! i9? h9"] {
        assert_eq!(
            User::new().json(&["show", "--moves", pasted])["moves"],
            json!(["h8", "i9", "h9"])
        );
    }
}

#[test]
fn a_row_of_six_is_not_called_five() {
    let shown = User::new().run(&["show", "--moves", "c3 a9 d3 c9 e3 e9 g3 g9 h3 i9 f3"], "");
    assert_has(&shown.out, "6 in a row");
}

#[test]
fn a_link_may_stand_in_the_place_of_a_file() {
    let shown = User::new().json(&["show", "https://www.gomocalc.com/#/h8i9"]);
    assert_eq!(shown["moves"], json!(["h8", "i9"]));
}

#[test]
fn moves_in_the_place_of_a_file_get_a_hint() {
    assert_has(&User::new().run(&["show", "h8 i9"], "").err, "--moves \"h8 i9\"");
}
