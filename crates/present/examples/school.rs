//! Measures a school of 30 classes, planned with the app's defaults. Build it with --release.

use std::error::Error;

use cpu_time::ProcessTime;
use jiff::civil::{Date, date};
use legegrupper_class::{Class, Hosting};
use legegrupper_messages::Locale;
use legegrupper_planner::{Change, Control, Search, apply_all, search};
use legegrupper_present::new_class;

const CLASSES: usize = 30;

/// Of 17 to 28 children, with 35% to 65% girls.
fn class(number: usize, hosting: Hosting, today: Date) -> Result<Class, Box<dyn Error>> {
    let children = 17 + number % 12;
    let girls = children * (35 + number % 7 * 5) / 100;
    let child = |index: usize| Change::AddChild {
        name: format!("Child {index}"),
        category: if index < girls { "girl" } else { "boy" }.to_owned(),
    };
    let mut changes = Vec::from_iter((0..children).map(child));
    changes.push(Change::SetHosting { hosting });
    let blank = new_class(today, Locale::from_code("da").ok_or("no Danish")?);
    Ok(apply_all(&blank, changes, Some(today)).map_err(|error| format!("{error:?}"))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    for today in [date(2026, 8, 17), date(2026, 12, 10)] {
        for hosting in [Hosting::One, Hosting::Each] {
            let clock = ProcessTime::now();
            for number in 0..CLASSES {
                search(
                    &class(number, hosting, today)?,
                    Search::default(),
                    Some(today),
                    &Control::default(),
                )
                .map_err(|obstacle| format!("{obstacle:?}"))?;
            }
            println!(
                "{today}, {hosting:?}: {:.2} processor seconds",
                clock.elapsed().as_secs_f64()
            );
        }
    }
    Ok(())
}
