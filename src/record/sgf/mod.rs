//! SGF, read as other programs really write it and written as the standard asks.

mod read;
mod tokens;
mod values;
mod write;

pub use read::read;
pub use write::write;

/// Private properties of the root, which let a saved game carry on as it was.
mod private {
    /// The game's identity.
    pub const ID: &str = "XI";
    /// The computer's colour and level, as `W:2`.
    pub const COMPUTER: &str = "XC";
    /// Present in a practice game.
    pub const PRACTICE: &str = "XP";
}

/// The value of the first `CA`, which has to be found before the text can be decoded.
pub fn declared_charset(bytes: &[u8]) -> Option<&[u8]> {
    let head = &bytes[..bytes.len().min(64 << 10)];
    let start = head.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    head[start..].split(|&byte| byte == b']').next()
}

/// Whether `bytes` start with a `]` that is followed by the next property or the end of the file.
pub fn ends_value(bytes: &[u8]) -> bool {
    let Some(rest) = bytes.strip_prefix(b"]") else { return false };
    let is_between = |byte: &&u8| byte.is_ascii_whitespace() || b"();".contains(byte);
    let next = &rest[rest.iter().take_while(is_between).count()..];
    matches!(next, [] | [b'A'..=b'Z', b'[', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'[', ..])
}
