//! Turning tapes into scores. It is the only slow work of a room, so it is handed out in small
//! portions, which need nothing of the room while they run.

use crate::{Change, ClosestCall, Room, RoundScore, TapePiece, send::BEATS_BETWEEN_SCORES};
use litemap::LiteMap;
use nearmiss_api::rooms::{Highlight, Mishap, SeatId};
use nearmiss_sim::{
    Run, Tick,
    replay::{Header, Replay},
    ticks,
};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// One portion has about this many ticks, so that rooms take short turns on a thread.
const PORTION: Tick = 4000;
/// So a seat that is far behind cannot have a whole portion to itself.
const MOST_TICKS_IN_A_TASK: Tick = PORTION / 2;
/// A seat with more than this waiting is catching up, and does not wait for its turn.
const BEHIND: Tick = ticks(1.0);
/// Packing a try's replay takes about as long as this many ticks.
const ENDING_A_TRY: Tick = 200;

/// A round's course, and each seat's try on it.
pub(crate) struct Simulator {
    header: Header,
    beginning: Run,
    tries: LiteMap<SeatId, Try>,
}

struct Try {
    run: Run,
    /// Where it began on the seat's tape.
    start: Tick,
    /// The tick of its closest call.
    closest_at: Option<Tick>,
}

struct EndedTry {
    /// Where it ended on the seat's tape.
    end: Tick,
    score: u32,
    closeness: f32,
    closest_at: Option<Tick>,
    replay: Option<Replay>,
    has_crashed: bool,
}

/// One seat's share of a [`Work`], and what came of it.
struct Task {
    seat: SeatId,
    piece: TapePiece,
    /// The round is over, so the try that is going counts as it stands.
    is_last: bool,
    ended: Vec<EndedTry>,
    /// Of the try that is going.
    score: u32,
}

/// A portion of simulation. Call [`Work::run`], and give it back to [`Room::finish_work`].
pub struct Work {
    simulator: Simulator,
    tasks: Vec<Task>,
}

impl Work {
    pub fn run(&mut self) {
        for task in &mut self.tasks {
            self.simulator.play(task);
        }
    }
}

impl Simulator {
    pub fn new(header: Header, beginning: Run) -> Self {
        Self { header, beginning, tries: LiteMap::new() }
    }

    fn play(&mut self, task: &mut Task) {
        let Self { header, beginning, tries } = self;
        let new_try = |start| Try { run: beginning.clone(), start, closest_at: None };
        let current = tries.entry(task.seat).or_insert_with(|| new_try(task.piece.from));
        let header = || Header { outfit: task.piece.outfit, ..header.clone() };
        while current.end() < task.piece.end() {
            // A bug in the game's rules ends this try, and nothing else. A tick is counted before
            // it is played, so the loop moves on even then.
            let played = catch_unwind(AssertUnwindSafe(|| current.play(&task.piece)));
            if played.is_ok() && !current.run.is_over() {
                break;
            }
            task.ended.push(current.finish(header(), beginning, played.is_err()));
            *current = new_try(current.end());
        }
        if task.is_last && current.run.tick() > 0 {
            task.ended.push(current.finish(header(), beginning, false));
            *current = new_try(current.end());
        }
        task.score = current.run.status().score;
    }
}

impl Try {
    fn end(&self) -> Tick {
        self.start + self.run.tick()
    }

    /// Plays until the piece or the try ends.
    fn play(&mut self, piece: &TapePiece) {
        for (input, length) in piece.between(self.end(), Tick::MAX).spans() {
            for _ in 0..length {
                let before = closeness(&self.run);
                self.run.step(input);
                if closeness(&self.run) < before {
                    self.closest_at = Some(self.run.tick());
                }
                if self.run.is_over() {
                    return;
                }
            }
        }
    }

    fn finish(&self, header: Header, beginning: &Run, has_crashed: bool) -> EndedTry {
        let replay = || {
            if !has_crashed {
                return Replay::of(header, &self.run);
            }
            // Its state is broken, so it is played again as far as the last good tick.
            let mut run = beginning.clone();
            for (input, length) in self.run.tape().until(self.run.tick() - 1).spans() {
                for _ in 0..length {
                    run.step(input);
                }
            }
            Replay::of(header, &run)
        };
        EndedTry {
            end: self.end(),
            // A status is written only after a whole tick, so a crash leaves the last good one.
            score: self.run.status().score,
            closeness: closeness(&self.run),
            closest_at: self.closest_at,
            replay: catch_unwind(AssertUnwindSafe(replay)).ok(),
            has_crashed,
        }
    }
}

fn closeness(run: &Run) -> f32 {
    run.status().streak.as_ref().map_or(1.0, |streak| streak.closest)
}

