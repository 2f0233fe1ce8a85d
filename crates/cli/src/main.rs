//! Plans play groups from the command line.

fn main() {}
