//! The core as both shells run it: on a device that is all in memory, and on a real disk.

mod answers;
mod app;
mod copies;
mod defaults;
mod device;
mod disk;
mod editing;
mod files;
mod handouts;
mod home;
mod planning;
mod plans;
mod saving;
mod school;
mod storage;
mod stored;
mod versions;
mod working_copies;
mod years;
