//! The tree of tags that lets a PDF be read aloud and reflowed.

use std::collections::HashMap;
use std::num::NonZeroU16;
use std::rc::Rc;

use krilla::tagging::{Identifier, ListNumbering, Node, TableHeaderScope, Tag, TagGroup, TagKind};

use super::drawing::ReadingRole;

/// A text on a page, and the parts that it is in, from the innermost.
pub(super) type Leaf<'a> = (Identifier, &'a [Rc<ReadingRole>]);

/// Gathers leaves by their outermost part, which stands where it is first seen.
pub(super) fn nest(leaves: Vec<Leaf<'_>>) -> Vec<Node> {
    enum TagEntry<'a> {
        Text(Identifier),
        Part(&'a ReadingRole, Vec<Leaf<'a>>),
    }
    let (mut entries, mut places) = (Vec::new(), HashMap::new());
    for (text, roles) in leaves {
        let Some((outermost, inner)) = roles.split_last() else {
            entries.push(TagEntry::Text(text));
            continue;
        };
        let place = *places.entry(Rc::as_ptr(outermost)).or_insert_with(|| {
            entries.push(TagEntry::Part(outermost, Vec::new()));
            entries.len() - 1
        });
        if let TagEntry::Part(_, leaves) = &mut entries[place] {
            leaves.push((text, inner));
        }
    }
    let node = |entry| match entry {
        TagEntry::Text(text) => text.into(),
        TagEntry::Part(role, leaves) => TagGroup::with_children(tag(role), nest(leaves)).into(),
    };
    entries.into_iter().map(node).collect()
}

fn tag(role: &ReadingRole) -> TagKind {
    match role {
        ReadingRole::Section => Tag::Section.into(),
        ReadingRole::Heading(level) => {
            Tag::Hn(NonZeroU16::new(*level).unwrap_or(NonZeroU16::MIN), None).into()
        }
        ReadingRole::Paragraph => Tag::P.into(),
        ReadingRole::Described(words) => Tag::P.with_alt_text(Some(words.clone())).into(),
        ReadingRole::List => Tag::L(ListNumbering::None).into(),
        ReadingRole::Item => Tag::LI.into(),
        ReadingRole::ItemBody => Tag::LBody.into(),
        ReadingRole::Table => Tag::Table.into(),
        ReadingRole::Row => Tag::TR.into(),
        ReadingRole::ColumnHead => Tag::TH(TableHeaderScope::Column).into(),
        ReadingRole::Cell => Tag::TD.into(),
    }
}
