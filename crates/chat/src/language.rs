//! The language of a chat line, judged by `whichlang`, whose whole model is 256 KiB.

use whichlang::{Lang, detect_language};

use crate::text::is_word_part;

/// With fewer words than this, many languages share a line in Latin letters.
const FEWEST_WORDS: usize = 3;
/// From this many words on, no single word sways the verdict.
const AMPLE_WORDS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(Lang);

impl Language {
    /// The BCP 47 primary tag.
    pub fn tag(self) -> &'static str {
        match self.0 {
            Lang::Ara => "ar",
            Lang::Cmn => "zh",
            Lang::Deu => "de",
            Lang::Eng => "en",
            Lang::Fra => "fr",
            Lang::Hin => "hi",
            Lang::Ita => "it",
            Lang::Jpn => "ja",
            Lang::Kor => "ko",
            Lang::Nld => "nl",
            Lang::Por => "pt",
            Lang::Rus => "ru",
            Lang::Spa => "es",
            Lang::Swe => "sv",
            Lang::Tur => "tr",
            Lang::Vie => "vi",
        }
    }
}

/// `None` when the text is too short or the verdict unsure. A language that the library lacks is
/// taken for the nearest one of its script.
pub fn language_of(text: &str) -> Option<Language> {
    let words: Vec<&str> = text
        .split(|c| !is_word_part(c) && c != '\'')
        .filter(|word| word.contains(char::is_alphabetic))
        .collect();
    let letters = |is_wanted: fn(char) -> bool| text.matches(is_wanted).count();
    let (telling, latin) = (letters(has_telling_script), letters(|c| c.is_ascii_alphabetic()));
    // Such lines often hold Latin words too: "UNO", or whoever is addressed.
    if telling > 1 && 4 * telling >= latin {
        let rest = text.replace(|c: char| c.is_ascii_alphanumeric(), "");
        return Some(Language(detect_language(&rest)));
    }
    if words.len() < FEWEST_WORDS || 2 * latin < letters(char::is_alphabetic) {
        return None;
    }
    let verdict = detect(&words);
    (words.len() >= AMPLE_WORDS || is_steady(&words, verdict)).then_some(Language(verdict))
}

/// Cyrillic, Arabic, Devanagari, kana, Han and Hangul.
fn has_telling_script(c: char) -> bool {
    matches!(c,
        '\u{400}'..='\u{4FF}' | '\u{620}'..='\u{6FF}' | '\u{900}'..='\u{97F}'
        | '\u{3040}'..='\u{30FF}' | '\u{4E00}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}')
}

fn detect(words: &[&str]) -> Lang {
    detect_language(&format!("{} ", words.join(" ")))
}

/// The library gives no confidence, so a verdict is sure if at most one word's absence changes it.
fn is_steady(words: &[&str], verdict: Lang) -> bool {
    let without = |at: usize| detect(&[&words[..at], &words[at + 1..]].concat());
    (0..words.len()).filter(|&at| without(at) != verdict).count() <= 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::labelled_lines;

    fn tag(text: &str) -> Option<&'static str> {
        language_of(text).map(Language::tag)
    }

    #[test]
    fn chat_lines_mostly_get_their_language_and_seldom_another() {
        let verdicts: Vec<_> = labelled_lines(include_str!("../tests/data/languages.txt"))
            .filter(|(language, _)| *language != "other")
            .flat_map(|(language, lines)| lines.split(" | ").map(move |line| (language, line)))
            .map(|(language, line)| (tag(line).map(|found| found == language), line))
            .collect();
        let those = |wanted| verdicts.iter().filter(move |(verdict, _)| *verdict == wanted);
        let wrong: Vec<_> = those(Some(false)).collect();
        assert!(100 * wrong.len() <= 3 * verdicts.len(), "{wrong:?}");
        assert!(100 * those(Some(true)).count() >= 85 * verdicts.len());
    }

    #[test]
    fn too_little_or_an_unknown_script_gets_no_verdict() {
        for text in ["", "ok", "uno!", "gg wp", "+4 +2 7", "👍", "Σειρά σου να παίξεις"]
        {
            assert_eq!(tag(text), None, "{text}");
        }
    }

    #[test]
    fn a_few_latin_words_do_not_hide_another_script() {
        assert_eq!(tag("@Wild8 Bot 怎么玩"), Some("zh"));
        assert_eq!(tag("UNOのルールは？"), Some("ja"));
        assert_eq!(tag("bot, как играть?"), Some("ru"));
    }
}
