//! Two to four players at one screen. The page holds a room and a guest for each, and passes their
//! messages by hand, so rounds and standings are those of any room. Its clock can be paused.

use super::{Call, Games, Guest, Hand, Passes, Racer, Stage};
use crate::{
    Tab, clock,
    devices::{PadState, Pads, Press},
};
use nearmiss_api::rooms::{Code, Order, Plan, SeatId};
use nearmiss_room::{BEAT, Change, Door, Ledger, LinkId, Mail, Room};
use nearmiss_save::{Bindings, Command, Memory};
use nearmiss_sim::{Button, Outfit};

pub const MOST_AT_ONE_SCREEN: usize = 4;

pub struct Rival {
    pub hand: Hand,
    pub guest: Guest,
    pub racer: Option<Racer>,
    link: LinkId,
    pad: Pads,
}

pub struct Versus {
    /// It gives the orders, and has no seat.
    pub host: Guest,
    pub rivals: Vec<Rival>,
    pub is_paused: bool,
    games: Games,
    room: Room,
    code: Code,
    now: f64,
    next_beat: f64,
    links: LinkId,
    /// The replay of each seat's best try in the latest round that it played.
    best_tries: Vec<(SeatId, Vec<u8>)>,
}

impl Versus {
    pub fn new(tab: &mut Tab, games: Games, plan: Plan) -> Self {
        let mut passes = Passes::new(tab, Box::new(Memory::default()));
        let (code, secret) = passes.draw_room(tab).expect("memory has room");
        let door = Door { host: nearmiss_api::player_id(&secret.0), plan, ..Door::default() };
        let known = games.clone();
        let start = move |header: &nearmiss_sim::replay::Header| {
            Some(known.find(&header.game)?.start_as(header).ok()?.1)
        };
        let mut versus = Self {
            host: Guest::new(tab, code, passes),
            rivals: Vec::new(),
            is_paused: false,
            games,
            room: Room::new(Ledger { door, ..Ledger::default() }, Box::new(start), 0),
            code,
            now: 0.0,
            next_beat: 0.0,
            links: 0,
            best_tries: Vec::new(),
        };
        versus.settle();
        versus
    }

    pub fn now(&self) -> f64 {
        self.now
    }

    pub fn stage(&self) -> Stage {
        self.host.stage(self.now)
    }

    pub fn is_between_rounds(&self) -> bool {
        matches!(self.stage(), Stage::Lobby | Stage::Results)
    }

    pub fn best_try(&self, seat: SeatId) -> Option<&[u8]> {
        self.best_tries.iter().find(|it| it.0 == seat).map(|it| &it.1[..])
    }

    /// Whether there is a seat for `hand` now.
    pub fn may_join(&self, hand: Hand) -> bool {
        let is_free = hand == Hand::Touch || self.rivals.iter().all(|rival| rival.hand != hand);
        is_free && self.is_between_rounds() && self.rivals.len() < MOST_AT_ONE_SCREEN
    }

    /// `name` is given the least number that no player has.
    pub fn join(&mut self, tab: &mut Tab, hand: Hand, name: impl Fn(usize) -> String) {
        if self.may_join(hand) {
            let mut guest =
                Guest::new(tab, self.code, Passes::new(tab, Box::new(Memory::default())));
            let is_free =
                |name: &String| self.room.ledger().seated().all(|seat| seat.name != *name);
            guest.join(&(1..).map(name).find(is_free).unwrap_or_default());
            guest.outfit = Outfit { trail: self.rivals.len() as u8, ..Outfit::default() };
            self.links += 1;
            self.rivals.push(Rival {
                hand,
                guest,
                racer: None,
                link: self.links,
                pad: Pads::default(),
            });
            self.settle();
        }
    }

    pub fn order(&mut self, order: Order) {
        self.host.order(order);
        self.is_paused = false;
        self.settle();
    }

