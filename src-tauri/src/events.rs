//! Tells the page what happens outside it.

use std::sync::Mutex;

use legegrupper_app::ShellEvent;
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager};

#[derive(Default)]
pub(crate) struct Events(Mutex<Listener>);

#[derive(Default)]
struct Listener {
    channel: Option<Channel<ShellEvent>>,
    /// What happened before the page had loaded.
    waiting: Vec<ShellEvent>,
}

pub(crate) fn listen(app: &AppHandle, channel: Channel<ShellEvent>) {
    update(app, |listener| listener.channel = Some(channel));
}

pub(crate) fn send(app: &AppHandle, event: ShellEvent) {
    update(app, |listener| listener.waiting.push(event));
}

fn update(app: &AppHandle, change: impl FnOnce(&mut Listener)) {
    let events = app.state::<Events>();
    let listener = &mut *events.0.lock().expect("nothing panics with this lock");
    change(listener);
    if let Some(channel) = &listener.channel {
        for event in listener.waiting.drain(..) {
            // Only a window that is closing refuses an event.
            channel.send(event).ok();
        }
    }
}
