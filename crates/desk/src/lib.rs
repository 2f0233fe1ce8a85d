//! The open class, its undo history and the app's own copies.
