//! Finding out why a bot has not answered. A slow one and one that does not flush look alike, so
//! they are told apart by what they do next.

use super::{
    ending::GRACE,
    session::{Fault, Progress, Session},
};
use std::sync::{Arc, mpsc::Receiver};

const SLOW: &str =
    "it was slow, as a program may be at its start or between runs; --timeout allows longer";
const NOT_READING: &str =
    "it may hang, be slow, or have ended behind a start script; --timeout allows longer";
const NOT_FLUSHING: &str = "its answer came only once its input was closed, so it must flush its output after each line, as print(…, flush=True) does";
const NOT_ANSWERING: &str =
    "it may hang, not flush its output, or not answer every line; --timeout allows longer";

pub fn cause(session: &Arc<Session>, progress: &Receiver<Progress>) -> &'static str {
    let answer_comes = || matches!(progress.recv_timeout(GRACE), Ok(Progress::Failed(Fault::Late)));
    let is_behind = session.has_unread_input();
    // A program that is waiting for its next line takes this one at once.
    session.give_up();
    if answer_comes() {
        return SLOW;
    }
    if is_behind || session.has_unread_input() {
        return NOT_READING;
    }
    // A program flushes its output as it ends.
    session.close_input();
    if answer_comes() { NOT_FLUSHING } else { NOT_ANSWERING }
}
