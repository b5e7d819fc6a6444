//! `gomoku games`: the list of the player's games and the imported ones.

use serde_json::{Value, json};

use super::console::{Console, Failure};
use super::show;
use crate::board::{RenjuOpening, Rule};
use crate::engine::Level;
use crate::game::Game;
use crate::launch::Launch;
use crate::library::{Criteria, FoundGame, GameEnd, GameKey, GameQuery, SavedGame, Whose};
use crate::profile::Profile;
use crate::task::Wait;
use crate::text::{Language, local_time, words};

#[derive(clap::Args)]
pub struct GamesArgs {
    #[arg(long, value_name = "TEXT", default_value = "")]
    name: String,
    #[arg(long, value_name = "TEXT", default_value = "")]
    event: String,
    #[arg(long, value_name = "CODE", value_parser = opening)]
    opening: Option<RenjuOpening>,
    #[arg(long)]
    rule: Option<Rule>,
    #[arg(long, value_name = "black|white|draw|none", value_parser = result)]
    result: Option<GameEnd>,
    #[arg(long, value_name = "DATE", value_parser = date)]
    from: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = date)]
    to: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 100)]
    limit: usize,
    #[arg(long)]
    json: bool,
}

fn result(name: &str) -> Result<GameEnd, &'static str> {
    let index =
        ["none", "black", "white", "draw"].iter().position(|it| it.eq_ignore_ascii_case(name));
    index.map(|index| GameEnd::ALL[index]).ok_or("choose black, white, draw or none")
}

fn opening(text: &str) -> Result<RenjuOpening, &'static str> {
    Language::ENGLISH
        .find_opening(text)
        .ok_or("choose D1 to D13 or I1 to I13, or an opening's name")
}

fn date(text: &str) -> Result<String, &'static str> {
    Criteria::date(text).ok_or("start with the year, as in 2019, 2019-08 or 2019-08-31")
}

#[derive(Clone, Copy)]
enum LineForm {
    Json,
    Words(Language),
}

enum ListedGame {
    Own(GameKey),
    Imported(Box<FoundGame>),
}

pub fn run(args: &GamesArgs, launch: &Launch, console: Console) -> Result<(), Failure> {
    let lang = console.language;
    let mut profile = launch.open_profile();
    let (total, games) = find(args, &mut profile, console)?;
    let count = games.len();
    let form = if args.json { LineForm::Json } else { LineForm::Words(lang) };
    let mut wording = profile.ask(move |storage| {
        let line = |listed| match listed {
            ListedGame::Own(key) => storage.load(key).map(|saved| own_line(&saved, form)),
            ListedGame::Imported(found) => Some(imported_line(&found, form)),
        };
        Some(games.into_iter().filter_map(line).collect::<Vec<_>>())
    });
    let lines = wording.finish(Wait::Yes).unwrap_or_default();
    console.tell_troubles(&profile.poll(Wait::Yes));
    if args.json {
        return console
            .print_json(&format!(r#"{{"total":{total},"games":[{}]}}"#, lines.join(",")));
    }
    lines.iter().try_for_each(|line| console.print(line))?;
    if total == 0 {
        console.tell(&words!(lang, "no-games-found"));
    } else if total > count {
        console.tell(&words!(lang, "games-shown", shown = count, total));
    }
    Ok(())
}

/// How many games match, and the first of them. With no imports, a plain list needs no catalogue.
fn find(
    args: &GamesArgs,
    profile: &mut Profile,
    console: Console,
) -> Result<(usize, Vec<ListedGame>), Failure> {
    let name = args.name.trim().to_owned();
    let by_name = Criteria { name: name.clone(), ..Criteria::default() };
    let criteria = Criteria {
        whose: Whose::Anyone,
        event: args.event.clone(),
        from: args.from.clone().unwrap_or_default(),
        to: args.to.clone().unwrap_or_default(),
        end: args.result,
        rule: args.rule,
        opening: args.opening,
        ..by_name.clone()
    };
    if criteria == by_name && !profile.catalogue.exists() {
        let query = GameQuery { name, limit: args.limit, ..GameQuery::default() };
        let mut listing = profile.ask(move |storage| storage.read(|library| library.list(&query)));
        let page = listing.finish(Wait::Yes).unwrap_or_default();
        return Ok((
            page.total,
            page.games.into_iter().map(|(key, _)| ListedGame::Own(key)).collect(),
        ));
    }
    let found = profile.catalogue.search(|catalogue| {
        let ids = catalogue.search(&criteria)?;
        let mut games = Vec::new();
        for &id in ids.iter().take(args.limit) {
            let listed = |found: FoundGame| {
                found.own.map_or_else(|| ListedGame::Imported(found.into()), ListedGame::Own)
            };
            games.extend(catalogue.game(id)?.map(listed));
        }
        Ok((ids.len(), games))
    });
    found.map_err(|trouble| console.failure(&trouble))
}

fn shared_json(game: &Game, id: String) -> Value {
    let mut facts = show::as_json(game);
    facts["id"] = id.into();
    facts["finished"] = game.outcome().is_some().into();
    let computer = game.players().computer().map(|(_, level)| level);
    facts["level"] = json!(computer.map(Level::number));
    facts["computer_rating"] = json!(computer.map(Level::rating));
    facts["event"] = json!(game.record().fact("EV"));
    facts["date"] = json!(game.record().fact("DT"));
    facts
}

fn own_line(saved: &SavedGame, form: LineForm) -> String {
    let LineForm::Words(lang) = form else {
        let mut facts = shared_json(&saved.game, saved.key.to_string());
        facts["origin"] = json!(saved.origin);
        facts["started"] = json!(saved.started);
        facts["changed"] = json!(saved.changed);
        return facts.to_string();
    };
    let game = &saved.summary();
    let parts = [lang.summary_title(game), lang.summary_result(game), lang.summary_facts(game)];
    format!("{}  {}", local_time(game.changed), parts.join("  "))
}

fn imported_line(found: &FoundGame, form: LineForm) -> String {
    let LineForm::Words(lang) = form else {
        let mut facts = shared_json(&found.game, format!("import-{}", found.id.0));
        facts["origin"] = "imported".into();
        facts["started"] = Value::Null;
        facts["changed"] = Value::Null;
        return facts.to_string();
    };
    let result = words!(lang, "game-end", end = GameEnd::of(&found.game));
    format!(
        "{:<16}  {}  {result}  {}",
        found.date,
        lang.game_title(&found.game),
        lang.found_facts(found)
    )
}
