//! The bodies of a room's HTTP requests, and of their answers.

use super::ToRoom;
use crate::Secret;
use serde::{Deserialize, Serialize};

/// Messages sent by a plain request, where no socket opens. The answer is a list of the room's
/// messages since the last request. Both are postcard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    /// Random bytes that stand for the socket. With none, it only asks whether the server is there.
    pub connection: Option<[u8; 16]>,
    pub messages: Vec<ToRoom>,
}

/// The body of a request that only the host may make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Hosting {
    pub secret: Secret,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Named {
    /// The room's code.
    pub room: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TryWanted {
    /// The host's, or that of any player in the room.
    pub secret: Secret,
    pub round: u16,
    pub seat: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BestTry {
    /// As it follows `#/watch/` in a link.
    pub replay: String,
}
