//! Submitting, with a server that says what each test wants.

use crate::support::{Laptop, Player};
use nearmiss_api::{
    calendar::Period,
    messages::{Problem, Receipt, Submission},
    player_id, ranked_seed,
};
use nearmiss_client::{
    Tab,
    boards::{
        Delivery, Failure, Network, NotSubmitted, Outbox, Response, Server, Settled, best_unsent,
        latest_rules,
    },
    route::BoardPage,
};
use nearmiss_games::listing;
use nearmiss_save::{Category, Record};
use pollster::block_on;
use std::cell::RefCell;

const BLOCKS: &str = "#/play/blocks/classic";

/// Gives every call the same answer, and notes the last.
#[derive(Default)]
struct Canned {
    answer: Option<(bool, String)>,
    asked: RefCell<(String, Option<String>)>,
}

impl Network for &Canned {
    async fn call(&self, path: &str, json: Option<String>) -> Option<Response> {
        self.asked.replace((path.into(), json));
        self.answer.clone().map(|(is_success, body)| Response { is_success, body })
    }
}

fn answering(is_success: bool, body: &str) -> Canned {
    Canned { answer: Some((is_success, body.into())), ..Canned::default() }
}

fn refusing(error: &str, retry: bool) -> Canned {
    let problem =
        Problem { error: error.into(), cause: "No.".into(), cause_zh: "不行。".into(), retry };
    answering(false, &serde_json::to_string(&problem).unwrap())
}

fn accepting() -> Canned {
    let receipt = r#"{"run":12,"link":"r/12","score":9,"player":"p","period":"all","rank":3,
        "players":57,"best":true,"outdated":false,"added_later":1}"#;
    answering(true, receipt)
}

fn submitted(laptop: &Laptop, address: &str) -> (Player, Outbox, String) {
    let (mut player, mut outbox) = (laptop.open(address), Outbox::default());
    let run = player.play_out();
    outbox.submit(&mut player.tab, &run, " Ada ").unwrap();
    (player, outbox, run)
}

fn send(outbox: &mut Outbox, tab: &mut Tab, run: &str, network: &Canned) -> Settled {
    let answer = block_on(Server(network).submit(&Outbox::submission(tab, run).unwrap()));
    outbox.settle(tab, run, answer)
}

#[test]
fn a_run_is_sent_with_what_proves_its_seed_and_then_waits_no_more() {
    let (mut player, mut outbox, run) = submitted(&Laptop::default(), BLOCKS);
    assert_eq!(outbox.delivery(&run), Some(&Delivery::Sending));
    let server = accepting();
    send(&mut outbox, &mut player.tab, &run, &server);

    let (path, json) = server.asked.take();
    let sent: Submission = serde_json::from_str(&json.unwrap()).unwrap();
    assert_eq!((path.as_str(), sent.name.as_str()), ("runs", "Ada"));
    assert_eq!(sent.secret.player(), player.tab.public_id());
    let seed = ranked_seed(&player_id(&sent.seed_secret.unwrap().0), sent.nonce.unwrap());
    assert_eq!(seed, player.session.picture().seed);
    assert_eq!(format!("#/watch/{}", sent.replay), player.session.recording().replay.to_link());
    assert!(matches!(outbox.delivery(&run), Some(Delivery::Ranked(Receipt { rank: 3, .. }))));
    assert_eq!(Outbox::waiting(&mut player.tab), [""; 0]);
}

#[test]
fn a_daily_run_needs_no_nonce() {
    let (mut player, _, run) = submitted(&Laptop::default(), "#/daily/blocks");
    let sent = Outbox::submission(&mut player.tab, &run).unwrap();
    assert_eq!((sent.nonce, sent.seed_secret), (None, None));
}

#[test]
fn nothing_waits_and_nobody_is_named_after_a_bad_name() {
    let mut player = Laptop::default().open(BLOCKS);
    let run = player.play_out();
    assert_eq!(Outbox::default().submit(&mut player.tab, &run, " "), Err(NotSubmitted::BadName));
    assert_eq!((Outbox::waiting(&mut player.tab), player.tab.public_id()), (vec![], None));
}

