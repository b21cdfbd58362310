//! How `bot` waits for a program, and stops one.
//!
//! A command's output ends only when every process that shares it has ended. So a bot that has been
//! left running is heard from: it sleeps, and then says `SURVIVED`.

use crate::{
    Folder,
    bots::{Played, bot},
};

/// Answers every moment until its input ends.
const PLAY: &str = r#"
import subprocess, sys, time
for line in sys.stdin:
    if '"over":true' not in line: print('[]', flush=True)
"#;
const STUCK: &str = "import sys, time; time.sleep(30); sys.exit('SURVIVED')";

/// A traceback may quote the word too, so it must be a whole line.
fn has_survived(messages: &str) -> bool {
    messages.lines().any(|line| line == "SURVIVED")
}

/// A program that starts `program` as a process of its own.
fn behind_a_script(program: &str, afterwards: &str) -> String {
    format!(
        "import subprocess, sys, time\nchild = subprocess.Popen([sys.executable, '-c', {program:?}])\n{afterwards}"
    )
}

#[test]
fn a_bot_has_as_long_as_it_needs_after_its_last_run() {
    let save = "time.sleep(5); print('saving' * 50_000, flush=True); open('model', 'w').close()";
    let folder = Folder::new();
    let Played { code, messages, .. } = bot(&folder, "blocks --timeout 4", &[PLAY, save].concat());
    assert!(code == Some(0) && messages.contains("waiting for the bot to end"), "{messages}");
    assert!(folder.0.path().join("model").exists());
}

#[test]
fn a_bot_that_fails_after_its_last_run_is_reported() {
    let Played { code, messages, .. } =
        bot(&Folder::new(), "blocks", &[PLAY, "sys.exit(3)"].concat());
    assert_eq!(code, Some(1));
    assert!(messages.contains("after its last run, the bot ended badly (exit"), "{messages}");
}

#[test]
fn a_bot_that_has_answered_nonsense_may_still_save() {
    let program = "import sys, time\nprint('oops', flush=True); sys.stdin.read(); time.sleep(3); open('model', 'w')";
    let folder = Folder::new();
    assert_eq!(bot(&folder, "blocks --timeout 60", program).code, Some(1));
    assert!(folder.0.path().join("model").exists());
}

#[test]
fn a_timeout_of_0_is_no_limit() {
    let program = ["import time; time.sleep(1)", PLAY].concat();
    assert_eq!(bot(&Folder::new(), "blocks --timeout 0", &program).code, Some(0));
}

#[test]
fn a_stuck_bot_behind_a_start_script_is_killed() {
    let program = behind_a_script(STUCK, "child.wait()");
    let Played { code, messages, .. } = bot(&Folder::new(), "blocks --timeout 1", &program);
    assert!(code == Some(1) && !has_survived(&messages), "{messages}");
}

#[test]
fn a_bot_that_ends_is_said_to_have_ended_though_its_child_lives() {
    let program = behind_a_script(STUCK, "sys.exit(3)");
    let Played { code, messages, .. } = bot(&Folder::new(), "blocks --timeout 0", &program);
    assert!(code == Some(1) && messages.contains("the bot ended (exit"), "{messages}");
    assert!(!has_survived(&messages), "{messages}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_slow_bot_is_not_told_to_flush() {
    let slow = |seconds: f32| format!("import time; time.sleep({seconds}){PLAY}");
    let thinks = "import sys, time\ninput(); time.sleep(4); print('[]', flush=True)".into();
    std::thread::scope(|scope| {
        for program in [slow(2.0), slow(4.0), thinks] {
            scope.spawn(move || {
                let Played { messages, .. } = bot(&Folder::new(), "blocks --timeout 1", &program);
                assert!(messages.contains("slow") && !messages.contains("flush"), "{messages}");
            });
        }
    });
}

#[test]
fn a_script_that_outlives_its_bot_is_not_told_to_flush() {
    let program = behind_a_script("pass", "child.wait(); sys.stdin.read(); print('Done')");
    let Played { code, messages, .. } = bot(&Folder::new(), "blocks --timeout 1", &program);
    assert!(code == Some(1) && !messages.contains("must flush"), "{messages}");
}

#[cfg(unix)]
mod signals {
    use super::*;
    use crate::bots::PYTHON;
    use rustix::process::{Pid, Signal, kill_process};
    use std::{
        io::{BufRead, BufReader},
        process::Stdio,
    };

    /// Sends `bot` the signal once the program says `READY`, and if it `is_repeated`, again when
    /// `bot` offers that. Returns its exit code and its messages.
    fn signalled(
        folder: &Folder,
        program: &str,
        signal: Signal,
        is_repeated: bool,
    ) -> (Option<i32>, String) {
        let words =
            ["bot", "blocks", "--timeout", "0", "--out", "best.nmr", "--", PYTHON, "-c", program];
        let mut command =
            folder.command(&words).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut messages = String::new();
        for line in BufReader::new(command.stderr.take().unwrap()).lines() {
            let line = line.unwrap();
            if line == "READY" || is_repeated && line.contains("Ctrl-C again") {
                kill_process(Pid::from_child(&command), signal).unwrap();
            }
            messages += &line;
            messages.push('\n');
        }
        (command.wait().unwrap().code(), messages)
    }

    /// A stuck bot that takes no notice of signals, behind a script that does.
    fn deaf_bot() -> String {
        let ignore = "from signal import *; signal(SIGTERM, SIG_IGN); signal(SIGINT, SIG_IGN)";
        let ready = "import os; os.write(2, b'READY\\n')";
        behind_a_script(&format!("{ignore}; {ready}; {STUCK}"), "child.wait()")
    }

    #[test]
    fn sigterm_ends_every_process_of_the_bot_and_leaves_the_replay_alone() {
        let folder = Folder::new();
        let (code, messages) = signalled(&folder, &deaf_bot(), Signal::TERM, false);
        assert!(code == Some(143) && !has_survived(&messages), "{messages}");
        assert!(!folder.0.path().join("best.nmr").exists());
    }

    #[test]
    fn a_second_ctrl_c_kills_a_bot_that_ignores_the_first() {
        let (code, messages) = signalled(&Folder::new(), &deaf_bot(), Signal::INT, true);
        assert!(code == Some(130) && !has_survived(&messages), "{messages}");
    }

    #[test]
    fn after_ctrl_c_a_bot_behind_a_start_script_may_save() {
        let learner = "
import sys, time
try:
    print('READY', file=sys.stderr)
    time.sleep(30)
except KeyboardInterrupt:
    time.sleep(3)
    print('SAVED', file=sys.stderr)";
        let program = behind_a_script(learner, "child.wait()");
        let (code, messages) = signalled(&Folder::new(), &program, Signal::INT, false);
        assert!(code == Some(130) && messages.contains("\nSAVED\n"), "{messages}");
    }
}
