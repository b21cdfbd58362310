//! Every way in which a request is refused, with its status, its code and its cause in words.

use crate::store::OpenError;
use axum::{
    Json,
    extract::rejection::{JsonRejection, PathRejection, QueryRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use nearmiss_api::messages::Problem;
use nearmiss_games::replays;
use nearmiss_sim::{replay::ReplayError, sealed::Unreadable};
use nearmiss_stage::{Language, Text, text};

#[derive(Clone, Debug, PartialEq)]
pub enum HttpError {
    Malformed(String),
    NotJson,
    BadSecret,
    BadName,
    BadReplay(ReplayError),
    Stale,
    Unranked,
    Unfinished,
    ForeignSeed,
    WrongTwist,
    Early,
    Closed,
    Copy,
    /// Two beginners who hardly move can play the very same daily run.
    SameDaily,
    Removed,
    Banned,
    NameReplaced,
    Hidden,
    BadCode,
    Taken,
    NoSuchRoom,
    ForeignOrigin,
    NotFound,
    WrongMethod,
    TooLarge,
    TooSlow,
    /// With the seconds to wait.
    TooOften(u64),
    Busy,
    DiskFull,
    DataGone,
    ReadOnly,
    Damaged,
    Internal(String),
}

impl HttpError {
    #[rustfmt::skip]
    fn status_code_and_text(&self) -> (u16, &'static str, Text) {
        match self {
            Self::Malformed(_) => (400, "malformed", text("The request cannot be read: {0}", "无法解析请求：{0}")),
            Self::NotJson => (415, "not_json", text("The body must be sent as application/json.", "请求内容必须是 application/json。")),
            Self::BadSecret => (422, "bad_secret", text("A secret is 32 to 128 letters and digits.", "玩家密钥必须是 32 到 128 位字母或数字。")),
            Self::BadName => (422, "bad_name", text("A name is 1 to 20 characters that show something, with no control or direction characters.", "名字须为 1 到 20 个看得见的字符，且不能含控制符或方向符。")),
            Self::BadReplay(_) => (422, "bad_replay", text("{0}", "{0}")),
            Self::Stale => (409, Problem::STALE, text("This page and the server are of different versions. Reload to update.", "页面与服务器的版本不一致，请刷新页面以更新。")),
            Self::Unranked => (422, "unranked", text("Practice, slowed, custom-maze and pilots' runs are unranked.", "练习、减速、自制迷宫和电脑操作的对局不计排名。")),
            Self::Unfinished => (422, "unfinished", text("This run has not ended.", "这一局还没有结束。")),
            Self::ForeignSeed => (422, "foreign_seed", text("This run's seed was chosen, or is another player's, so it is unranked.", "这一局的种子是自选的或属于其他玩家，不计排名。")),
            Self::WrongTwist => (422, "wrong_twist", text("This run's twist is not the one for its course, so it is unranked.", "这一局的特殊规则与当天的不符，不计排名。")),
            Self::Early => (409, Problem::EARLY, text("That day's challenge has not begun. Check this device's clock.", "那一天的挑战还没开始，请检查本机时间。")),
            Self::Closed => (422, "closed", text("Entries for that day's challenge have closed.", "那一天的挑战已经截止。")),
            Self::Copy => (409, "copy", text("This run, or its seed, has already been entered.", "这一局或它的种子已经提交过了。")),
            Self::SameDaily => (409, "copy", text("Someone else has entered exactly the same run. Play again, and submit that try.", "已经有人提交了完全相同的一局。请再玩一局，然后提交。")),
            Self::Removed => (410, "removed", text("The host has removed this run.", "这一局已被管理员移除。")),
            Self::Banned => (403, Problem::BANNED, text("The host has barred you from these boards.", "你已被管理员禁止上榜。")),
            Self::NameReplaced => (403, "name_replaced", text("The host has replaced that name. Choose another.", "这个名字已被管理员改掉，请换一个。")),
            Self::Hidden => (403, "hidden", text("A daily replay stays hidden until entries for its day close.", "每日挑战的回放要等当天截止后才公开。")),
            Self::BadCode => (422, "bad_code", text("A room's code is six of the characters CDFHJKMNPRTWXY3479.", "房间码由 CDFHJKMNPRTWXY3479 中的六个字符组成。")),
            Self::Taken => (409, Problem::TAKEN, text("Another room has that code.", "这个房间码已被占用。")),
            Self::NoSuchRoom => (404, Problem::NOT_FOUND, text("There is no such room, or it is not yours.", "没有这个房间，或者它不属于你。")),
            Self::ForeignOrigin => (403, "foreign_origin", text("Pages at that origin may not use this server. See --allow-origin.", "该来源的页面无权使用这台服务器，请参看 --allow-origin。")),
            Self::NotFound => (404, Problem::NOT_FOUND, text("There is no such page, board, run or player.", "没有这个页面、榜单、对局或玩家。")),
            Self::WrongMethod => (405, "wrong_method", text("This address does not take that method.", "这个地址不支持该请求方法。")),
            Self::TooLarge => (413, "too_large", text("The request is larger than the limit of 1 MiB.", "请求超过了 1 MiB 的上限。")),
            Self::TooSlow => (408, "too_slow", text("The request took too long to arrive.", "请求传输超时。")),
            Self::TooOften(_) => (429, "too_often", text("Too many requests have come from this address.", "来自这个地址的请求太频繁了。")),
            Self::Busy => (503, "busy", text("The server is busy.", "服务器正忙。")),
            Self::DiskFull => (507, "disk_full", text("The server's disk is full or failing, so nothing was saved.", "服务器磁盘已满或出现故障，未能保存。")),
            Self::DataGone => (500, "data_gone", text("The server's database has been deleted or replaced, so nothing was saved. The host must restart it.", "服务器的数据库已被删除或替换，未能保存。请管理员重启服务器。")),
            Self::ReadOnly => (500, "read_only", text("The server's database is read-only.", "服务器的数据库是只读的。")),
            Self::Damaged => (500, "damaged", text("The server's database is damaged. The host must restore a backup.", "服务器的数据库已损坏，请管理员从备份恢复。")),
            Self::Internal(_) => (500, "internal", text("The server failed. Its log has the details.", "服务器出错了，详情见服务器日志。")),
        }
    }

    pub fn status(&self) -> StatusCode {
        let (status, _, _) = self.status_code_and_text();
        StatusCode::from_u16(status).expect("the table holds statuses")
    }

    pub fn code(&self) -> &'static str {
        let (_, code, _) = self.status_code_and_text();
        code
    }

    pub fn cause(&self, language: Language) -> String {
        let detail = match self {
            Self::Malformed(detail) => detail.chars().take(200).collect(),
            Self::BadReplay(error) => replays::explain(error, language),
            _ => String::new(),
        };
        let (_, _, text) = self.status_code_and_text();
        text.fill(language, &[&detail])
    }

    fn problem(&self) -> Problem {
        Problem {
            error: self.code().into(),
            cause: self.cause(Language::English),
            cause_zh: self.cause(Language::Chinese),
            retry: self.wait().is_some(),
            now: matches!(self, Self::Early | Self::Closed).then(crate::calendar::now),
        }
    }

    /// The seconds after which the same request may succeed, if it ever may.
    pub fn wait(&self) -> Option<u64> {
        match self {
            Self::TooOften(seconds) => Some(*seconds),
            Self::Busy | Self::TooSlow => Some(2),
            Self::Stale | Self::Early => Some(60),
            other if other.status().is_server_error() => Some(60),
            _ => None,
        }
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        if let Self::Internal(detail) = &self {
            tracing::error!(detail, "failed");
        }
        let problem = self.problem();
        let wait = self.wait().map(|seconds| [(header::RETRY_AFTER, seconds.to_string())]);
        // The extension is for the log, and for the page that a browser gets.
        (self.status(), wait, axum::Extension(self), Json(problem)).into_response()
    }
}

impl From<ReplayError> for HttpError {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::UnknownRules | ReplayError::Unreadable(Unreadable::Newer) => Self::Stale,
            other => Self::BadReplay(other),
        }
    }
}

