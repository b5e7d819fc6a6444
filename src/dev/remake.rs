//! Remakes the tables or the network from nothing, in rounds of self-play and fitting. A run that
//! was cut short goes on from the files in its working directory.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::recipe::{load_network, load_tables};
use super::{files, fit, selfplay, train};
use crate::series::Recipe;

#[derive(clap::Args)]
pub struct TablesArgs {
    /// Where to keep the games and each round's tables. A run that was cut short goes on from there
    work: PathBuf,
    #[arg(long, default_value = "assets/tables.bin")]
    out: PathBuf,
    /// The number of games in each round
    #[arg(long, value_delimiter = ',', default_value = "300,1000,3000,8000")]
    games: Vec<u64>,
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1_500)]
    steps: usize,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

#[derive(clap::Args)]
pub struct NetworkArgs {
    /// Where to keep the games and each round's network. A run that was cut short goes on from there
    work: PathBuf,
    #[arg(long, default_value = "assets/network.bin")]
    out: PathBuf,
    /// The number of games in each round
    #[arg(long, value_delimiter = ',', default_value = "20000,60000,120000")]
    games: Vec<u64>,
    #[arg(long, default_value_t = 800)]
    nodes: u64,
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..))]
    epochs: u32,
    /// Games at once. Training itself takes one thread
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// What the two remakes share.
struct Rounds<'a> {
    work: &'a Path,
    /// What is made, which names its files.
    name: &'a str,
    games: &'a [u64],
    /// The other options that shape a round.
    options: String,
    threads: usize,
    out: &'a Path,
}

impl Rounds<'_> {
    /// In each round `player` plays, `learn` turns all the files of games so far into a file of
    /// weights, and `adopt` makes the next player from its contents.
    fn run(
        &self,
        mut player: Recipe,
        learn: impl Fn(&[PathBuf], PathBuf) -> Result<()>,
        adopt: impl Fn(Recipe, &[u8]) -> Result<Recipe>,
    ) -> Result<()> {
        std::fs::create_dir_all(self.work).with_context(|| self.work.display().to_string())?;
        files::check_output(self.out, &[])?;
        let mut all_played = Vec::new();
        let mut weights = Vec::new();
        for (round, &games) in (1..).zip(self.games) {
            eprintln!("round {round} of {}", self.games.len());
            let out = self.work.join(format!("{}-games-{round}.txt", self.name));
            let learnt = self.work.join(format!("{}-{round}.bin", self.name));
            self.keep_to_plan(round, games)?;
            all_played.push(out.clone());
            if !learnt.exists() {
                let player = player.clone();
                let threads = self.threads;
                selfplay::run(&selfplay::SelfplayArgs {
                    out,
                    games,
                    player,
                    seed: round,
                    threads,
                })?;
                learn(&all_played, learnt.clone())?;
            }
            weights = files::read(&learnt, |bytes| Ok(bytes.to_vec()))?;
            player = adopt(player, &weights).with_context(|| learnt.display().to_string())?;
        }
        files::write(self.out, &weights)
    }

    /// A round goes on only with the options that it began with, or a small trial's weights would
    /// pass for a full run's.
    fn keep_to_plan(&self, round: u64, games: u64) -> Result<()> {
        let path = self.work.join(format!("{}-plan-{round}.txt", self.name));
        let plan = format!("{games} games, {}", self.options);
        if !path.exists() {
            return files::write(&path, plan.as_bytes());
        }
        let begun = files::read(&path, |bytes| Ok(String::from_utf8_lossy(bytes).into_owned()))?;
        ensure!(
            begun == plan,
            "round {round} began with {begun}. Give the same, or another folder"
        );
        Ok(())
    }
}

/// The first round plays with tables of zeros. Each fit uses the last two rounds' games.
pub fn tables(args: &TablesArgs) -> Result<()> {
    let TablesArgs { work, out, games, nodes, steps, threads } = args;
    let mut player: Recipe = format!("nodes={nodes},network=none").parse()?;
    player.tables = load_tables(&fit::TablesModel::new().to_bytes())?;
    let options = format!("--nodes {nodes} --steps {steps}");
    Rounds { work, name: "tables", games, options, threads: *threads, out }.run(
        player,
        |files, out| {
            let games = files[files.len().saturating_sub(2)..].to_vec();
            fit::run(&fit::FitArgs { games, out, steps: *steps })
        },
        |player, bytes| Ok(Recipe { tables: load_tables(bytes)?, ..player }),
    )
}

/// The first round plays with the tables alone. Each network is trained afresh on all the games.
pub fn network(args: &NetworkArgs) -> Result<()> {
    let NetworkArgs { work, out, games, nodes, epochs, threads } = args;
    let options = format!("--nodes {nodes} --epochs {epochs}");
    Rounds { work, name: "network", games, options, threads: *threads, out }.run(
        format!("nodes={nodes},network=none").parse()?,
        |files, out| {
            let games = files.to_vec();
            train::run(&train::TrainArgs {
                games,
                out,
                from: None,
                epochs: *epochs,
                rate: train::RATE,
                seed: 1,
            })
        },
        |player, bytes| Ok(Recipe { network: Some(load_network(bytes)?), ..player }),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remake_goes_on_where_it_stopped_and_makes_the_same_network() {
        let dir = tempfile::tempdir().unwrap();
        let remake = |work: &str, games: &[u64]| {
            let work = dir.path().join(work);
            let out = dir.path().join("network.bin");
            let games = games.to_vec();
            network(&NetworkArgs {
                work,
                out: out.clone(),
                games,
                nodes: 50,
                epochs: 1,
                threads: 1,
            })
            .map(|()| std::fs::read(out).unwrap())
        };
        let whole = remake("whole", &[3, 3]).unwrap();
        assert!(whole != remake("cut", &[3]).unwrap());
        assert!(whole == remake("cut", &[3, 3]).unwrap());
        let other_plan = remake("cut", &[3, 4]).map(drop).unwrap_err();
        assert!(format!("{other_plan:#}").contains("began with 3 games, --nodes 50"));
    }
}
