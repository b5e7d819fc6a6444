//! The Gomocup (Piskvork) engine protocol: its words, being a brain, and running one.

pub mod brain;
#[cfg(feature = "dev-tools")]
mod client;
mod codec;

#[cfg(feature = "dev-tools")]
pub use client::Client;
