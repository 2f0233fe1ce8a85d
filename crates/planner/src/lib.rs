//! Children, rules, dates, history and the saved file.
