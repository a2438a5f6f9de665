//! Files on their way in or out. Reading and packing happen on a thread, so the screen never waits.

use super::{is_inside, packs, report};
use crate::app::Mode;
use crate::family::typing::{self, LONGEST_PACK_NAME};
use crate::frame::Clock;
use crate::platform::Device;
use crate::platform::inbox::{Arrival, Arrivals, Content};
use crate::saves::Saves;
use crate::screens::Screen;
use crate::ui::{Actions, Canvas, typeset};
use bevy::prelude::*;
use molehill_files::pack::{self, Ambiguity, Reading, Skipped, megabytes};
use molehill_files::save::{MOST_PACKS, Pack, Save, Source, backup};
use molehill_files::{dates, spreadsheet};
use std::io::Read;
use std::thread::JoinHandle;

#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Pack,
    Paste,
    Restore,
    Backup,
    Spreadsheet,
}

#[derive(Clone, Copy)]
pub enum Decision {
    ReadAs(Reading),
    ShowSkipped(bool),
    /// Keep the pack, or restore the backup.
    Accept,
}

/// A pack's file, and the readings that have been chosen for it so far.
pub struct Unsettled {
    name: String,
    bytes: Vec<u8>,
    chosen: Vec<Reading>,
}

pub struct Preview {
    pub pack: Pack,
    pub skipped: Vec<Skipped>,
    /// How many questions have a character that no font here has.
    pub undrawable: u32,
    /// In characters, with its answers.
    pub longest: usize,
    pub shows_skipped: bool,
}

pub enum Failure {
    Pack(pack::Refusal),
    Backup(backup::Refusal),
    TooManyPacks,
    /// With the system's own words.
    Unreadable(String),
    Unwritable(String),
}

