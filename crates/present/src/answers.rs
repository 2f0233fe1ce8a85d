//! What the families are asked before they host, and who has yet to answer.

use legegrupper_class::{ChildId, Span};
use legegrupper_messages::text;
use legegrupper_planner::months_ahead;
use serde::Serialize;
use ts_rs::TS;

use crate::Wording;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AskingView {
    /// To the whole class.
    pub message: String,
    /// Those in which a family may be asked to host.
    pub months: Vec<Span>,
    /// One for each family now in the class.
    pub families: Vec<AskedFamily>,
    /// "Ida and Noah have not answered."
    pub unanswered: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AskedFamily {
    /// Its first child.
    pub child: ChildId,
    /// "Ida", or "Ida and Noah".
    pub names: String,
    pub has_answered: bool,
}

pub(crate) fn asking(wording: &Wording<'_>) -> AskingView {
    let &Wording { class, today, locale, .. } = wording;
    let (mut families, mut silent) = (Vec::new(), Vec::new());
    for child in class.present().map(|child| child.id) {
        let family = class.family(child);
        let mut children = family.map_or(vec![child], |family| family.children.clone());
        children.retain(|&own| class.is_present(own));
        let has_answered = family.is_some_and(|family| family.has_answered);
        if children[0] == child {
            families.push(AskedFamily { child, names: wording.children(&children), has_answered });
            silent.extend((!has_answered).then_some(child));
        }
    }
    let unanswered = match silent.len() {
        0 => text!(locale, "answers-from-all"),
        count if count == families.len() => text!(locale, "answers-from-none"),
        count => text!(locale, "answers-lacking", count = count, names = wording.children(&silent)),
    };
    AskingView {
        message: text!(locale, "ask-families"),
        months: today.map(|today| months_ahead(class, today)).unwrap_or_default(),
        families,
        unanswered,
    }
}
