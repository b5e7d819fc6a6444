//! Printing that does not panic when the reader has gone, as `println!` does.

use std::io::{self, Write};

use crate::text::Language;

/// Why a command stopped early.
pub enum Failure {
    /// Bad input, worded for the player. The exit status is 1.
    Message(String),
    /// Whoever read the output has seen enough, which is no error.
    OutputClosed,
}

#[derive(Clone, Copy)]
pub struct Console {
    pub language: Language,
}

impl Console {
    /// A game that reads what is typed calls this before it prints anything.
    pub fn open_for_typing(self) {
        #[cfg(all(windows, feature = "gui"))]
        super::windows::own_console();
    }

    /// Prints a result, and a line break, on standard output.
    pub fn print(self, text: &str) -> Result<(), Failure> {
        writeln!(io::stdout(), "{text}").map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::OutputClosed,
            _ => Failure::Message(self.language.cannot_print(&error.into())),
        })
    }

    /// Prints a message on standard error. If that fails, there is nowhere left to say so.
    pub fn tell(self, text: &str) {
        writeln!(io::stderr(), "{text}").ok();
    }

    /// Like `tell`, but leaves the line open for the player's answer.
    pub fn ask(self, text: &str) {
        write!(io::stderr(), "{text}").ok();
    }
}
