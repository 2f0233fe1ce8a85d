//! What a list would do: give the class its children, its history or both, or start a new class.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Names, Settings};
use legegrupper_import::{
    Corrections, EarlierMatch, Grouped, ListDecisions, ListMatch, ListedChild, Review, Source,
    list_entries, match_list, match_rounds,
};
use legegrupper_messages::{Describe, Locale};
use legegrupper_planner::{Change, ChangeError, apply, apply_all};
use legegrupper_present::Wording;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use super::school::{ClassOutcome, outcomes};
use crate::error::AppError;

/// What a list is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ImportPurpose {
    /// Its children.
    Children,
    /// Its groups, as earlier groups of the children in the class.
    History,
    /// Its children and its groups.
    Both,
}

/// All that the user has said about a list. What is left open, the list and the class suggest.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct ListRequest {
    #[serde(deserialize_with = "with_numbers_as_keys")]
    pub(crate) corrections: Corrections,
    #[serde(deserialize_with = "with_numbers_as_keys")]
    pub(crate) decisions: ListDecisions,
    /// Whom the names in its groups mean.
    pub(crate) answers: BTreeMap<String, Option<ChildId>>,
    pub(crate) purpose: Option<ImportPurpose>,
    pub(crate) is_new_class: Option<bool>,
    /// The class's name as typed.
    pub(crate) title: Option<String>,
    /// Whether several of its classes are to be one, with mixed groups.
    pub(crate) mixes_classes: Option<bool>,
    /// Where they are not: by the list's name for each, those of its children who have left.
    pub(crate) left_by_class: BTreeMap<String, BTreeSet<ChildId>>,
}

/// Inside a tagged enum such as a command, serde no longer reads the key "7" as a number.
fn with_numbers_as_keys<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::deserialize(serde_json::Value::deserialize(deserializer)?).map_err(de::Error::custom)
}

/// A list that awaits an answer.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ListView {
    request: ListRequest,
    review: Review,
    /// The review's cautions in words.
    cautions: Vec<String>,
    /// Each doubt in words, by the child's id in the list.
    doubts: BTreeMap<usize, String>,
    /// The names that families will see, by the child's id in the list.
    shown: BTreeMap<usize, String>,
    purpose: ImportPurpose,
    purposes: Vec<ImportPurpose>,
    may_be_new_class: bool,
    pub is_new_class: bool,
    /// The name that the class gets. None if it has one already.
    title: Option<String>,
    /// None unless the children go into a class that has some already.
    matched: Option<ListMatch>,
    /// None unless the groups are wanted.
    history: Option<EarlierMatch>,
    /// Of the children in `matched` and `history`.
    names: BTreeMap<ChildId, String>,
    /// Whether several classes are chosen and are to be one. None with a single class.
    mixes_classes: Option<bool>,
    /// Empty unless several classes are chosen and each is to be one.
    pub school: Vec<ClassOutcome>,
}

impl ListView {
    pub(crate) fn new(
        list: &Source,
        mut request: ListRequest,
        class: &Class,
        school: &[Class],
        today: Date,
        locale: Locale,
    ) -> Self {
        request.corrections.locale = locale;
        let review = list.review(&request.corrections);
        let has_several = review.classes.iter().filter(|it| it.chosen).count() > 1
            && request.purpose != Some(ImportPurpose::History);
        let mixes_classes =
            has_several.then(|| request.mixes_classes.unwrap_or(class.school_classes().len() > 1));
        if mixes_classes == Some(false) {
            let school = outcomes(&review.children, school, &request.left_by_class, today, locale);
            return Self { mixes_classes, school, ..Self::plain(request, review, locale) };
        }
        let mut names = class.distinct_names();
        let listed = review.children.len();
        let present = class.present().count();
        let proposed = match_list(class, &review.children, &ListDecisions::default()).ok();
        let common = proposed
            .map_or(0, |proposed| proposed.children.iter().flat_map(|found| found.child).count());
        let may_be_new_class = present > 0
            && listed > 1
            && common * 2 < listed
            && request.purpose != Some(ImportPurpose::History);
        // A few names that the class lacks are newcomers.
        let seems_new = common * 4 < listed && listed * 2 > present;
        let is_new_class = may_be_new_class && request.is_new_class.unwrap_or(seems_new);
        let has_class = present > 0 && !is_new_class;

        let wants_groups =
            !review.rounds.is_empty() || request.purpose == Some(ImportPurpose::History);
        let mut purposes = vec![ImportPurpose::Children];
        if wants_groups && has_class {
            purposes.push(ImportPurpose::History);
        }
        if !review.rounds.is_empty() {
            purposes.push(ImportPurpose::Both);
        }
        let suggested = match review.grouped {
            Grouped::Wholly if has_class => ImportPurpose::History,
            Grouped::Perhaps if request.purpose.is_none() || review.rounds.is_empty() => {
                ImportPurpose::Children
            }
            _ => ImportPurpose::Both,
        };
        let purpose =
            request.purpose.filter(|purpose| purposes.contains(purpose)).unwrap_or(suggested);

        let class = if is_new_class { &Class::new() } else { class };
        let wants_children = purpose != ImportPurpose::History;
        let mut title = None;
        if wants_children && class.title.is_empty() {
            title = Some(request.title.clone().or(review.title.clone()).unwrap_or_default());
        }
        let mut matched = None;
        if has_class && wants_children {
            matched = match_list(class, &review.children, &request.decisions).ok();
        }
        let mut cautions = review.cautions_in_words(locale);
        let decisions = if has_class { &request.decisions } else { &ListDecisions::default() };
        let mut taken = None;
        if wants_children && !review.children.is_empty() {
            taken = take_list(class, &review.children, decisions, today).ok();
        }
        let shown = taken.as_ref().map(|taken| shown_names(&review, &matched, class, taken));
        let mut history = None;
        if purpose != ImportPurpose::Children {
            // The names in the groups mean the children as the list leaves them.
            let class = taken.unwrap_or_else(|| class.clone());
            let names_before = mem::replace(&mut names, class.distinct_names());
            if has_class {
                names.extend(names_before);
            }
            match match_rounds(&class, &review.rounds, &request.answers) {
                Ok(found) => history = Some(found),
                Err(flaw) => cautions.push(Wording::new(&class, Some(today), locale).flaw(&flaw)),
            }
        }
        Self {
            cautions,
            shown: shown.unwrap_or_default(),
            purpose,
            purposes,
            may_be_new_class,
            is_new_class,
            title,
            matched,
            history,
            names,
            mixes_classes,
            ..Self::plain(request, review, locale)
        }
    }