impl Room {
    /// The next portion, if there is any and the last has been given back.
    pub fn take_work(&mut self) -> Option<Work> {
        let is_free = self.live_round.as_ref().is_some_and(|live| live.simulator.is_some());
        if !is_free {
            return None;
        }
        let tasks = self.next_tasks();
        if tasks.is_empty() {
            return None;
        }
        Some(Work { simulator: self.live_round.as_mut()?.simulator.take()?, tasks })
    }

    /// The seats on the big screen go first and on every beat. The rest wait until their scores
    /// are needed, since longer pieces are cheaper.
    fn next_tasks(&self) -> Vec<Task> {
        let Some(live) = &self.live_round else { return Vec::new() };
        let are_scores_needed = (self.beats + 1).is_multiple_of(BEATS_BETWEEN_SCORES);
        let mut waiting = Vec::new();
        for (&seat, run) in &live.runs {
            let backlog = run.received - run.simulated;
            let is_followed = live.followed.iter().any(|it| it.seat == seat);
            let is_due = backlog > 0 && (is_followed || are_scores_needed || backlog > BEHIND);
            if is_due || (live.is_finishing && run.try_start < run.received) {
                let priority = if is_followed { 0 } else { 1 };
                waiting.push((priority, run.simulated, seat));
            }
        }
        waiting.sort_unstable();

        let mut tasks = Vec::new();
        let mut ticks = 0;
        for (_, from, seat) in waiting {
            if ticks >= PORTION {
                break;
            }
            let seat_tape = &self.state.progress.tapes[&seat];
            let tape = seat_tape.between(from, from + MOST_TICKS_IN_A_TASK);
            let piece = TapePiece { from, tape, outfit: seat_tape.outfit };
            let is_last = live.is_finishing && piece.end() == seat_tape.end();
            ticks += piece.tape.ticks() + if is_last { ENDING_A_TRY } else { 0 };
            tasks.push(Task { seat, piece, is_last, ended: Vec::new(), score: 0 });
        }
        tasks
    }

    pub fn finish_work(&mut self, Work { simulator, tasks }: Work) {
        // The round may have been called off meanwhile.
        let is_same_round = |seed: u64| seed == simulator.header.setup.seed;
        let Some(live) = self.live_round.as_mut().filter(|live| is_same_round(live.seed)) else {
            return;
        };
        live.simulator = Some(simulator);
        for task in tasks {
            self.finish_task(task);
        }
    }

    /// Does all the work that is waiting, on this thread.
    pub fn simulate(&mut self) {
        while let Some(mut work) = self.take_work() {
            work.run();
            self.finish_work(work);
        }
    }

    fn finish_task(&mut self, Task { seat, piece, ended, score, .. }: Task) {
        // The seat may have been removed meanwhile.
        let Some(run) = self.live_round.as_mut().and_then(|it| it.runs.get_mut(&seat)) else {
            return;
        };
        run.simulated = piece.end();
        run.best = run.best.max(score);
        for ended in &ended {
            // The big screen may still finish showing this try, unless that would crash its page.
            if ended.has_crashed {
                run.followable_from = ended.end;
            } else {
                run.followable_from = run.followable_from.max(run.try_start);
            }
            run.try_start = ended.end;
            run.best = run.best.max(ended.score);
        }
        for ended in ended {
            self.count_try(seat, &ended);
        }
    }

    fn count_try(&mut self, seat: SeatId, ended: &EndedTry) {
        let round = self.state.round_count();
        let before = self.state.score(round, seat);
        let score = RoundScore {
            tries: before.tries + 1,
            played: ended.end,
            best: before.best.max(ended.score),
            mishap: if ended.has_crashed { Some(Mishap::Crash) } else { before.mishap },
        };
        let packed = || ended.replay.as_ref().map(Replay::to_bytes);
        let is_best = before.tries == 0 || ended.score > before.best;
        let replay = if is_best { packed() } else { None };
        self.change_quietly(Change::Score { round, seat, score, replay });

        let EndedTry { closeness, score, closest_at, .. } = *ended;
        let is_closest = match self.state.closest_call.as_ref().filter(|it| it.round == round) {
            Some(other) if closeness == other.closeness => score > other.score,
            Some(other) => closeness < other.closeness,
            None => true,
        };
        if is_closest && let Some(replay) = packed() {
            let highlight = Highlight { seat, moment: closest_at, replay };
            let call = ClosestCall { round, closeness, score, highlight };
            self.change_quietly(Change::ClosestCall(call));
        }
    }

    pub(crate) fn are_all_tries_counted(&self) -> bool {
        let mut runs = self.live_round.iter().flat_map(|live| live.runs.values());
        runs.all(|run| run.try_start == run.received)
    }
}
