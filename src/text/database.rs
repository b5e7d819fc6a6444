//! The words for imports, searches and the explorer.

use super::arguments::{keywords, printable, shown};
use crate::board::{Colour, RenjuOpening};
use crate::game::{Game, Player};
use crate::language::{Language, words};
use crate::library::{FoundGame, GameEnd, ImportReport, Results, Whose};
use crate::record::Marker;

/// So many of an import's faulty files are named.
const MOST_FAULTS: usize = 5;

keywords! { GameEnd:
    GameEnd::Unfinished => "unfinished",
    GameEnd::BlackWon => "black-won",
    GameEnd::WhiteWon => "white-won",
    GameEnd::Drawn => "drawn",
}

keywords! { Whose:
    Whose::Anyone => "anyone",
    Whose::Own => "own",
    Whose::Imported => "imported",
}

keywords! { Marker:
    Marker::Triangle => "triangle",
    Marker::Square => "square",
    Marker::Circle => "circle",
    Marker::Cross => "cross",
}

impl Language {
    /// Its code and its name.
    pub fn renju_opening(self, opening: RenjuOpening) -> String {
        format!("{opening} {}", self.named("renju", &opening.to_string()))
    }

    /// The opening that a typed code or name means.
    pub fn find_opening(self, typed: &str) -> Option<RenjuOpening> {
        let typed = typed.trim().to_lowercase();
        let is_named = |opening: &RenjuOpening| {
            Self::all()
                .any(|lang| lang.named("renju", &opening.to_string()).to_lowercase() == typed)
        };
        typed.parse().ok().or_else(|| RenjuOpening::all().find(is_named))
    }

    /// Black and White, by their names where they have any.
    pub fn game_title(self, game: &Game) -> String {
        let side = |colour| match (game.players().of(colour), game.name(colour)) {
            (Player::Computer(level), _) => self.opponent_and_strength(level),
            (_, Some(name)) => printable(name),
            (_, None) => words!(self, "colour", colour),
        };
        Colour::BOTH.map(side).join(" – ")
    }

    pub fn found_facts(self, found: &FoundGame) -> String {
        let game = &found.game;
        let mut facts =
            Vec::from_iter(game.renju_opening().map(|opening| self.renju_opening(opening)));
        facts.push(words!(self, "move-count", moves = game.moves().len()));
        facts.push(words!(self, "rule-name", rule = game.rule()));
        facts.extend(game.record().fact("EV").map(printable));
        facts.join(" · ")
    }

    pub fn results(self, results: Results) -> String {
        words!(
            self,
            "people-tally",
            black = results.black_wins,
            white = results.white_wins,
            draws = results.draws
        )
    }

    pub fn import_counts(self, report: &ImportReport) -> String {
        let ImportReport { added, duplicates, skipped, .. } = *report;
        words!(self, "import-report", added, duplicates, skipped)
    }

    /// What was wrong with its files, a sentence for each.
    pub fn import_faults(self, report: &ImportReport) -> Vec<String> {
        let unreadable = report.unreadable.iter().map(|(path, error)| {
            words!(self, "not-opened", path = shown(path), cause = self.read_error(error))
        });
        let cut_short = report.cut_short.iter().map(|(path, remark)| {
            words!(self, "figure", name = shown(path), value = self.remark(remark))
        });
        let mut faults = unreadable.chain(cut_short);
        let mut named: Vec<String> = faults.by_ref().take(MOST_FAULTS).collect();
        let count = faults.count();
        named.extend((count > 0).then(|| words!(self, "import-more-faults", count)));
        named
    }
}
