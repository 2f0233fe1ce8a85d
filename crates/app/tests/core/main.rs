//! The core as both shells run it, on a device that is all in memory.

mod device;
mod handouts;
mod saving;
mod storage;
mod versions;
