//! What stops a command: Ctrl-C, a request from the system, or its terminal being closed.

use std::io;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    CtrlC,
    /// Any other cause. Nobody may be there to ask again.
    Terminate,
}

#[cfg(unix)]
pub fn signal() -> io::Result<impl Future<Output = Stop>> {
    use tokio::signal::unix::{SignalKind, signal};
    // SIGXFSZ. Once it is handled, a limit on file size is a failed write and not a crash.
    const FILE_TOO_LARGE: i32 = 25;
    drop(signal(SignalKind::from_raw(FILE_TOO_LARGE))?);
    let hangup = if ignores_hangup() { SignalKind::terminate() } else { SignalKind::hangup() };
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(hangup)?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => Stop::CtrlC,
            _ = terminate.recv() => Stop::Terminate,
            _ = hangup.recv() => Stop::Terminate,
        }
    })
}

/// As under `nohup`. Asking the system takes unsafe code, but a child inherits the answer.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

#[cfg(windows)]
pub fn signal() -> io::Result<impl Future<Output = Stop>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let mut interrupt = ctrl_c()?;
    let mut broken = ctrl_break()?;
    let mut closed = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => Stop::CtrlC,
            _ = broken.recv() => Stop::Terminate,
            _ = closed.recv() => Stop::Terminate,
            _ = shutdown.recv() => Stop::Terminate,
        }
    })
}
