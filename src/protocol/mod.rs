//! The Gomocup (Piskvork) engine protocol: its words, being a brain, and running one.

#[cfg(feature = "dev-tools")]
mod client;
mod codec;

#[cfg(feature = "dev-tools")]
pub use client::Client;
