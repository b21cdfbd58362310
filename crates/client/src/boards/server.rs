//! Asking the server (see docs/http.md).

use crate::route::{BoardPage, Recording, RouteError};
use nearmiss_api::{
    Secret,
    calendar::{Date, Period},
    messages::{
        Deleted, Deletion, Merged, Merging, Page, PageQuery, Problem, Receipt, Renamed, Renaming,
        Run, Submission,
    },
    rooms::{BestTry, Code, Hosting, Named, TryWanted},
};
use nearmiss_sim::replay::{self, Replay, ReplayError};
use serde::{Serialize, de::DeserializeOwned};
use std::num::NonZeroU32;

const ROWS_A_PAGE: u32 = 10;

pub struct Response {
    pub is_success: bool,
    pub body: String,
    /// Its `Retry-After`, in seconds.
    pub retry_after: Option<u32>,
}

pub trait Network {
    /// Gets `api/PATH`, or posts `json` to it. `None` if no answer came.
    fn call(&self, path: &str, json: Option<String>) -> impl Future<Output = Option<Response>>;

    /// A browser has its own JSON, which saves downloading a parser.
    fn to_json(message: &impl Serialize) -> String;
    fn from_json<T: DeserializeOwned>(json: &str) -> Option<T>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// No answer came, or one that was not our server's, such as a proxy's page of errors.
    Unreachable,
    Refused(Problem),
}

pub type Answer<T> = Result<T, Failure>;

/// An answer, with the seconds that whoever gave it asks to be left alone.
#[derive(Debug, PartialEq)]
pub struct Reply<T> {
    pub answer: Answer<T>,
    pub retry_after: Option<u32>,
}

impl<T> Reply<T> {
    pub const NONE: Self = Self { answer: Err(Failure::Unreachable), retry_after: None };
}

pub struct Server<N>(pub N);

impl<N: Network> Server<N> {
    pub async fn submit(self, submission: &Submission) -> Reply<Receipt> {
        self.post("runs", submission).await
    }

    /// The replay of the stored run with this id.
    pub async fn recording(self, id: i64) -> Result<Recording, RouteError> {
        let run: Run =
            self.call(&format!("runs/{id}"), None).await.answer.map_err(RouteError::Server)?;
        read_recording(&run.replay)
    }

    /// With a `player`, the page also has their rank and neighbours.
    pub async fn page(self, board: BoardPage, today: u32, player: Option<String>) -> Answer<Page> {
        let is_daily = board.period == Period::Day;
        let query = PageQuery {
            period: Some(board.period),
            date: if is_daily { Some(Date(board.day(today))) } else { board.date.map(Date) },
            ago: (!is_daily).then_some(board.ago),
            revision: Some(board.mode.revision),
            page: NonZeroU32::new(board.page),
            limit: NonZeroU32::new(ROWS_A_PAGE),
            player,
        };
        let query = serde_urlencoded::to_string(query).expect("a query is flat");
        self.call(&format!("boards/{}/{}?{query}", board.game.id, board.mode.id), None).await.answer
    }

    pub async fn rename(self, secrets: Vec<String>, name: String) -> Answer<()> {
        for secret in secrets {
            let renaming = Renaming { secret: Secret(secret), name: name.clone() };
            match self.post::<Renamed>("player/rename", &renaming).await.answer {
                // A player with no runs there takes the name with their next one.
                Err(Failure::Refused(problem)) if problem.error == Problem::NOT_FOUND => {}
                Err(failure) => return Err(failure),
                Ok(_) => {}
            }
        }
        Ok(())
    }

    pub async fn merge(self, merging: Merging) -> Answer<Merged> {
        self.post("player/merge", &merging).await.answer
    }

    pub async fn delete(self, secrets: Vec<String>) -> Answer<()> {
        for secret in secrets {
            self.post::<Deleted>("player/delete", &Deletion { secret: Secret(secret) })
                .await
                .answer?;
        }
        Ok(())
    }

    /// Opens a room under this code, unless another host has it.
    pub async fn open_room(self, code: Code, secret: Secret) -> Answer<Named> {
        self.post(&format!("rooms/{code}"), &Hosting { secret }).await.answer
    }

    pub async fn delete_room(self, code: Code, secret: Secret) -> Answer<Named> {
        self.post(&format!("rooms/{code}/delete"), &Hosting { secret }).await.answer
    }

    /// As CSV.
    pub async fn room_results(self, code: Code, secret: Secret) -> Answer<String> {
        let path = format!("rooms/{code}/results");
        let json = N::to_json(&Hosting { secret });
        let response = self.0.call(&path, Some(json)).await.ok_or(Failure::Unreachable)?;
        if response.is_success { Ok(response.body) } else { Err(Self::failure(&response.body)) }
    }

    pub async fn best_try(self, code: Code, wanted: TryWanted) -> Result<Recording, RouteError> {
        let answer = self.post::<BestTry>(&format!("rooms/{code}/replay"), &wanted).await.answer;
        read_recording(&answer.map_err(RouteError::Server)?.replay)
    }

    fn failure(body: &str) -> Failure {
        N::from_json(body).map_or(Failure::Unreachable, Failure::Refused)
    }

    async fn post<T: DeserializeOwned>(&self, path: &str, message: &impl Serialize) -> Reply<T> {
        self.call(path, Some(N::to_json(message))).await
    }

    async fn call<T: DeserializeOwned>(&self, path: &str, json: Option<String>) -> Reply<T> {
        let Some(Response { is_success, body, retry_after }) = self.0.call(path, json).await else {
            return Reply::NONE;
        };
        let answer = if is_success {
            N::from_json(&body).ok_or(Failure::Unreachable)
        } else {
            Err(Self::failure(&body))
        };
        Reply { answer, retry_after }
    }
}

fn read_recording(text: &str) -> Result<Recording, RouteError> {
    let bytes = replay::FORMAT.read_text(text).map_err(ReplayError::from)?;
    Ok(Recording::of(Replay::from_bytes(&bytes)?)?)
}
