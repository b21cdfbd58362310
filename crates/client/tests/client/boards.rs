//! Submitting, and the outbox.

use crate::{
    server::{Canned, accepting, answering, board_with, problem, refusing, send, submitted},
    support::{BLOCKS, Laptop},
};
use nearmiss_api::{
    calendar::Period,
    messages::{Receipt, Submission},
    player_id, ranked_seed,
};
use nearmiss_client::{
    BadName, Tab,
    boards::{
        Delivery, Failure, NotSubmitted, Outbox, Server, best_unsent, latest_rules, refused_runs,
        withdraw,
    },
    route::BoardPage,
};
use nearmiss_games::listing;
use nearmiss_save::{Category, Record};
use pollster::block_on;

fn board(mode: &str, period: Period) -> BoardPage {
    let game = listing("blocks").unwrap();
    BoardPage::first(game, game.mode(mode).unwrap(), period)
}

/// The run that Classic's all-time board offers a player whose row has this score.
fn offered(tab: &mut Tab, row: Option<u32>) -> Option<String> {
    best_unsent(tab, board("classic", Period::All), &board_with(row)).map(|run| run.id())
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
    assert_eq!(sent.secret.public_id(), player.tab.public_id());
    let seed = ranked_seed(&player_id(&sent.seed_secret.unwrap().0), sent.nonce.unwrap());
    assert_eq!(seed, player.session.run_view().seed);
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
    assert_eq!(
        Outbox::default().submit(&mut player.tab, &run, " "),
        Err(NotSubmitted::Name(BadName::NotAllowed))
    );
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
        (refusing("not_found", false), true),
        (refusing("a_later_code", false), true),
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
        waits.push(settled.retry_after.unwrap());
        assert_eq!(send(&mut outbox, &mut player.tab, &run, &dead).retry_after, None);
        assert_eq!(outbox.retry(&mut player.tab), Ok(vec![run.clone()]));
    }
    for (wait, least) in waits.iter().zip([2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]) {
        assert!((least..=least * 3 / 2).contains(wait), "{waits:?}");
    }
    assert_ne!(waits[5], waits[6], "there is no jitter");
}

#[test]
fn nothing_is_sent_until_the_time_that_the_server_asked_for() {
    let laptop = Laptop::default();
    let (mut player, mut outbox, run) = submitted(&laptop, BLOCKS);
    let (tab, busy) = (&mut player.tab, Canned { retry_after: Some(30), ..refusing("busy", true) });
    let wait = send(&mut outbox, tab, &run, &busy).retry_after.unwrap();
    assert!((30_000..=45_000).contains(&wait), "{wait}");
    assert_eq!(outbox.due(tab), [""; 0]);
    assert!(outbox.retry(tab).is_err_and(|left| (wait - 20..wait).contains(&left)));
    laptop.stopwatch.update(|now| now + f64::from(wait));
    assert_eq!((outbox.due(tab), outbox.retry(tab)), (vec![run.clone()], Ok(vec![run])));
}

#[test]
fn a_refusal_is_kept_with_its_cause_and_only_a_ban_may_be_tried_again() {
    for (code, is_offered) in [("banned", true), ("removed", false)] {
        let laptop = Laptop::default();
        let (mut player, mut outbox, run) = submitted(&laptop, BLOCKS);
        let settled = send(&mut outbox, &mut player.tab, &run, &refusing(code, false));
        assert_eq!(
            (settled.delivery, settled.is_news),
            (Delivery::Refused(problem(code, false)), true)
        );

        let (mut tab, record) = (laptop.tab(), laptop.runs().remove(0).1);
        assert_eq!(
            refused_runs(&mut tab, board("classic", Period::All)),
            [(record, problem(code, false))]
        );
        assert_eq!(offered(&mut tab, None), is_offered.then(|| run.clone()));
        outbox.submit(&mut tab, &run, "").unwrap();
        send(&mut outbox, &mut tab, &run, &accepting());
        assert_eq!(refused_runs(&mut tab, board("classic", Period::All)), []);
    }
}

#[test]
fn a_run_that_a_restored_backup_lacks_is_offered_again() {
    let (mut player, mut outbox, run) = submitted(&Laptop::default(), BLOCKS);
    send(&mut outbox, &mut player.tab, &run, &accepting());
    let score = player.session.summary().unwrap().record.score;
    let offers = [Some(score), Some(score - 1), None].map(|row| offered(&mut player.tab, row));
    assert_eq!(offers, [None, Some(run.clone()), Some(run)]);
}

#[test]
fn deleting_ones_runs_withdraws_nobody_elses() {
    let laptop = Laptop::default();
    let (mut ada, ..) = submitted(&laptop, BLOCKS);
    laptop.seat("Bo");
    let (.., bos_run) = submitted(&laptop, BLOCKS);
    let secrets = ada.tab.used_secrets(ada.session.player());
    withdraw(&mut ada.tab, &secrets);
    assert_eq!(Outbox::waiting(&mut laptop.tab()), [bos_run]);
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
    let mut tab = laptop.tab();
    assert_eq!(offered(&mut tab, None), Some(run.clone()));
    for other in [board("deluxe", Period::All), board("classic", Period::Day)] {
        assert_eq!(best_unsent(&mut tab, other, &board_with(None)), None);
    }
    Outbox::default().submit(&mut tab, &run, "Ada").unwrap();
    assert_eq!(offered(&mut tab, None), None);
}

#[test]
fn a_page_of_a_board_is_asked_for_as_the_docs_say() {
    let rest = "revision=3&page=2&limit=10&player=ab";
    for (period, query) in
        [(Period::Week, "period=week&ago=1"), (Period::Day, "period=day&date=2026-12-31")]
    {
        let (board, server) =
            (BoardPage { ago: 1, page: 2, ..board("deluxe", period) }, Canned::default());
        let answer = block_on(Server(&server).page(board, 20_819, Some("ab".into())));
        assert_eq!(answer, Err(Failure::Unreachable));
        assert_eq!(server.asked.take(), (format!("boards/blocks/deluxe?{query}&{rest}"), None));
    }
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
    player.tab.save().add_run(foreign, Vec::new()).unwrap();
    let (game, mode) = latest_rules(&mut player.tab);
    assert_eq!((game.id, mode.id), ("blocks", "classic"));
}
