//! The part of each name that families use.

use super::known_names::{first_name_weight, is_first_name};
use super::remarks::without_remark;
use super::shape::is_initial;
use super::words::{ends_as_surname, is_particle, tells_namesakes_apart};

/// The first name or names in each of a class's whole names: "Carl Emil" of "Carl Emil Holm".
///
/// A class that is written without surnames keeps its names whole.
pub fn first_names<'a>(class: &[&'a str]) -> Vec<&'a str> {
    let class: Vec<&str> = class.iter().map(|name| without_remark(name)).collect();
    let is_bare = |name: &&str| name.split(' ').skip(1).all(|word| first_name_weight(word) == 2);
    let bare = class.iter().copied().filter(is_bare).count();
    let lacks_surnames = 2 * bare > class.len();
    // Where all the others have a surname, so has Amina Yusuf.
    let all_have_surnames = !lacks_surnames && bare < 2;
    let first = |name: &'a str| match name.split_once(' ') {
        Some((first, _)) if all_have_surnames && is_bare(&name) && is_first_name(first) => first,
        _ => first_name_in(name, lacks_surnames),
    };
    class.iter().copied().map(first).collect()
}

/// The first name or names in one name, given whether its class is written without surnames.
pub fn first_name_in(name: &str, lacks_surnames: bool) -> &str {
    let words: Vec<&str> = name.split(' ').take(3).collect();
    let is_double = match words[..] {
        [first, _, ..] if tells_namesakes_apart(first) && !is_first_name(first) => true,
        [_, last] => {
            first_name_weight(last) == 2
                || lacks_surnames && !is_initial(last) && !ends_as_surname(last)
        }
        [_, middle, _] => is_first_name(middle) && !is_particle(middle),
        _ => false,
    };
    &name[..if is_double { words[0].len() + 1 + words[1].len() } else { words[0].len() }]
}
