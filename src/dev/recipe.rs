//! A player on the tools' command lines, written as `key=value,key=value`.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::files;
use crate::engine::Level;
use crate::engine::network::{Network, layout};
use crate::engine::tables::Tables;
use crate::series::Recipe;

impl FromStr for Recipe {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut recipe = Self::default();
        for setting in text.split(',') {
            let (key, value) =
                setting.split_once('=').with_context(|| format!("{setting:?} is not key=value"))?;
            match key {
                "cmd" => recipe.command = value.split_whitespace().map(Into::into).collect(),
                "level" => {
                    recipe.level = Some(Level::new(value.parse()?).context("no such level")?)
                }
                "rating" => recipe.level = Some(Level::rated(value.parse()?)),
                "nodes" => recipe.nodes = Some(value.parse()?),
                "ms" => recipe.time = Some(Duration::from_millis(value.parse()?)),
                "threads" => recipe.threads = value.parse()?,
                "tables" => recipe.tables = files::read(value.as_ref(), load_tables)?,
                "network" if value == "none" => recipe.network = None,
                "network" => recipe.network = Some(files::read(value.as_ref(), load_network)?),
                _ => {
                    let knob = recipe.tuning.knobs().into_iter().find(|knob| knob.0 == key);
                    *knob.with_context(|| format!("no setting is called {key}"))?.1 =
                        value.parse()?;
                }
            }
        }
        let limited =
            recipe.command.is_empty() && (recipe.level.is_some() || recipe.nodes.is_some());
        ensure!(limited || recipe.time.is_some(), "give ms, or for this engine nodes or level");
        Ok(recipe)
    }
}

pub fn load_tables(bytes: &[u8]) -> Result<Arc<Tables>> {
    let bytes = bytes.try_into().map_err(|_| anyhow!("the tables' file has the wrong length"))?;
    Ok(Arc::new(Tables::new(bytes)))
}

pub fn load_network(bytes: &[u8]) -> Result<Arc<Network>> {
    let numbers: Vec<i16> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
    let [first, second, version, sizes @ ..] = layout::HEADER;
    let header = numbers.strip_prefix(&[first, second]).and_then(<[_]>::first_chunk::<6>);
    let [its_version, its_sizes @ ..] =
        *header.context("it is no network's file, or one of version 1, which had no header")?;
    ensure!(its_version == version, "the network is of version {its_version}, not {version}");
    ensure!(its_sizes == sizes, "the network has the sizes {its_sizes:?}, not {sizes:?}");
    let file = bytes.try_into().map_err(|_| anyhow!("the network's file has the wrong length"))?;
    let network = Network::new(file);
    let is_trained = |(place, weight): (usize, &i16)| {
        let most = if place < layout::FIRST { i16::MAX / 2 } else { layout::MOST_WEIGHT };
        (-most..=most).contains(weight)
    };
    ensure!(
        network.weights().iter().enumerate().all(is_trained),
        "the network's file is damaged: it has weights larger than training makes"
    );
    Ok(Arc::new(network))
}
