use jiff::civil::Date;

/// All that families may see of a plan. Every format is rendered from it, and this crate does
/// not know the planner, so rules, categories and scores cannot reach a hand-out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    /// Stays the same when the plan is revised, so that calendars update their events.
    pub id: String,
    /// Grows with each revision.
    pub revision: u32,
    /// The name of the class; may be empty.
    pub title: String,
    /// Everyone who is in one of the rounds.
    pub children: Vec<Child>,
    /// All rounds, or a range of them.
    pub rounds: Vec<Round>,
}

/// A child in a hand-out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Child {
    /// Stays the same when the child is renamed.
    pub id: u32,
    /// The whole name.
    pub name: String,
    /// The first name, with as much surname as tells it apart.
    pub short_name: String,
}

/// A round in a hand-out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Its place in the whole plan, from 1.
    pub number: usize,
    /// Such as "October"; may be empty.
    pub label: String,
    /// One entry if each group meets once; several if it meets at each member's home. Never empty.
    pub visits: Vec<When>,
    /// A child who arrived later or has left is in none of them.
    pub groups: Vec<Group>,
}

/// A group in a hand-out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// Indices of [`Handout::children`].
    pub members: Vec<usize>,
    /// `hosts[v]` hosts visit `v` of the round, and the group has no further visits. A group
    /// without hosts meets once, somewhere else.
    pub hosts: Vec<usize>,
}

/// The time of a visit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum When {
    /// The families agree on it.
    Undated,
    /// On this day.
    Date(Date),
    /// In the user's words, such as "October".
    Label(String),
}
