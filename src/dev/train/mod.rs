//! Trains the network on self-play: its value by logistic loss on the searches' scores, its move
//! scores by softmax on the moves that they chose.

mod archive;
mod examples;
mod floats;
mod head;
mod layer;
mod loss;
mod model;
mod pass;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;

use self::archive::{Archive, Shelfmark};
use self::examples::{NetworkExample, View};
use self::model::NetworkModel;
use self::pass::Pass;
use super::files;
use super::recipe::load_network;
use crate::engine::position::scramble;

pub const RATE: f32 = 0.004;
const MOST_RATE: f32 = 0.1;
const BATCH: usize = 2_048;
/// The games that are in memory at a time, and whose positions are shuffled together.
const GAMES_AT_ONCE: usize = 3_000;
/// The share of the run over which the rate rises from zero, while the optimiser's means settle.
const WARM_UP: f32 = 0.03;
/// The first games are kept back to measure the network: one in this many, up to `GAMES_AT_ONCE`.
const KEPT_BACK: usize = 20;

#[derive(clap::Args)]
pub struct TrainArgs {
    /// Files from `selfplay`
    #[arg(required = true)]
    pub games: Vec<PathBuf>,
    /// Where to write the network. A run that was cut short goes on from a checkpoint beside it
    #[arg(long)]
    pub out: PathBuf,
    /// The network to go on from, such as assets/network.bin. Otherwise it starts from random weights
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// Passes over the positions
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..))]
    pub epochs: u32,
    /// The largest learning rate
    #[arg(long, default_value_t = RATE)]
    pub rate: f32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

struct TrainingRun<'a> {
    args: &'a TrainArgs,
    archive: Archive,
    training: Vec<Shelfmark>,
    kept: Vec<Shelfmark>,
    passes: HashMap<View, Pass>,
    model: NetworkModel,
}

impl<'a> TrainingRun<'a> {
    fn new(args: &'a TrainArgs) -> Result<Self> {
        let model = match &args.from {
            Some(path) => NetworkModel::starting_from(&*files::read(path, load_network)?),
            None => NetworkModel::random(args.seed),
        };
        let (archive, mut kept) = Archive::open(&args.games)?;
        ensure!(kept.len() > 1, "too few games to train on");
        let training = kept.split_off(kept.len().div_ceil(KEPT_BACK).min(GAMES_AT_ONCE));
        Ok(Self { args, archive, training, kept, passes: HashMap::new(), model })
    }

    /// The positions of `games`, shuffled, in batches of one view each.
    fn batches(&mut self, games: &[Shelfmark], rng: &mut Rng) -> Result<Vec<Vec<NetworkExample>>> {
        let mut examples = Vec::new();
        for &mark in games {
            examples.extend(examples::of_game(&self.archive.read(mark)?));
        }
        rng.shuffle(&mut examples);
        let mut batches: Vec<Vec<NetworkExample>> = Vec::new();
        for example in examples {
            match batches.iter_mut().rfind(|batch| batch[0].view == example.view) {
                Some(batch) if batch.len() < BATCH => batch.push(example),
                _ => batches.push(vec![example]),
            }
        }
        rng.shuffle(&mut batches);
        Ok(batches)
    }

    /// One pass over the games, counted from 0. Returns how many positions they had.
    fn epoch(&mut self, epoch: u32) -> Result<usize> {
        let mut rng = Rng::with_seed(scramble(self.args.seed) ^ u64::from(epoch));
        let mut games = self.training.clone();
        rng.shuffle(&mut games);
        let lots = games.len().div_ceil(GAMES_AT_ONCE);
        let mut weights = Vec::new();
        let mut gradient = self.model.blank_gradient();
        let mut positions = 0;
        for (lot, games) in games.chunks(games.len().div_ceil(lots)).enumerate() {
            let batches = self.batches(games, &mut rng)?;
            for (number, batch) in batches.iter().enumerate() {
                self.model.weights(&mut weights);
                let pass = pass_for(&mut self.passes, batch);
                pass.begin(&weights);
                for example in batch {
                    pass.forward(&weights, example);
                    pass.backward(&weights, example, &mut gradient);
                }
                pass.end(&mut gradient);
                let lots_done = lot as f32 + (number as f32 + 0.5) / batches.len() as f32;
                self.model.step(&mut gradient, self.rate(epoch as f32 + lots_done / lots as f32));
                positions += batch.len();
            }
        }
        Ok(positions)
    }