pub enum Stage {
    Working(JoinHandle<Stage>),
    /// A file that is ready for the system's picker, with its name.
    Packed(String, Vec<u8>),
    Failed(Failure),
    Doubt(Ambiguity, Unsettled),
    Preview(Preview),
    Backup(Box<Save>),
    /// With the id of its words.
    Done(&'static str),
}

#[derive(Resource, Default)]
pub struct Transfer {
    /// What the parent last asked for. A file may also come unasked.
    pub wish: Option<Wish>,
    pub stage: Option<Stage>,
}

fn in_background(work: impl FnOnce() -> Stage + Send + 'static) -> Stage {
    Stage::Working(std::thread::spawn(work))
}

#[expect(clippy::too_many_arguments, reason = "a system's parameters")]
pub fn act(
    actions: Res<Actions>,
    mode: Res<Mode>,
    mut canvas: ResMut<Canvas>,
    mut arrivals: ResMut<Arrivals>,
    mut transfer: ResMut<Transfer>,
    mut viewing: ResMut<packs::Viewing>,
    mut saves: ResMut<Saves>,
    mut device: ResMut<Device>,
    mut screen: ResMut<Screen>,
    mut clock: ResMut<Clock>,
) {
    let mut stage =
        transfer.stage.take().filter(|_| matches!(*screen, Screen::ParentsFile | Screen::Gate));
    let is_pending = match *screen {
        Screen::Gate | Screen::ParentsFile | Screen::ParentsBackup => true,
        Screen::ParentsPacks => matches!(transfer.wish, Some(Wish::Pack | Wish::Paste)),
        _ => false,
    };
    transfer.wish.take_if(|_| !is_pending);
    for wish in actions.of::<Wish>() {
        transfer.wish = Some(wish);
        stage = begin(wish, &saves, &canvas, &mut device);
    }
    for arrival in arrivals.0.extract_if(.., |arrival| !matches!(arrival, Arrival::Text(_))) {
        stage = receive(arrival, transfer.wish, &canvas).or(stage);
    }
    for decision in actions.of::<Decision>() {
        canvas.page = 0;
        stage = match (decision, stage) {
            (Decision::ReadAs(reading), Some(Stage::Doubt(_, mut file))) => {
                file.chosen.push(reading);
                Some(in_background(|| read_pack(file)))
            }
            (Decision::ShowSkipped(shows_skipped), Some(Stage::Preview(preview))) => {
                Some(Stage::Preview(Preview { shows_skipped, ..preview }))
            }
            (Decision::Accept, Some(Stage::Preview(Preview { pack, .. }))) => {
                (viewing.pack, *screen) = (pack.id(), Screen::ParentsPack);
                keep(&mut saves, pack)
            }
            (Decision::Accept, Some(Stage::Backup(mut save))) => {
                // The PIN that was just entered is the one that the parent knows.
                if saves.gate.wants_pin(clock.wall()) {
                    save.gate = saves.gate.clone();
                }
                **saves = *save;
                saves.turn_to(clock.today());
                saves.commit();
                Some(Stage::Done("backup-restored"))
            }
            (_, stage) => stage,
        };
    }
    // The QA driver's time stands still, so there the work is waited for.
    if let Some(Stage::Working(work)) = stage.take_if(
        |it| matches!(it, Stage::Working(work) if work.is_finished() || *mode != Mode::Live),
    ) {
        canvas.page = 0;
        stage =
            Some(work.join().unwrap_or(Stage::Failed(Failure::Pack(pack::Refusal::UnknownLayout))));
    }
    if let Some(Stage::Packed(name, bytes)) = stage.take_if(|it| matches!(it, Stage::Packed(..))) {
        device.save_file(&name, bytes);
        screen.set_if_neq(if is_inside(*screen) { Screen::ParentsBackup } else { *screen });
    }
    if let Some(stage) = &stage {
        if matches!(stage, Stage::Working(_)) {
            clock.stay_awake();
        }
        screen.set_if_neq(if is_inside(*screen) { Screen::ParentsFile } else { Screen::Gate });
    }
    transfer.stage = stage;
}

fn begin(wish: Wish, save: &Save, canvas: &Canvas, device: &mut Device) -> Option<Stage> {
    let date = dates::written(canvas.clock.today());
    match wish {
        Wish::Pack | Wish::Restore => device.pick_file(),
        Wish::Paste => device.paste(),
        Wish::Spreadsheet => {
            return Some(Stage::Packed(
                format!("molehill-{date}.csv"),
                spreadsheet::write(&report::rows(canvas, save)),
            ));
        }
        Wish::Backup => {
            let save = save.clone();
            return Some(in_background(move || match backup::write(&save) {
                Ok(bytes) => Stage::Packed(format!("molehill-backup-{date}.json"), bytes),
                Err(fault) => Stage::Failed(Failure::Unwritable(fault.to_string())),
            }));
        }
    }
    None
}

fn receive(arrival: Arrival, wish: Option<Wish>, canvas: &Canvas) -> Option<Stage> {
    Some(match arrival {
        Arrival::File { content: Err(cause), .. } => Stage::Failed(Failure::Unreadable(cause)),
        Arrival::File { name: file_name, content: Ok(content) } => {
            let stem = file_name
                .as_deref()
                .map(|name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
            let mut name = String::new();
            typing::append(&mut name, stem.unwrap_or_default().trim(), LONGEST_PACK_NAME);
            let name = if name.is_empty() { canvas.words("packs") } else { name };
            let read = move || read_file(name, content, wish == Some(Wish::Restore));
            in_background(|| {
                read().unwrap_or_else(|fault| Stage::Failed(Failure::Unreadable(fault.to_string())))
            })
        }
        Arrival::Saved(Ok(())) => Stage::Done("backup-saved"),
        Arrival::Saved(Err(cause)) => Stage::Failed(Failure::Unwritable(cause)),
        Arrival::Cancelled | Arrival::Text(_) => return None,
    })
}

fn read_file(name: String, mut content: Content, wants_backup: bool) -> std::io::Result<Stage> {
    let mut bytes = pack::read_up_to(&mut content, megabytes(pack::MOST_MEGABYTES))?;
    if backup::begins_like_one(&bytes) {
        content.take(megabytes(backup::MOST_MEGABYTES)).read_to_end(&mut bytes)?;
    } else if !wants_backup {
        return Ok(read_pack(Unsettled { name, bytes, chosen: Vec::new() }));
    }
    Ok(backup::read(&bytes).map_or_else(
        |refusal| Stage::Failed(Failure::Backup(refusal)),
        |save| Stage::Backup(save.into()),
    ))
}

fn read_pack(file: Unsettled) -> Stage {
    let pack::Import { questions, skipped } = match pack::read(&file.bytes, &file.chosen) {
        Ok(import) => import,
        Err(pack::Refusal::Ambiguous(doubt)) => return Stage::Doubt(doubt, file),
        Err(refusal) => return Stage::Failed(Failure::Pack(refusal)),
    };
    let characters = || {
        questions
            .iter()
            .map(|it| it.answers.iter().chain([&it.question]).flat_map(|text| text.chars()))
    };
    let is_undrawable = |it: char| !it.is_ascii() && !it.is_whitespace() && !typeset::can_draw(it);
    Stage::Preview(Preview {
        undrawable: characters().filter(|all| all.clone().any(is_undrawable)).count() as u32,
        longest: characters()
            .map(|all| all.map(|it| if it.is_ascii() { 1 } else { 2 }).sum())
            .max()
            .unwrap_or(0),
        pack: Pack::new(file.name, questions),
        skipped,
        shows_skipped: false,
    })
}

/// Every child gets it, until the parent says otherwise. The same questions are kept only once.
fn keep(saves: &mut Saves, mut pack: Pack) -> Option<Stage> {
    let earlier = saves.packs.extract_if(.., |kept| kept.id() == pack.id()).next();
    if saves.packs.len() >= MOST_PACKS {
        return Some(Stage::Failed(Failure::TooManyPacks));
    }
    match earlier {
        Some(earlier) => (pack.name, pack.children) = (earlier.name, earlier.children),
        None => pack.children = saves.children().iter().map(|child| child.id()).collect(),
    }
    for &id in &pack.children {
        if let Some(child) = saves.find_mut(id) {
            child.quiz.left_out.remove(&Source::Pack(pack.id()));
        }
    }
    saves.packs.insert(0, pack);
    saves.commit();
    None
}
