//! Bytes to text. Files often name the wrong encoding or none, and bad text never costs the moves.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Guessing is slow, so it reads no more than this many bytes.
const SAMPLE: usize = 64 << 10;

/// Tries a byte-order mark, UTF-16, UTF-8, the `declared` encoding, and then a guess.
///
/// `is_syntax` tells whether some bytes start with the format's own punctuation. In the two-byte
/// encodings, a character that was cut in half would otherwise swallow it as its second byte.
pub fn decode<'a>(
    bytes: &'a [u8],
    declared: Option<&[u8]>,
    is_syntax: fn(&[u8]) -> bool,
) -> Cow<'a, str> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(bytes)) {
        return encoding.decode(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let declared = declared.and_then(Encoding::for_label);
    let encoding = match declared.filter(|&it| it != UTF_8 && it.is_ascii_compatible()) {
        Some(declared) if decodes_cleanly(bytes, declared) => declared,
        // Some files are in two encodings at once, and then the commoner one is the best to have.
        _ if is_mostly_utf8(bytes) => UTF_8,
        declared => declared.unwrap_or_else(|| guess(bytes)),
    };
    let cuts = (1..bytes.len()).filter(|&at| !bytes[at - 1].is_ascii() && is_syntax(&bytes[at..]));
    let (mut text, mut start) = (String::new(), 0);
    for end in cuts.chain([bytes.len()]) {
        text += &encoding.decode_without_bom_handling(&bytes[start..end]).0;
        start = end;
    }
    text.into()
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
    good > 4 * bad
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // A few Chinese characters pass for many things, and most such files are Chinese.
    detector.guess(looks_like_gb2312(sample).then_some(b"cn"), Utf8Detection::Deny)
}

/// GB2312 has two bytes above 0xA0 for each character, and the common ones start below 0xD8.
/// Cyrillic words of even length pair up too, but their small letters lie higher.
fn looks_like_gb2312(bytes: &[u8]) -> bool {
    let pairs: Vec<&[u8]> = bytes.split(u8::is_ascii).flat_map(|run| run.chunks(2)).collect();
    let common = pairs.iter().filter(|pair| pair[0] < 0xD8).count();
    pairs.iter().all(|pair| matches!(pair, [0xA1..=0xFE, 0xA1..=0xFE])) && 2 * common >= pairs.len()
}
