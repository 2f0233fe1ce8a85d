//! Reads class lists as people and school systems make them.
