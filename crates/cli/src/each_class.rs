//! `plan --each-class`.

use std::fs;
use std::path::{Path, PathBuf};

use legegrupper_app::{DiskError, file_stem, save_bytes};
use legegrupper_class::spelling::same_word;
use legegrupper_class::{Class, EXTENSION};
use legegrupper_planner::{Search, search};

use crate::arguments::PlanFlags;
use crate::invocation::{Invocation, Printed};
use crate::list::read_each_class;
use crate::plan::class_of;
use crate::progress::with_progress;
use crate::stop::Stop;

/// Nothing is written unless every class gets its plan.
pub(crate) fn plan(flags: &PlanFlags, invocation: Invocation) -> Printed {
    let mut classes = Vec::new();
    for (title, review) in read_each_class(&flags.list, invocation.locale)? {
        classes.push(class_of(title, &review.children, flags, invocation)?);
    }
    let paths =
        flags.output.save.as_deref().map_or(Vec::new(), |it| paths(it, &classes, invocation));
    for (class, path) in classes.iter().zip(&paths) {
        invocation.check_save(class, Some(path))?;
    }
    let planned = plan_all(&classes, flags.effort.search(), invocation)?;
    if let Some(folder) = &flags.output.save {
        fs::create_dir_all(folder)
            .map_err(|cause| DiskError::Write { path: folder.clone(), cause })?;
    }
    for (class, path) in planned.iter().zip(&paths) {
        save_bytes(path, &class.to_bytes())?;
    }
    let reports: Vec<String> =
        planned.iter().map(|it| invocation.report(it, &flags.output)).collect();
    if flags.output.json {
        let objects: Vec<&str> = reports.iter().map(|report| report.trim_end()).collect();
        return Ok(format!("{{\"classes\":[{}]}}\n", objects.join(",")).into());
    }
    Ok(reports.join("\n").into())
}

fn plan_all(classes: &[Class], how: Search, invocation: Invocation) -> Result<Vec<Class>, Stop> {
    with_progress(invocation.locale, |control| {
        let mut planned = Vec::new();
        for (index, class) in classes.iter().enumerate() {
            let found = control.during_part(index, classes.len(), || {
                search(class, how, invocation.today, control)
            });
            planned.push(found.map_err(|obstacle| {
                let mut view = invocation.wording(class).obstacle_view(&obstacle);
                view.message = format!("{}: {}", class.title, view.message);
                Stop::Refused(view)
            })?);
        }
        Ok(planned)
    })
}

/// Two classes whose names give one file name are told apart by a number.
fn paths(folder: &Path, classes: &[Class], invocation: Invocation) -> Vec<PathBuf> {
    let stems: Vec<String> =
        classes.iter().map(|it| file_stem(&it.title, invocation.locale)).collect();
    let path = |(index, stem): (usize, &String)| {
        let name = match stems[..index].iter().filter(|other| same_word(other, stem)).count() {
            0 => format!("{stem}.{EXTENSION}"),
            earlier => format!("{stem} ({}).{EXTENSION}", earlier + 1),
        };
        folder.join(name)
    };
    stems.iter().enumerate().map(path).collect()
}
