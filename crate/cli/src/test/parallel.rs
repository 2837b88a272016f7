//! Work on several threads, with its results in order.

use std::{
    collections::BTreeMap,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

/// As much as a main thread gets on Linux.
const STACK_BYTES: usize = 8 << 20;

/// Hands each item's result to `take` as soon as those before it are in. An error ends the work.
pub fn in_order<T: Sync, R: Send, E>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(&T, R) -> Result<(), E>,
) -> Result<(), E> {
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads] {
            let worker = move || {
                let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                taken
                    .map_while(|at| Some((at, work(items.get(at)?))))
                    .try_for_each(|it| sender.send(it).ok())
            };
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, worker).expect("the system can start a thread");
        }
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        for (at, result) in results {
            waiting.insert(at, result);
            while let Some(result) = waiting.remove(&due) {
                take(&items[due], result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
