//! What the filter needs to know of scripts other than the Latin one.

use crate::text::folded;

/// Chinese and Japanese, which put no spaces between words.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}')
}

/// [`folded`], and without the marks that writers of Arabic and Hindi often leave out.
pub fn plain(text: &str) -> String {
    let usual_letter = |c| match c {
        'أ' | 'إ' | 'آ' => Some('ا'),
        'ة' => Some('ه'),
        'ى' => Some('ي'),
        '\u{901}' => Some('\u{902}'),
        '\u{640}' | '\u{64B}'..='\u{652}' | '\u{93C}' => None,
        _ => Some(c),
    };
    folded(text).chars().filter_map(usual_letter).collect()
}
