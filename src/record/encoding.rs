//! Bytes to text. Files often name the wrong encoding or none, and bad text never costs the moves.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Guessing is slow, so it reads no more than this many bytes.
const SAMPLE: usize = 64 << 10;

/// Text, and its encoding if that had to be guessed.
pub type Decoded<'a> = (Cow<'a, str>, Option<&'static Encoding>);

/// Tries a byte-order mark, UTF-16, the user's `chosen` encoding, UTF-8, the `declared` encoding,
/// and then a guess.
///
/// `is_syntax` tells whether some bytes start with the format's own punctuation. In the two-byte
/// encodings, a character that was cut in half would otherwise swallow it as its second byte.
pub fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<&'static Encoding>,
    declared: Option<&[u8]>,
    is_syntax: impl Fn(&[u8]) -> bool,
) -> Decoded<'a> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(bytes)) {
        return (encoding.decode(bytes).0, None);
    }
    if let (Ok(text), None) = (str::from_utf8(bytes), chosen) {
        return (text.into(), None);
    }
    let declared = declared.and_then(Encoding::for_label);
    let declared = declared.filter(|&it| it != UTF_8 && it.is_ascii_compatible());
    let encoding = chosen.unwrap_or_else(|| choose(bytes, declared));
    let is_guess = chosen.is_none() && declared != Some(encoding) && encoding != UTF_8;
    let cuts = (1..bytes.len()).filter(|&at| !bytes[at - 1].is_ascii() && is_syntax(&bytes[at..]));
    let (mut text, mut start) = (String::new(), 0);
    for end in cuts.chain([bytes.len()]) {
        text += &encoding.decode_without_bom_handling(&bytes[start..end]).0;
        start = end;
    }
    (text.into(), is_guess.then_some(encoding))
}

/// The likeliest encoding of `bytes`, judged from where they stop being ASCII.
pub fn choose(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    // A cut after a control character, blank or punctuation splits no character.
    let whole = sample.iter().rposition(|&byte| byte < b'0').filter(|_| sample.len() == SAMPLE);
    let sample = &sample[..whole.unwrap_or(sample.len())];
    match declared {
        Some(declared) if decodes_cleanly(sample, declared) => declared,
        // Some files are in two encodings at once, and then the commoner one is the best to have.
        _ if is_mostly_utf8(sample) => UTF_8,
        declared => declared.unwrap_or_else(|| guess(sample)),
    }
}

/// Whether a file is too large to decode on the off chance, and starts like no text: with more
/// than one control code in a hundred bytes.
pub fn is_large_binary(bytes: &[u8]) -> bool {
    let controls = || bytes[..SAMPLE].iter().filter(|&&byte| byte < b'\t').count();
    let is_wide = Encoding::for_bom(bytes).is_some() || unmarked_utf16(bytes).is_some();
    bytes.len() > 16 * SAMPLE && !is_wide && controls() > SAMPLE / 100
}

/// Every format starts with ASCII, which in UTF-16 has a zero in each pair of bytes.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn decodes_cleanly(bytes: &[u8], encoding: &'static Encoding) -> bool {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    bad == 0 || good > 4 * bad
}

fn guess(sample: &[u8]) -> &'static Encoding {
    let sample = &without_strays(sample);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // A few Chinese characters pass for many things, and most such files are Chinese.
    detector.guess(looks_like_gb2312(sample).then_some(b"cn"), Utf8Detection::Deny)
}

/// One half character rules out every two-byte encoding in the detector's eyes, so words that end
/// in one are left out, if they are rare. In a one-byte encoding, about half of all words do.
fn without_strays(sample: &[u8]) -> Vec<u8> {
    let ends_in_half = |word: &[u8]| {
        let letters = word.iter().filter(|&&byte| byte >= b'0');
        letters.fold(false, |is_open, byte| !is_open && !byte.is_ascii())
    };
    let words = || sample.split_inclusive(|&byte| byte < b'0');
    let strays = words().filter(|word| ends_in_half(word)).count();
    let are_rare = 10 * strays <= words().filter(|word| !word.is_ascii()).count();
    words().filter(|word| !(are_rare && ends_in_half(word))).flatten().copied().collect()
}

/// GB2312 has two bytes above 0xA0 for each character, and the common ones start below 0xD8.
/// Cyrillic words of even length pair up too, but their small letters lie higher.
fn looks_like_gb2312(bytes: &[u8]) -> bool {
    let pairs: Vec<&[u8]> = bytes.split(u8::is_ascii).flat_map(|run| run.chunks(2)).collect();
    let common = pairs.iter().filter(|pair| pair[0] < 0xD8).count();
    pairs.iter().all(|pair| matches!(pair, [0xA1..=0xFE, 0xA1..=0xFE])) && 2 * common >= pairs.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_is_binary_and_long_text_in_any_width_is_not() {
        let mut noise = vec![0; 2 << 20];
        fastrand::Rng::with_seed(1).fill(&mut noise);
        assert!(is_large_binary(&noise));
        assert!(!is_large_binary(&b"h8\ti9\r\n".repeat(300_000)));
        assert!(!is_large_binary(&b"h\08\0 \0".repeat(300_000)));
    }
}
