//! What each page is told, and when. A player hears only of their own place during a round, so the
//! work grows with the players and not with their square.

use crate::{BEAT, Change, Link, LinkId, Room, place_among};
use nearmiss_api::rooms::{FromRoom, Milliseconds, Pulse, Refusal, View};
use std::cmp::Reverse;

const BEATS_A_PULSE: u64 = 1000 / BEAT;
/// A link that says nothing for this long is gone.
const SILENCE: Milliseconds = 30_000;

#[derive(Default)]
pub struct Beat {
    pub changes: Vec<Change>,
    pub mail: Vec<(LinkId, Mail)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mail {
    Send(FromRoom),
    Close,
}

impl Room {
    pub fn beat(&mut self, now: Milliseconds) -> Beat {
        self.close_heat_if_due(now);
        self.beats += 1;
        let is_pulse = self.beats.is_multiple_of(BEATS_A_PULSE);
        if is_pulse && self.ledger.door.is_closed(now) {
            self.refuse_each(Refusal::Closed, |link| link.player.is_some() && !link.is_host);
            self.version += u32::from(!std::mem::replace(&mut self.has_closed, true));
        }
        let (mut links, mut scores) = (std::mem::take(&mut self.links), None);
        links.retain(|&id, link| {
            let is_there = now < link.heard + SILENCE;
            self.pending.mail.extend((!is_there).then_some((id, Mail::Close)));
            is_there
        });
        for (&id, link) in &mut links {
            link.messages *= u32::from(!is_pulse);
            let is_behind =
                link.sent < if is_pulse || link.is_host { self.version } else { self.urgent };
            let needs_view = std::mem::take(&mut link.needs_view) || is_behind;
            let needs_pulse = std::mem::take(&mut link.needs_pulse) || is_pulse;
            if link.player.is_some() && (needs_view || needs_pulse) {
                let pulse = self.pulse(link, scores.get_or_insert_with(|| self.scores()), now);
                let news =
                    if needs_view { self.view(link, pulse, now) } else { FromRoom::Pulse(pulse) };
                self.pending.mail.push((id, Mail::Send(news)));
            }
            let feeds = self.feeds(link);
            self.pending.mail.extend(feeds.map(|feeds| (id, Mail::Send(feeds))));
        }
        self.links = links;
        if self.beats.is_multiple_of(BEATS_A_PULSE / 2) {
            self.tell_scores();
        }
        std::mem::take(&mut self.pending)
    }

    /// Of the round that is going, from the highest down.
    fn scores(&self) -> Vec<u32> {
        let seats = self.ledger.seated().filter(|_| self.heat.is_some());
        let mut scores: Vec<_> = seats.map(|seat| self.score(seat.id)).collect();
        scores.sort_unstable_by_key(|&score| Reverse(score));
        scores
    }

    fn pulse(&mut self, link: &Link, scores: &[u32], now: Milliseconds) -> Pulse {
        let start = self.ledger.rounds.last().map_or(now, |round| round.start);
        let pulse = Pulse {
            version: self.version,
            clock: now.wrapping_sub(start).cast_signed(),
            is_elsewhere: link.is_elsewhere,
            players: scores.len() as u16,
            ..Pulse::default()
        };
        let Some((seat, have)) = link.seat.and_then(|seat| Some((seat, self.lane(seat)?.have())))
        else {
            return pulse;
        };
        let best = self.score(seat);
        let place = place_among(scores, best);
        let above = scores[..place as usize - 1].last().copied();
        Pulse { have, best, place: place as u16, above, ..pulse }
    }

    fn view(&mut self, link: &mut Link, pulse: Pulse, now: Milliseconds) -> FromRoom {
        let since = std::mem::replace(&mut link.sent, self.version);
        let seat = link.seat.filter(|_| std::mem::take(&mut link.needs_resume));
        let resume =
            seat.and_then(|seat| self.lane(seat)).map(|lane| (lane.start, lane.run.tape().clone()));
        let (ledger, is_inside) = (&self.ledger, link.is_host || link.seat.is_some());
        let rows = self.rows.iter().filter(|&&(_, changed)| is_inside && changed > since);
        let moment = ledger.moment.as_ref().filter(|it| {
            let is_ready = usize::from(it.round) == ledger.rounds.len() && self.heat.is_none();
            link.is_host && is_ready && !ledger.seats[usize::from(it.highlight.seat)].is_removed
        });
        FromRoom::View(Box::new(View {
            since,
            rows: rows.map(|(row, _)| row.clone()).collect(),
            seat: link.seat,
            is_host: link.is_host,
            is_locked: ledger.door.is_locked,
            is_closed: ledger.door.is_closed(now),
            plan: ledger.door.plan.clone(),
            round: ledger.rounds.last().cloned(),
            resume,
            highlight: moment.map(|moment| moment.highlight.clone()),
            pulse,
        }))
    }

    fn feeds(&self, link: &mut Link) -> Option<FromRoom> {
        let lanes = &self.heat.as_ref()?.lanes;
        let feeds = link.following.iter_mut().filter_map(|(seat, have)| {
            let feed = lanes.get(seat)?.feed(*seat, *have)?;
            *have = Some(feed.from + feed.tape.ticks());
            Some(feed)
        });
        let (round, feeds) = (self.ledger.rounds.len() as u16, feeds.collect::<Vec<_>>());
        (!feeds.is_empty()).then_some(FromRoom::Feeds { round, feeds })
    }

    fn tell_scores(&mut self) {
        let mut are_here = vec![false; self.ledger.seats.len()];
        self.links
            .values()
            .filter_map(|link| link.seat)
            .for_each(|seat| are_here[usize::from(seat)] = true);
        let seats =
            self.ledger.seated().map(|it| (it.id, self.score(it.id), are_here[usize::from(it.id)]));
        let scores =
            FromRoom::Scores { round: self.ledger.rounds.len() as u16, seats: seats.collect() };
        let hosts = self.links.iter().filter(|(_, link)| link.is_host);
        self.pending.mail.extend(hosts.map(|(&id, _)| (id, Mail::Send(scores.clone()))));
    }
}