    /// Gives a key to the player whose it is, and returns whether there is one.
    pub fn press(&mut self, press: &Press) -> bool {
        let Some((hand, button)) = Hand::of_key(&press.code) else { return false };
        let racer =
            self.rivals.iter_mut().find(|it| it.hand == hand).and_then(|it| it.racer.as_mut());
        let press = Press { command: Some(Command::Play(button)), ..press.clone() };
        racer.map(|racer| racer.controls.press(&press)).is_some()
    }

    /// Gives each gamepad to its player. Returns one that has none and is asking to join.
    pub fn poll_pads(&mut self, pads: &[PadState], bindings: &Bindings) -> Option<Hand> {
        for Rival { hand, racer, pad, .. } in &mut self.rivals {
            let own: Vec<_> =
                pads.iter().filter(|it| Hand::Pad(it.index) == *hand).cloned().collect();
            let presses = pad.poll(&own, bindings);
            if let Some(Racer { controls, .. }) = racer {
                presses.iter().for_each(|press| controls.press(press));
                controls.stick = pad.stick;
            }
        }
        let asks = |pad: &&PadState| {
            let presses = Pads::default().poll(std::slice::from_ref(pad), bindings);
            // The other buttons still lead back, and through the menus.
            presses.iter().any(|press| press.button() == Some(Button::Action))
        };
        pads.iter().filter(asks).map(|pad| Hand::Pad(pad.index)).find(|&hand| self.may_join(hand))
    }

    /// The players have looked away.
    pub fn interrupt(&mut self) {
        self.is_paused = !self.is_between_rounds();
        self.rivals
            .iter_mut()
            .flat_map(|it| &mut it.racer)
            .for_each(|it| it.controls.release_all());
    }

    pub fn frame(&mut self, seconds: f32) {
        if seconds > clock::STALL_SECONDS {
            self.interrupt();
        }
        if self.is_paused || self.is_between_rounds() {
            return;
        }
        let seconds = seconds.min(clock::LONGEST_FRAME);
        self.now += f64::from(seconds) * 1000.0;
        for Rival { guest, racer, .. } in &mut self.rivals {
            racer.iter_mut().for_each(|racer| racer.frame(guest, seconds, self.now));
        }
        if self.now >= self.next_beat {
            self.next_beat = self.now + BEAT as f64;
            self.pass_messages();
        }
    }

    /// Passes messages until everyone has heard what has been said. That takes a pulse at most.
    fn settle(&mut self) {
        (0..1000 / BEAT + 2).for_each(|_| self.pass_messages());
    }

    fn pass_messages(&mut self) {
        let (now, rivals) = (self.now, self.rivals.iter_mut().map(|it| (it.link, &mut it.guest)));
        let mut guests: Vec<_> = rivals.chain([(0, &mut self.host)]).collect();
        for (link, guest) in &mut guests {
            for call in guest.poll(now) {
                match call {
                    Call::Dial => {
                        self.room.connect(*link, now as u64);
                        guest.note_opened(now);
                    }
                    Call::Send(message) => self.room.hear(*link, Some(message), now as u64),
                }
            }
        }
        let beat = self.room.beat(now as u64);
        for change in beat.changes {
            if let Change::Effort { seat, replay: Some(replay), .. } = change {
                self.best_tries.retain(|it| it.0 != seat);
                self.best_tries.push((seat, replay));
            }
        }
        for (to, mail) in beat.mail {
            if let (Some((_, guest)), Mail::Send(message)) =
                (guests.iter_mut().find(|it| it.0 == to), mail)
            {
                guest.hear(Some(message), now);
            }
        }
        self.rivals.retain(|rival| !matches!(rival.guest.stage(now), Stage::Ended(_)));
        for Rival { guest, racer, .. } in &mut self.rivals {
            match guest.round().filter(|round| !round.is_over) {
                None => *racer = None,
                Some(round) if racer.is_none() => {
                    *racer = self.games.track(round).map(|it| Racer::new(it, guest))
                }
                Some(_) => {}
            }
        }
    }
}
