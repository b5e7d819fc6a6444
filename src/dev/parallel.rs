//! Numbered jobs spread over threads.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;

/// Does jobs `0..count`, each thread with a worker of its own from `hire`. Results go to `take` as
/// they come, until it breaks off.
pub fn run<T: Send, W: FnMut(u64) -> T>(
    count: u64,
    threads: usize,
    hire: impl Fn() -> W + Sync,
    mut take: impl FnMut(T) -> ControlFlow<()>,
) {
    let next = AtomicU64::new(0);
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads.max(1) {
            let (sender, next, hire) = (sender.clone(), &next, &hire);
            scope.spawn(move || {
                let jobs = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                jobs.take_while(|&job| job < count)
                    .map(hire())
                    .try_for_each(|done| sender.send(done))
                    .ok()
            });
        }
        drop(sender);
        let _ = results.into_iter().try_for_each(&mut take);
    });
}