#[test]
fn only_our_servers_last_word_drops_a_run() {
    for (network, still_waits) in [
        (Canned::default(), true),
        (answering(false, "<h1>502 Bad Gateway</h1>"), true),
        (answering(false, r#"{"error":"upstream timed out"}"#), true),
        (answering(true, "<h1>Log in to the Wi-Fi</h1>"), true),
        (refusing("busy", true), true),
        (refusing("banned", false), false),
    ] {
        let laptop = Laptop::default();
        let (mut player, mut outbox, run) = submitted(&laptop, BLOCKS);
        let settled = send(&mut outbox, &mut player.tab, &run, &network);
        let found = (Outbox::waiting(&mut laptop.tab()) == [run], settled.retry_after.is_some());
        assert_eq!(found, (still_waits, still_waits), "{:?}", network.answer);
    }
}

#[test]
fn a_dead_server_is_tried_less_and_less_often_by_one_timer() {
    let (mut player, mut outbox, run) = submitted(&Laptop::default(), BLOCKS);
    let (mut waits, dead) = (Vec::new(), Canned::default());
    for _ in 0..7 {
        let settled = send(&mut outbox, &mut player.tab, &run, &dead);
        assert_eq!(
            (settled.delivery, settled.is_news),
            (Delivery::Delayed(Failure::Unreachable), false)
        );
        waits.push(settled.retry_after.unwrap() / 1000);
        assert_eq!(send(&mut outbox, &mut player.tab, &run, &dead).retry_after, None);
        assert_eq!(outbox.retry(&mut player.tab), [run.as_str()]);
    }
    assert_eq!(waits, [2, 4, 8, 16, 32, 60, 60]);
}

#[test]
fn a_stale_page_is_told_so_once() {
    let (mut player, mut outbox, run) = submitted(&Laptop::default(), BLOCKS);
    let mut is_news = || send(&mut outbox, &mut player.tab, &run, &refusing("stale", true)).is_news;
    assert_eq!([is_news(), is_news()], [true, false]);
}

#[test]
fn the_best_run_that_was_not_submitted_is_offered_on_its_own_board() {
    let laptop = Laptop::default();
    let run = laptop.open(BLOCKS).play_out();
    let (mut tab, game) = (laptop.tab(), listing("blocks").unwrap());
    let on = |tab: &mut Tab, mode, period| {
        best_unsent(tab, BoardPage::first(game, game.mode(mode).unwrap(), period), None)
            .map(|run| run.id())
    };
    assert_eq!(on(&mut tab, "classic", Period::All), Some(run.clone()));
    assert_eq!(
        [on(&mut tab, "deluxe", Period::All), on(&mut tab, "classic", Period::Day)],
        [None, None]
    );
    Outbox::default().submit(&mut tab, &run, "Ada").unwrap();
    assert_eq!(on(&mut tab, "classic", Period::All), None);
}

#[test]
fn a_page_of_a_board_is_asked_for_as_the_docs_say() {
    let (game, server) = (listing("blocks").unwrap(), Canned::default());
    let board =
        BoardPage { ago: 1, page: 2, ..BoardPage::first(game, game.lead_mode(), Period::Week) };
    assert_eq!(block_on(Server(&server).page(board, Some("ab".into()))), Err(Failure::Unreachable));
    let path = "boards/blocks/deluxe?period=week&ago=1&revision=1&page=2&limit=10&player=ab";
    assert_eq!(server.asked.take(), (path.into(), None));
}

#[test]
fn a_run_of_an_unknown_game_is_passed_over() {
    let mut player = Laptop::default().open(BLOCKS);
    player.play_out();
    let record = player.session.summary().unwrap().record.clone();
    let foreign = Record {
        category: Category::ordinary("chess", "blitz", 1),
        ended: record.ended + 1,
        ..record
    };
    player.tab.save().add_run(foreign, &player.session.recording().replay).unwrap();
    let (game, mode) = latest_rules(&mut player.tab);
    assert_eq!((game.id, mode.id), ("blocks", "classic"));
}
