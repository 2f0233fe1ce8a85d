//! What is known of words, whatever list they stand in.

pub(crate) mod evidence;
pub(crate) mod languages;
pub(crate) mod words;
