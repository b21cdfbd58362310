//! How far into the arcade the browser's history goes. Each of its entries is marked with its
//! depth, so the count holds through back, forward and a reload.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// By a link.
    Fresh,
    /// By a reload, back or forward: a result that was left here comes back.
    Return,
}

#[derive(Debug)]
pub struct Trail {
    depth: u32,
}

impl Trail {
    /// `mark` is that of the entry which the page was opened on.
    pub fn starting_at(mark: Option<u32>) -> Self {
        Self { depth: mark.unwrap_or(0) }
    }

    /// Moves to an entry, which is a new one if it has no `mark`.
    pub fn arrive(&mut self, mark: Option<u32>) -> Arrival {
        self.depth = mark.unwrap_or(self.depth + 1);
        if mark.is_some() { Arrival::Return } else { Arrival::Fresh }
    }

    /// What the present entry should be marked with.
    pub fn mark(&self) -> u32 {
        self.depth
    }

    /// Whether the entry before this one is the arcade's own.
    pub fn can_go_back(&self) -> bool {
        self.depth > 0
    }
}
