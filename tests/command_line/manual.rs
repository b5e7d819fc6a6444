//! The manual pages and the completions.

use std::fs;

use super::{User, assert_has};

#[test]
fn every_command_in_the_help_has_a_page_with_its_options() {
    let user = User::new();
    assert_eq!(user.run(&["manual", "pages"], "").status, 0);
    let page = |name: &str| {
        let path = user.0.path().join(format!("pages/{name}.1"));
        fs::read_to_string(path).unwrap().replace("\\-", "-")
    };
    let help = user.run(&["--help"], "").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<&str> = names.filter(|name| *name != "help").collect();
    assert!(names.contains(&"play"), "{help}");
    for name in names {
        assert_has(&page("gomoku"), &format!("gomoku-{name}(1)"));
        assert_has(&page(&format!("gomoku-{name}")), "--data-dir");
    }
    assert_has(&page("gomoku-play"), "--opponent");
    assert_has(&page("pbrain-gomoku"), "--level");
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let user = User::new();
    fs::write(user.0.path().join("taken"), "").unwrap();
    let run = user.run(&["manual", "taken"], "");
    assert_eq!(run.status, 1);
    assert_has(&run.err, "taken");
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&User::new().run(&["completions", shell], "").out, "opponent");
    }
}
