//! What a player should do next, drawn from their own games, puzzles and lessons.

use std::cmp::Reverse;

use jiff::civil::Date;

use crate::coach::{Lapse, Lesson, LessonStep};
use crate::engine::Level;
use crate::profile::{NewGame, Opponent, Score, Training};

const STEPS: usize = 3;
/// The first so many lessons are not suggested to a player who takes on this level.
const BASIC_LESSONS: usize = 6;
const PAST_THE_BASICS: Level = Level::ALL[3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The player made this kind of mistake in so many `games` out `of` their latest.
    Mend {
        lapse: Lapse,
        games: usize,
        of: usize,
    },
    OwnMistakes(usize),
    DuePuzzles(usize),
    Lesson(LessonStep),
    DailyPuzzle,
    Puzzles,
    Opponent(Level),
}

/// The level to play next: the one above the best that is beaten, or the chosen one if that is higher.
/// Under Match me, the player's rating does the choosing.
pub fn next_opponent(score: &Score, choices: NewGame) -> Level {
    let chosen = match choices.opponent {
        Opponent::MatchMe => Level::rated(score.rating.value).numbered(),
        _ => choices.level,
    };
    score.best_beaten().map_or(chosen, |best| best.next().unwrap_or(best).max(chosen))
}

/// The first exercise of a lesson that is still to be solved.
pub fn unsolved_step(lesson: Lesson, training: &Training) -> Option<LessonStep> {
    lesson.steps().find(|step| !training.has_solved_exercise(&step.key()))
}

/// Where the course goes on for a player who takes on this `opponent`.
pub fn next_lesson(training: &Training, opponent: Level) -> Option<LessonStep> {
    let known = if opponent >= PAST_THE_BASICS { BASIC_LESSONS } else { 0 };
    Lesson::all().skip(known).find_map(|lesson| unsolved_step(lesson, training))
}

/// Two things to practise, and an opponent.
pub fn next_steps(
    score: &Score,
    training: &Training,
    choices: NewGame,
    today: Date,
) -> Vec<NextStep> {
    let opponent = next_opponent(score, choices);
    let own = training.own_waiting(today);
    let due = training.due(today);
    let mut steps = habits(training);
    steps.extend((own > 0).then_some(NextStep::OwnMistakes(own)));
    steps.extend((due > 0).then_some(NextStep::DuePuzzles(due)));
    steps.extend(next_lesson(training, opponent).map(NextStep::Lesson));
    steps.extend((!training.has_solved_daily(today)).then_some(NextStep::DailyPuzzle));
    steps.push(NextStep::Puzzles);
    steps.truncate(STEPS - 1);
    steps.push(NextStep::Opponent(opponent));
    steps
}

/// The commonest kinds of mistake first, and of those the most basic. Every game has slow moves,
/// so they say nothing of a player.
fn habits(training: &Training) -> Vec<NextStep> {
    let latest = training.games();
    let games_with = |lapse: Lapse| {
        latest.iter().filter(|game| game.lapses.iter().any(|it| it == lapse.name())).count()
    };
    let mut lapses = Lapse::ALL.to_vec();
    lapses.retain(|&lapse| lapse != Lapse::Slow && games_with(lapse) > 0);
    lapses.sort_by_key(|&lapse| Reverse(games_with(lapse)));
    let mend = |lapse| NextStep::Mend { lapse, games: games_with(lapse), of: latest.len() };
    lapses.into_iter().map(mend).collect()
}