    /// What can be said of a list without any class.
    fn plain(request: ListRequest, review: Review, locale: Locale) -> Self {
        let doubts = review
            .children
            .iter()
            .filter_map(|child| Some((child.id, child.doubt?.describe(locale))))
            .collect();
        Self {
            cautions: review.cautions_in_words(locale),
            request,
            review,
            doubts,
            shown: BTreeMap::new(),
            purpose: ImportPurpose::Children,
            purposes: vec![ImportPurpose::Children],
            may_be_new_class: false,
            is_new_class: false,
            title: None,
            matched: None,
            history: None,
            names: BTreeMap::new(),
            mixes_classes: None,
            school: Vec::new(),
        }
    }

    /// The classes that the list gives or changes, where each is to be one.
    pub(crate) fn into_school(self) -> Result<Vec<Class>, AppError> {
        self.review.settled()?;
        Ok(self.school.into_iter().filter_map(|outcome| outcome.class).collect())
    }

    /// What brings the list into `class`.
    pub(crate) fn changes(&self, class: &Class, today: Date) -> Result<Vec<Change>, AppError> {
        let mut changes = Vec::new();
        if self.purpose != ImportPurpose::History {
            let decisions =
                if self.is_new_class { &ListDecisions::default() } else { &self.request.decisions };
            let (entries, left) = list_entries(class, self.review.settled()?, decisions)?;
            changes.push(Change::TakeList { entries, left });
            if self.mixes_classes == Some(true) && class.present().next().is_none() {
                let settings = Settings { mix_classes: true, ..class.plan.settings };
                changes.push(Change::SetSettings { settings });
            }
            if let Some(title) = self.title.clone() {
                changes.push(Change::SetTitle { title });
            }
        }
        if self.purpose != ImportPurpose::Children {
            let class = apply_all(class, changes.clone(), Some(today))?;
            let rounds = match_rounds(&class, &self.review.rounds, &self.request.answers)?.rounds;
            changes.push(Change::AddEarlierRounds { rounds });
        }
        Ok(changes)
    }
}

/// Newcomers join the class in the list's order.
fn shown_names(
    review: &Review,
    matched: &Option<ListMatch>,
    before: &Class,
    after: &Class,
) -> BTreeMap<usize, String> {
    let names = Names::of(after);
    let ids = after.children.iter().map(|child| child.id);
    let mut newcomers = ids.filter(|&id| before.position(id).is_none());
    let mut shown = BTreeMap::new();
    for (index, listed) in review.children.iter().enumerate() {
        let known = matched.as_ref().and_then(|matched| matched.children[index].child);
        if let Some(child) = known.or_else(|| newcomers.next()) {
            shown.insert(listed.id, names.get(child).to_owned());
        }
    }
    shown
}

fn take_list(
    class: &Class,
    list: &[ListedChild],
    decisions: &ListDecisions,
    today: Date,
) -> Result<Class, ChangeError> {
    let (entries, left) = list_entries(class, list, decisions)?;
    apply(class, Change::TakeList { entries, left }, Some(today))
}
