//! Finds the rules that a replay was played under, and says in words why one is refused.

use crate::{Entry, Mode};
use nearmiss_sim::{
    Number, Run, SetupError,
    replay::{Header, Replay, ReplayError},
    sealed::Unreadable,
};
use nearmiss_stage::{Language, Text, text};

pub fn rules_of(header: &Header) -> Result<(&'static Entry, &'static Mode), ReplayError> {
    let entry = crate::find(&header.game).ok_or(ReplayError::UnknownRules)?;
    let mode = entry.revision(&header.mode, header.revision).ok_or(ReplayError::UnknownRules)?;
    Ok((entry, mode))
}

/// The run that `header` describes, at tick 0.
pub fn start(header: &Header) -> Result<Run, ReplayError> {
    let (entry, _) = rules_of(header)?;
    let (_, run) = entry.start_as(header)?;
    Ok(run)
}

/// Simulates a replay to its end. The run's result is the true one, and equals the claim.
pub fn verify(replay: &Replay) -> Result<Run, ReplayError> {
    let mut run = start(&replay.header)?;
    replay.finish(&mut run)?;
    Ok(run)
}

pub fn explain(error: &ReplayError, language: Language) -> String {
    let words = match error {
        ReplayError::Unreadable(cause) => {
            return explain_unreadable(*cause, &text("replay", "回放"), language);
        }
        ReplayError::Mismatch(tick) => {
            return text(
                "This replay does not play as it was recorded: it differs by tick {0}.",
                "这个回放与记录不符：在第 {0} 帧出现差异。",
            )
            .fill(language, &[tick]);
        }
        ReplayError::Setup(SetupError::OutOfRange(Number { name, min, max, .. })) => {
            let words = text(
                "{0} must be a whole number from {1} to {2}.",
                "{0} 必须是 {1} 到 {2} 之间的整数。",
            );
            return words.fill(language, &[name, min, max]);
        }
        ReplayError::Setup(SetupError::NoSuchNumber([])) => text(
            "This mode has no numbers to change. Classic has them.",
            "这个模式没有可以修改的数值，请用经典版。",
        ),
        ReplayError::Setup(SetupError::NoSuchNumber(numbers)) => {
            let names = numbers.iter().map(|number| number.name).collect::<Vec<_>>().join(", ");
            return text(
                "This game has no such number. It has {0}.",
                "这个游戏没有这项数值，它有：{0}。",
            )
            .fill(language, &[&names]);
        }
        ReplayError::TooLong => text(
            "This replay is longer than the limit of 60 minutes.",
            "这个回放超过了 60 分钟的上限。",
        ),
        ReplayError::UnknownRules => text(
            "This replay is of a game, mode or rules revision that this version does not have. Update Nearmiss to open it.",
            "当前版本没有这个回放所用的游戏、模式或规则，请更新 Nearmiss 后再打开。",
        ),
        ReplayError::Setup(SetupError::NoSuchCheckpoint) => {
            text("This mode has no such place to start from.", "这个模式没有该起点。")
        }
        ReplayError::Setup(SetupError::NoSuchTwist) => {
            text("This mode has no twists.", "这个模式没有特殊规则。")
        }
        ReplayError::Setup(SetupError::UnplayableLevel) => {
            text("This maze cannot be played in this game.", "这个迷宫无法在此游戏中游玩。")
        }
    };
    words.get(language).into()
}

/// Says why a stored `thing`, such as a replay or a save, cannot be read.
pub fn explain_unreadable(cause: Unreadable, thing: &Text, language: Language) -> String {
    let words = match cause {
        Unreadable::Empty => text("This {0} is empty.", "这个{0}是空的。"),
        Unreadable::Foreign => text("This is not a Nearmiss {0}.", "这不是 Nearmiss 的{0}。"),
        Unreadable::Newer => text(
            "This {0} was made by a newer version. Update Nearmiss to open it.",
            "这个{0}来自更新的版本，请更新 Nearmiss 后再打开。",
        ),
        Unreadable::Cut => text(
            "This {0} is cut short. Chat apps cut long links; ask for the whole of it, or for the file.",
            "这个{0}不完整。聊天软件会截断长链接，请索要完整的链接或文件。",
        ),
        Unreadable::Altered => {
            text("This {0} is damaged or has been altered.", "这个{0}已损坏或被改动过。")
        }
        Unreadable::TooLarge => {
            text("This {0} is larger than the size limit.", "这个{0}超过了大小上限。")
        }
    };
    words.fill(language, &[&thing.get(language)])
}
