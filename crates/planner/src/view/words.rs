//! Phrases that several views and errors share.

use legegrupper_messages::{Language, text};

use crate::Rule;
use crate::names::Names;

/// "2 groups of 5 and 3 of 4", from sizes that are largest first.
pub(crate) fn sizes_text(sizes: &[usize], language: Language) -> String {
    language.list(sizes.chunk_by(usize::eq).enumerate().map(|(place, same)| {
        let id = if place == 0 { "sizes-first" } else { "sizes-next" };
        text!(language, id, groups = same.len(), size = same[0])
    }))
}

/// "12 girls".
pub(crate) fn category_text(category: &str, count: usize, language: Language) -> String {
    text!(language, "category-count", category = category, count = count)
}

/// "11 girls and 13 boys".
pub(crate) fn categories_text(categories: &[(String, usize)], language: Language) -> String {
    language.list(categories.iter().map(|(name, count)| category_text(name, *count, language)))
}

pub(crate) fn rule_text(rule: &Rule, names: &Names, language: Language) -> String {
    let who = language.list(rule.children().iter().map(|&child| names.get(child)));
    match rule {
        Rule::Apart { .. } => text!(language, "rule-apart", names = who),
        Rule::Together { .. } => text!(language, "rule-together", names = who),
        Rule::Siblings { .. } => text!(language, "rule-siblings", names = who),
        Rule::CannotHost { rounds, .. } => text!(
            language,
            "rule-cannot-host",
            name = who,
            count = rounds.len(),
            rounds = language.list(rounds.iter().map(|round| (round + 1).to_string())),
        ),
    }
}