    /// The rate after so many `epochs`. It falls to zero at the end of the last.
    fn rate(&self, epochs: f32) -> f32 {
        let progress = epochs / self.args.epochs as f32;
        self.args.rate * (progress / WARM_UP).min(1.0) * (1.0 - progress)
    }

    /// The mean losses of the value, the moves and the doubt in `games`.
    fn losses(&mut self, games: &[Shelfmark]) -> Result<[f32; 3]> {
        let mut weights = Vec::new();
        let mut sums = [0.0; 3];
        let mut count = 0;
        self.model.weights(&mut weights);
        for batch in self.batches(games, &mut Rng::with_seed(0))? {
            let pass = pass_for(&mut self.passes, &batch);
            pass.begin(&weights);
            for example in &batch {
                let losses = pass.forward(&weights, example).losses(example);
                sums = [0, 1, 2].map(|i| sums[i] + f64::from(losses[i]));
                count += 1;
            }
        }
        Ok(sums.map(|sum| (sum / f64::from(count)) as f32))
    }

    fn report(&mut self, stage: &str) -> Result<()> {
        let [value, moves, doubt] = self.losses(&self.kept.clone())?;
        eprintln!("{stage}: losses of value {value:.4}, moves {moves:.4}, doubt {doubt:.4}");
        Ok(())
    }

    /// The checkpoint after each epoch. Their names hold all that shapes the run, so that they
    /// serve no other.
    fn checkpoints(&self) -> Vec<PathBuf> {
        let TrainArgs { games, out, epochs, rate, seed, .. } = self.args;
        let mut plan = DefaultHasher::new();
        (games, &self.training, self.model.quantised(), epochs, rate.to_bits(), seed)
            .hash(&mut plan);
        let path =
            |epoch| out.with_added_extension(format!("{:x}-{epoch}.checkpoint", plan.finish()));
        (1..=*epochs).map(path).collect()
    }
}

fn pass_for<'a>(passes: &'a mut HashMap<View, Pass>, batch: &[NetworkExample]) -> &'a mut Pass {
    passes.entry(batch[0].view).or_insert_with_key(|&view| Pass::new(view))
}

pub fn run(args: &TrainArgs) -> Result<()> {
    let can_learn = args.rate > 0.0 && args.rate <= MOST_RATE;
    ensure!(can_learn, "the rate must be above 0 and at most {MOST_RATE}");
    files::check_output(&args.out, &args.games)?;
    let mut trainer = TrainingRun::new(args)?;
    let checkpoints = trainer.checkpoints();
    let latest = checkpoints.iter().rposition(|path| path.exists());
    if let Some(latest) = latest {
        files::read(&checkpoints[latest], |bytes| trainer.model.restore(bytes))?;
    }
    trainer.report(&format!("{} games to train on", trainer.training.len()))?;
    for (epoch, checkpoint) in (0..).zip(&checkpoints).skip(latest.map_or(0, |it| it + 1)) {
        let positions = trainer.epoch(epoch)?;
        ensure!(positions > 0, "the games have no position to learn from");
        files::write(checkpoint, &trainer.model.checkpoint())?;
        trainer.report(&format!(
            "epoch {} of {}, {positions} positions",
            epoch + 1,
            args.epochs
        ))?;
    }
    files::write(&args.out, &trainer.model.quantised())?;
    Ok(checkpoints.iter().filter(|path| path.exists()).try_for_each(std::fs::remove_file)?)
}
