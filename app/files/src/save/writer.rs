//! Writes saves on a thread of their own, so that a slow disk never holds up a frame.

use super::contents::Save;
use super::store::{Store, Trouble};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// Android ends an app that is deaf for five seconds.
const LONGEST_FLUSH: Duration = Duration::from_secs(4);

enum Job {
    Write(Box<Save>),
    /// The sender is dropped once everything before it is on disk.
    Flush(Sender<()>),
}

#[derive(Clone)]
pub struct Writer {
    jobs: Sender<Job>,
    trouble: Arc<Mutex<Option<Trouble>>>,
}

impl Writer {
    pub fn start(mut store: Store) -> Self {
        let (jobs, queue) = channel();
        let writer = Self { jobs, trouble: Arc::default() };
        let trouble = Arc::clone(&writer.trouble);
        std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                let (mut latest, mut waiting) = (None, Vec::new());
                for job in std::iter::once(first).chain(queue.try_iter()) {
                    match job {
                        Job::Write(save) => latest = Some(save),
                        Job::Flush(waiter) => waiting.push(waiter),
                    }
                }
                if let Some(save) = latest {
                    let outcome = store.write(&save);
                    *trouble.lock().unwrap_or_else(PoisonError::into_inner) = outcome.err();
                }
            }
        });
        writer
    }

    pub fn write(&self, save: Save) {
        self.send(Job::Write(Box::new(save)));
    }

    /// Blocks until every earlier write has succeeded or failed, or the disk seems to hang.
    pub fn flush(&self) {
        let (waiter, done) = channel();
        self.send(Job::Flush(waiter));
        let _ = done.recv_timeout(LONGEST_FLUSH);
    }

    /// Why the last write failed, if it did.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn send(&self, job: Job) {
        if self.jobs.send(job).is_err() {
            let stopped = Trouble::CannotWrite("the thread that saves has stopped".into());
            *self.trouble.lock().unwrap_or_else(PoisonError::into_inner) = Some(stopped);
        }
    }
}
