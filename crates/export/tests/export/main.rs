//! Each format is read back by a reader that shares no code with its writer.

mod calendars;
mod links;
mod pages;
mod plans;
mod samples;
mod sheets;
mod texts;
