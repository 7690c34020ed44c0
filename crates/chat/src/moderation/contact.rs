//! Links, e-mail addresses and phone numbers, told apart from hands of cards and missed spaces.

use std::sync::LazyLock;

use regex::Regex;

use crate::text::{folded, pattern, repeats_one_character, without_ids};

/// Endings that make `name.ending` a link.
const ENDINGS: &str = "com|net|org|edu|gov|info|biz|xyz|app|dev|site|online|shop|store|club|\
    link|tech|blog|page|icu|vip|io|gg|ly|tv|co|cc|ai|fm|sh|ws|tk|ml|gl|eu|uk|ru|cn|de|fr|nl|br|\
    au|nz|ca|jp|kr|pl|ch|cz|dk|fi|gr|hu|ie|mx|pt|ro|tr|tw|ua|vn|za|pk|ph|ng|рф";
/// Endings that are also words, as in "skip.me lol": a link only with more evidence.
const WORD_ENDINGS: &str = "me|to|it|is|in|so|no|be|us|at|am|my|es|se|fun|win|top|live|games?|chat";
const MAIL_HOSTS: &str = "gmail|hotmail|yahoo|outlook|icloud|protonmail";

static LINK_OR_ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    let dot = r"(?:\s*[(\[{]\s*(?:dot|\.)\s*[)\]}]\s*|\s+dot\s+|\s+\.\s*)";
    let end = r"(?:$|[^\w'])";
    let kinds = [
        r"[a-z]:\s?//|(?-u:\b)(?:www\d?\.\w|mailto:)".to_owned(),
        format!(r"\w[.。](?:{ENDINGS}){end}"),
        format!(r"\w{dot}(?:com|net|org|edu|gg|io|xyz|co{dot}uk){end}|\w\s*dotcom"),
        r"[a-z0-9]\.[a-z]{2,}(?:/[\w@#?]|:[0-9]{2})".to_owned(),
        format!(
            r"(?:[a-z][0-9]{{2,}}|[a-z]-[a-z]+|(?-u:\b)(?:t|wa|youtu))\.(?:{WORD_ENDINGS}){end}"
        ),
        r"(?-u:\b)[0-9]{2,3}(?:\.[0-9]{1,3}){3}(?-u:\b)".to_owned(),
        r"\w(?:@|\s@\s|\s*[(\[]at[)\]]\s*)[\w-]+(?:\.|\sdot\s)[a-z]{2}".to_owned(),
        format!(r"\w(?:\s*@\s*|\s+at\s+)(?:{MAIL_HOSTS})"),
    ];
    pattern(&kinds.join("|"))
});

/// Words that end a remark, and that nobody would name as a site in a chat about cards.
const SMALL_TALK: &str = "lol|haha|ok|wow|yay|nice|thanks|bye|won|lost|game|gg|uno|\
    bravo|merci|oui|non|salut|bonjour|mdr|joue|gagne|perdu|pardon|desole|super|\
    gracias|hola|si|no|vale|bien|bueno|gane|perdi|jaja|jajaja|adios|perdon|\
    obrigado|obrigada|valeu|oi|ola|sim|nao|boa|bom|jogo|ganhei|kkk+|tchau|danke|ja|nein|ciao|grazie";
/// Endings that also begin a remark: "de rien", "eu ganhei", "ça va", "au revoir".
const OPENING_ENDINGS: &str = "de|eu|ca|au|ai|io";

/// A missed space, as against a domain. The remark is the first group, and what follows the second.
static MISSED_SPACES: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let remark = format!(r"(?:^|[\s,!?¡])(?:{SMALL_TALK})");
    [
        pattern(&format!(r"({remark}|[\w&&\P{{Latin}}&&\P{{ASCII}}])[.。](gg(?:$|[ !]))")),
        pattern(&format!(r"({remark})\.((?:{OPENING_ENDINGS}) \p{{L}})")),
    ]
});

static DATE_OR_DECIMAL: LazyLock<Regex> = LazyLock::new(|| {
    let (year, part) = ("(?:19|20)[0-9]{2}", "[0-3]?[0-9]");
    pattern(&format!(
        r"(?-u:\b)(?:{year}[-./]{part}[-./]{part}|{part}[-./]{part}[-./]{year}|{year} ?[-/] ?{year})(?-u:\b)|(?:^|\s)[0-9]\.[0-9]+"
    ))
});

static DIGIT_RUN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d(?:[\s\p{Pd}.()/_*]{0,3}\d)+"));

const DIGIT_NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const SHORTEST_PHONE: usize = 7;
const LONGEST_PHONE: usize = 15;
/// Fewer lone digits than this are taken for a hand of cards.
const SHORTEST_SPACED_OUT_PHONE: usize = 10;

pub fn has_contact_details(text: &str) -> bool {
    let text = folded(text);
    let spaced = (MISSED_SPACES.iter())
        .fold(text.clone(), |text, missed| missed.replace_all(&text, "$1 $2").into_owned());
    if LINK_OR_ADDRESS.is_match(&spaced) {
        return true;
    }
    let mut digits = DATE_OR_DECIMAL.replace_all(&without_ids(&text), "number").into_owned();
    for (digit, name) in DIGIT_NAMES.iter().enumerate() {
        digits = digits.replace(name, &digit.to_string());
    }
    DIGIT_RUN.find_iter(&digits).any(|run| is_phone_number(run.as_str()))
}

fn is_phone_number(run: &str) -> bool {
    let groups: Vec<&str> =
        run.split(|c: char| !c.is_numeric()).filter(|g| !g.is_empty()).collect();
    let digits = groups.concat();
    let length = digits.chars().count();
    let mostly_lone_digits = 2 * length < 3 * groups.len();
    let shortest = if mostly_lone_digits { SHORTEST_SPACED_OUT_PHONE } else { SHORTEST_PHONE };
    let round_number = digits.trim_end_matches('0').len() <= 2;
    // Chinese laughter is a 2 and then a held 3.
    let held_key = groups.len() == 1 && repeats_one_character(digits.trim_start_matches('2'));
    let too_long = groups.len() == 1 && length > LONGEST_PHONE;
    length >= shortest && !round_number && !held_key && !too_long && !is_counting(&groups)
}

/// A countdown, a sorted hand or a list of scores.
fn is_counting(groups: &[&str]) -> bool {
    let numbers: Option<Vec<u16>> = groups.iter().map(|group| group.parse().ok()).collect();
    let zero_padded = groups.iter().any(|group| group.len() > 1 && group.starts_with('0'));
    let in_order = |numbers: &[u16]| numbers.is_sorted() || numbers.iter().rev().is_sorted();
    let is_list = groups.len() > 3 && groups.iter().all(|group| group.len() <= 3);
    is_list && !zero_padded && numbers.is_some_and(|numbers| in_order(&numbers))
}
