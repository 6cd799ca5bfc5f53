use super::Input;
use crate::error::Error;
use crate::random::Random;
use std::io::{self, BufRead, BufReader, Read};

/// Feeds `read` damaged copies of `sample`, and random bytes.
pub fn mangle<T>(sample: &str, read: fn(&mut Input) -> Result<T, Error>) {
    const PIECES: [&[u8]; 10] = [
        b"\r",
        b"\n",
        b",",
        b":",
        b"\x1b[2J",
        b"\xff\xfe",
        b"\xc2",
        b"\0",
        b"99999999999",
        b"player",
    ];
    let (mut random, mut answers) = (Random(5), 0);
    for round in 0..20_000 {
        let mut bytes = match round % 4 {
            0 => (0..random.below(40)).map(|_| random.below(256) as u8).collect(),
            1 => utf16(sample, u16::to_le_bytes),
            _ => sample.as_bytes().to_vec(),
        };
        for _ in 0..=random.below(3) {
            let start = random.below(bytes.len() + 1);
            let end = bytes.len().min(start + random.below(3));
            let byte = [random.below(256) as u8];
            let piece = PIECES.get(random.below(15)).copied().unwrap_or(&byte);
            bytes.splice(start..end, piece.iter().copied());
        }
        match read(&mut Input::new(&bytes[..])).map_err(|error| error.to_string()) {
            Ok(_) => answers += 1,
            Err(message) => assert!(
                message.len() < 500 && !message.contains(char::is_control),
                "{bytes:?} gave {message:?}"
            ),
        };
    }
    assert!((100..15_000).contains(&answers), "{answers} answers: too few of one kind");
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

/// Every word as `line:text`, or the error.
fn words(bytes: impl BufRead) -> Result<String, String> {
    let (mut input, mut words) = (Input::new(bytes), Vec::new());
    while let Some(word) = input.word().map_err(|error| error.to_string())? {
        words.push(format!("{}:{}", word.line, word.text));
    }
    Ok(words.join(" "))
}

#[test]
fn every_encoding_gives_the_same_words_however_it_is_cut_up() {
    let text = "a, b;c\r\n\té\u{a0}€\r🂡\n\r\n\u{202f}z\x1aignored";
    let (plain, marked) = (text.into(), format!("\u{feff}{text}").into_bytes());
    for bytes in [plain, marked, utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
        for size in [1, 3, 100] {
            let words = words(BufReader::with_capacity(size, &bytes[..]));
            assert_eq!(words.as_deref(), Ok("1:a 1:b 1:c 2:é 2:€ 3:🂡 5:z"));
        }
    }
}

#[test]
fn broken_text_is_an_error_on_its_line() {
    let utf8: [&[u8]; 4] = [b"1\n\xe9t", b"1\n\xe2\x82", b"1\n\xff\xfe", b"1\n\xc0\x80"];
    let utf16: [&[u8]; 2] = [b"\xff\xfe\n\x001", b"\xff\xfe\n\0\0\xd81\0"];
    for bytes in utf8.into_iter().chain(utf16) {
        let error = words(bytes).unwrap_err();
        assert!(error.starts_with("regel 2: gevonden: onleesbare bytes"), "{error}");
    }
}

#[test]
fn one_mebibyte_is_read_and_no_more() {
    let spaces = |count| BufReader::new(io::repeat(b' ').take(count).chain(&b"7"[..]));
    assert_eq!(words(spaces((1 << 20) - 1)).as_deref(), Ok("1:7"));
    assert!(words(spaces(1 << 20)).unwrap_err().contains("1 MiB"));
}
