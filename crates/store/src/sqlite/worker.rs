//! A thread that owns a connection and runs whatever has queued as one transaction.

use std::{io, thread};

use rusqlite::{Connection, ErrorCode};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::checkpoints::Checkpoints;
use crate::StoreError;
use crate::limits::{DEADLINE, QUEUE};

/// Calls in one transaction.
const BATCH: usize = 512;

pub enum Role {
    Writer(Checkpoints),
    Reader,
}

pub struct Worker {
    queue: mpsc::Sender<Order>,
}

enum Order {
    Run(Box<dyn Job>),
    Checkpoint,
    Stop(oneshot::Sender<()>),
}

/// Work whose result is held back until its transaction has committed.
trait Job: Send {
    /// May run again, after a rollback.
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()>;
    fn answer(self: Box<Self>, outcome: Result<(), StoreError>);
}

struct Call<T, F> {
    work: F,
    value: Option<T>,
    reply: oneshot::Sender<Result<T, StoreError>>,
}

impl<T: Send, F: Fn(&Connection) -> rusqlite::Result<T> + Send> Job for Call<T, F> {
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.value = Some((self.work)(db)?);
        Ok(())
    }

    fn answer(self: Box<Self>, outcome: Result<(), StoreError>) {
        let Self { value, reply, .. } = *self;
        if let Some(result) = outcome.map(|()| value).transpose() {
            // The caller may have given up.
            let _ = reply.send(result);
        }
    }
}

impl Worker {
    pub fn start(db: Connection, role: Role) -> io::Result<Self> {
        let (queue, orders) = mpsc::channel(QUEUE);
        let (name, begin, checkpoints) = match role {
            Role::Writer(checkpoints) => ("sqlite-writer", "BEGIN IMMEDIATE", Some(checkpoints)),
            Role::Reader => ("sqlite-reader", "BEGIN", None),
        };
        thread::Builder::new()
            .name(name.into())
            .spawn(move || serve(db, begin, checkpoints, orders))?;
        Ok(Self { queue })
    }

    pub async fn call<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        self.queue.try_send(Order::Run(Box::new(Call { work, value: None, reply })))?;
        match timeout(DEADLINE, answer).await {
            Ok(Ok(result)) => result,
            _ => Err(StoreError::late()),
        }
    }

    pub fn checkpoint_soon(&self) {
        let _ = self.queue.try_send(Order::Checkpoint);
    }

    /// Finishes what is queued and closes the connection.
    pub async fn stop(&self) {
        let (stopped, wait) = oneshot::channel();
        if self.queue.send(Order::Stop(stopped)).await.is_ok() {
            let _ = wait.await;
        }
    }
}

fn serve(
    db: Connection,
    begin: &str,
    mut checkpoints: Option<Checkpoints>,
    mut queue: mpsc::Receiver<Order>,
) {
    let mut orders = Vec::new();
    let mut stoppers = Vec::new();
    while queue.blocking_recv_many(&mut orders, BATCH) > 0 {
        let mut jobs = Vec::with_capacity(orders.len());
        for order in orders.drain(..) {
            match order {
                Order::Run(job) => jobs.push(job),
                Order::Checkpoint => checkpoints.iter().for_each(Checkpoints::hurry),
                Order::Stop(stopped) => {
                    queue.close();
                    stoppers.push(stopped);
                }
            }
        }
        let calls = jobs.len();
        run_batch(&db, begin, jobs);
        if let Some(checkpoints) = &mut checkpoints {
            checkpoints.after_batch(&db, calls);
        }
    }
    if let Some(checkpoints) = checkpoints {
        checkpoints.stop();
    }
    // The last connection to close folds the log into the file; only then may `stop` return.
    drop(db);
    drop(stoppers);
}

fn run_batch(db: &Connection, begin: &str, mut jobs: Vec<Box<dyn Job>>) {
    while !jobs.is_empty() {
        let outcome = transact(db, begin, &mut jobs);
        if !db.is_autocommit() {
            // If this fails, so does the next BEGIN, and it is tried again.
            let _ = db.execute_batch("ROLLBACK");
        }
        match outcome {
            // Bad rows are rare, so starting again is cheaper than a savepoint for every job.
            Err((Some(culprit), error @ StoreError::Rejected(_))) => {
                jobs.remove(culprit).answer(Err(error));
            }
            outcome => {
                let outcome = outcome.map_err(|(_, error)| error);
                jobs.drain(..).for_each(|job| job.answer(outcome.clone()));
            }
        }
    }
}

/// On failure, also says which job was running.
fn transact(
    db: &Connection,
    begin: &str,
    jobs: &mut [Box<dyn Job>],
) -> Result<(), (Option<usize>, StoreError)> {
    let execute = |sql| db.prepare_cached(sql)?.execute([]);
    execute(begin).map_err(|error| (None, StoreError::Unavailable(error.to_string())))?;
    for (index, job) in jobs.iter_mut().enumerate() {
        job.run(db).map_err(|error| (Some(index), classify(&error)))?;
    }
    execute("COMMIT").map(drop).map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => (None, StoreError::Unavailable(error.to_string())),
        // After a failed sync the commit record may still be on the disk.
        _ => (None, StoreError::Uncertain(error.to_string())),
    })
}

fn classify(error: &rusqlite::Error) -> StoreError {
    use ErrorCode::{ConstraintViolation, DatabaseCorrupt, TooBig, TypeMismatch};
    use rusqlite::Error::{
        FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
    };
    let row_is_bad = matches!(
        error,
        FromSqlConversionFailure(..)
            | IntegralValueOutOfRange(..)
            | InvalidColumnType(..)
            | Utf8Error(..)
    ) || matches!(
        error.sqlite_error_code(),
        Some(ConstraintViolation | DatabaseCorrupt | TooBig | TypeMismatch)
    );
    if row_is_bad {
        StoreError::Rejected(error.to_string())
    } else {
        StoreError::Unavailable(error.to_string())
    }
}