impl From<rusqlite::Error> for HttpError {
    fn from(error: rusqlite::Error) -> Self {
        OpenError::from(error).into()
    }
}

impl From<OpenError> for HttpError {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::DiskFull => Self::DiskFull,
            OpenError::Busy => Self::Busy,
            OpenError::ReadOnly => Self::ReadOnly,
            OpenError::Missing(_) => Self::DataGone,
            OpenError::Damaged(_) | OpenError::Empty | OpenError::Foreign => Self::Damaged,
            other => Self::Internal(other.to_string()),
        }
    }
}

impl From<JsonRejection> for HttpError {
    fn from(rejection: JsonRejection) -> Self {
        match rejection {
            JsonRejection::MissingJsonContentType(_) => Self::NotJson,
            other => Self::Malformed(other.body_text()),
        }
    }
}

impl From<QueryRejection> for HttpError {
    fn from(rejection: QueryRejection) -> Self {
        Self::Malformed(rejection.body_text())
    }
}

impl From<PathRejection> for HttpError {
    fn from(_: PathRejection) -> Self {
        Self::NotFound
    }
}

#[cfg(test)]
mod tests {
    use super::{HttpError::*, *};

    #[test]
    fn the_page_stops_sending_a_run_that_can_never_be_taken() {
        let of_the_run = [BadReplay(ReplayError::TooLong), TooLarge, Unfinished, Unranked];
        let of_its_seed = [ForeignSeed, WrongTwist, Closed, Copy, SameDaily, Removed];
        let of_its_player = [BadSecret, BadName, Banned];
        for error in of_the_run.iter().chain(&of_its_seed).chain(&of_its_player) {
            assert!(error.problem().refuses_run(), "{}", error.code());
        }
        for error in [Stale, Early, Busy, DiskFull, NotFound] {
            assert!(!error.problem().refuses_run(), "{}", error.code());
        }
    }
}
