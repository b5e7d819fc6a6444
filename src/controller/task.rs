//! The coach's work, files and other engines: each piece on a thread of its own.
//!
//! Dropping a [`Task`] stops its work and closes its channel, so a stale answer has nowhere to go.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::coach::{Analyst, STACK_BYTES};

/// Tells the front end that `poll` has something new.
#[derive(Clone)]
pub(super) struct Waker(Arc<Mutex<dyn Fn() + Send>>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(wake)))
    }

    pub fn wake(&self) {
        if let Ok(wake) = self.0.lock() {
            wake();
        }
    }
}

/// The working thread's end of a task.
pub(super) struct Outlet<T> {
    pub stop: Arc<AtomicBool>,
    answers: Sender<T>,
    /// Declared last, so that the channel is closed by the time it wakes the front end.
    waker: WakeAtEnd,
}

struct WakeAtEnd(Waker);

impl Drop for WakeAtEnd {
    fn drop(&mut self) {
        self.0.wake();
    }
}

impl<T> Outlet<T> {
    /// Each answer replaces the last. False once nobody is listening.
    pub fn send(&self, answer: T) -> bool {
        self.answers.send(answer).map(|()| self.waker.0.wake()).is_ok()
    }

    /// Waits until `until`, unless the work is stopped.
    pub fn linger(&self, until: Instant) {
        linger(until, &self.stop);
    }
}

pub(super) fn linger(until: Instant, stop: &AtomicBool) {
    while Instant::now() < until && !stop.load(Ordering::Relaxed) {
        thread::sleep(Duration::from_millis(10));
    }
}

/// Work in progress, or none.
pub(super) struct Task<T>(Option<(Arc<AtomicBool>, Receiver<T>)>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Task<T> {
    /// Work that panics, or whose thread cannot start, ends without an answer.
    pub fn start(waker: &Waker, work: impl FnOnce(&Outlet<T>) + Send + 'static) -> Self {
        let (stop, (answers, receiver)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
        let outlet = Outlet { stop: stop.clone(), answers, waker: WakeAtEnd(waker.clone()) };
        let builder = thread::Builder::new().name("task".into()).stack_size(STACK_BYTES);
        builder.spawn(move || work(&outlet)).ok();
        Self(Some((stop, receiver)))
    }

    /// Work with one answer, which comes no sooner than `pace` from now.
    pub fn ask(
        waker: &Waker,
        pace: Duration,
        question: impl FnOnce(&mut Analyst) -> T + Send + 'static,
    ) -> Self {
        let start = Instant::now();
        Self::start(waker, move |outlet| {
            let answer = question(&mut Analyst::new(&outlet.stop));
            thread::sleep(pace.saturating_sub(start.elapsed()));
            outlet.send(answer);
        })
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Tells the work to stop, and still listens for its answer.
    pub fn hurry(&self) {
        self.0.iter().for_each(|(stop, _)| stop.store(true, Ordering::Relaxed));
    }

    /// The answers of several tasks. Those that have ended leave the list.
    pub fn take_all(tasks: &mut Vec<Self>, block: bool) -> Vec<T> {
        let answers = tasks.iter_mut().filter_map(|task| task.take(block)).collect();
        tasks.retain(Self::is_running);
        answers
    }

    pub fn cancel(&mut self) {
        *self = Self(None);
    }

    /// The latest answer that has not been taken. With `block`, waits for the work to end.
    pub fn take(&mut self, block: bool) -> Option<T> {
        let (_, answers) = self.0.as_ref()?;
        let mut latest = if block { answers.iter().last() } else { None };
        loop {
            match answers.try_recv() {
                Ok(answer) => latest = Some(answer),
                Err(TryRecvError::Empty) => return latest,
                Err(TryRecvError::Disconnected) => break,
            }
        }
        self.0 = None;
        latest
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        if let Some((stop, _)) = &self.0 {
            stop.store(true, Ordering::Relaxed);
        }
    }
}
