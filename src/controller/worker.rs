//! The thread that the computer thinks on.
//!
//! Each question has a channel of its own for the answer. Dropping the [`Question`] stops the
//! search and closes that channel, so an answer can never be taken for that of a later question.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::task::{Waker, linger};
use crate::board::Point;
use crate::coach::STACK_BYTES;
use crate::engine::{Engine, Request, spare_threads};

/// Whatever chooses moves. It returns promptly once the flag is set.
pub(super) type Brain = Box<dyn FnMut(&Request, &AtomicBool) -> Option<Point> + Send>;

/// The engine, built at its first move so that start-up does not wait for its tables.
pub(super) fn engine() -> Brain {
    let mut idle = None;
    Box::new(move |request, stop| {
        // Taken out while it works, so that one that panics is not used again.
        let mut engine = idle.take().unwrap_or_else(Engine::new);
        engine.threads = spare_threads();
        let point = engine.choose(request, stop);
        idle = Some(engine);
        point
    })
}

struct Job {
    request: Request,
    asked: Instant,
    pace: Duration,
    stop: Arc<AtomicBool>,
    answer: Sender<Answer>,
}

/// The thread ends by itself once this is dropped. Nothing waits for it, so quitting is at once.
pub(super) struct Worker {
    jobs: Sender<Job>,
}

impl Worker {
    pub fn spawn(mut brain: Brain, waker: Waker) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let work = move || {
            // A job that alone holds its flag was dropped while it waited.
            for job in queue.iter().filter(|job| Arc::strong_count(&job.stop) > 1) {
                let think = AssertUnwindSafe(|| brain(&job.request, &job.stop));
                let point = catch_unwind(think).ok().flatten();
                let answer = Answer { point, took: job.asked.elapsed() };
                linger(job.asked + job.pace, &job.stop);
                if job.answer.send(answer).is_ok() {
                    waker.wake();
                }
            }
        };
        let builder = thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
        builder.spawn(work).expect("the system can start a thread");
        Self { jobs }
    }

    pub fn ask(&self, request: Request, pace: Duration) -> Question {
        let (answer, reply) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let job = Job { request, asked: Instant::now(), pace, stop: stop.clone(), answer };
        // Were the thread gone, the closed channel would read as an answer without a move.
        self.jobs.send(job).ok();
        Question { stop, reply }
    }
}

pub(super) struct Question {
    stop: Arc<AtomicBool>,
    reply: Receiver<Answer>,
}

#[derive(Default)]
pub(super) struct Answer {
    /// The brain's point, unless it failed to name one.
    pub point: Option<Point>,
    pub took: Duration,
}

impl Question {
    pub fn hurry(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn answer(&self) -> Option<Answer> {
        match self.reply.try_recv() {
            Err(TryRecvError::Empty) => None,
            reply => Some(reply.unwrap_or_default()),
        }
    }

    pub fn wait(&self) -> Answer {
        self.reply.recv().unwrap_or_default()
    }
}

impl Drop for Question {
    fn drop(&mut self) {
        self.hurry();
    }
}
