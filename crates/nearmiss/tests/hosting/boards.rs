//! What is ranked, what is refused, and what the boards show.

use crate::support::*;
use nearmiss_api::{
    calendar::{self, Date},
    daily_seed,
};
use nearmiss_games::{daily, replays};
use nearmiss_sim::{Input, Setup, Twist, replay::Replay};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

pub fn arcade(options: &[&str]) -> (Server, TempDir) {
    let data = tempdir().unwrap();
    (Server::start(data.path(), options), data)
}

pub fn column(rows: &Value, name: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

pub fn names(server: &Server) -> Value {
    column(&server.get(BOARD).json["entries"], "name")
}

#[track_caller]
pub fn assert_refused(answer: Answer, status: u16, error: &str) {
    assert_eq!((answer.status, answer.json["error"].as_str()), (status, Some(error)), "{answer:?}");
    assert!(answer.json["cause"].as_str().is_some_and(|cause| cause.len() > 10));
}

#[test]
fn every_mode_of_every_game_is_checked_ranked_and_can_be_fetched() {
    let ((server, _data), ada) = (arcade(&[]), Player::new("Ada"));
    for ((entry, mode), nonce) in nearmiss_games::modes().zip(0..) {
        let replay = play(entry, mode, ada.seed(nonce), |_| {});
        let receipt = server.submit(&ada.sending(&replay, Some(nonce)));
        assert_eq!(receipt.status, 201, "{receipt:?}");
        for period in ["all", "week"] {
            let board =
                server.get(&format!("api/boards/{}/{}?period={period}", entry.id, mode.id)).json;
            assert_eq!(column(&board["entries"], "score"), json!([replay.claim.score]));
        }
        let run = server.get(&format!("api/runs/{}", receipt.json["run"])).json;
        assert_eq!(format!("#/watch/{}", run["replay"].as_str().unwrap()), replay.to_link());
    }
}

#[test]
fn a_board_has_one_row_a_player_in_pages_with_your_neighbours() {
    let (server, _data) = arcade(&[]);
    let players: Vec<_> = (1..=7).map(|rank| Player::new(&format!("P{rank}"))).collect();
    for (player, lift) in players.iter().rev().zip([2, 5, 8, 11, 14, 17, 20]) {
        let bests = [(1, 0), (2, lift), (3, 1)]
            .map(|(nonce, lift)| server.submit(&player.run(nonce, lift)).json["best"].clone());
        assert_eq!(bests, [true, true, false]);
    }
    let page = server.get(&format!("{BOARD}?limit=3&page=3&player={}", players[3].id)).json;
    assert_eq!(column(&page["entries"], "name"), json!(["P7"]));
    assert_eq!([&page["players"], &page["pages"], &page["rank"]], [7, 3, 4]);
    assert_eq!(column(&page["neighbours"], "name"), json!(["P2", "P3", "P4", "P5", "P6"]));
    assert_eq!(server.get(&format!("{BOARD}?period=week&ago=1")).json["players"], 0);
    assert_eq!(server.get(&format!("{BOARD}?page=4294967295")).json["entries"], json!([]));
}

#[test]
fn a_run_sent_many_times_at_once_counts_once() {
    let ((server, _data), run) = (arcade(&[]), Player::new("Ada").run(1, 5));
    let answers = std::thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(|| server.submit(&run))).map(|sent| sent.join().unwrap())
    });
    assert_eq!(answers.iter().filter(|answer| answer.status == 201).count(), 1);
    assert!(answers.iter().all(|answer| answer.json["run"] == 1));
}

#[test]
fn only_a_true_finished_ordinary_run_on_ones_own_seed_is_ranked() {
    let ((server, _data), ada, bob) = (arcade(&[]), Player::new("Ada"), Player::new("Bob"));
    let honest = fall("classic", ada.seed(1), 5);
    let changed = |change: &dyn Fn(&mut Replay)| {
        let mut replay = honest.clone();
        change(&mut replay);
        server.submit(&ada.sending(&replay, Some(1)))
    };
    assert_refused(changed(&|replay| replay.claim.score += 1), 422, "bad_replay");
    assert_refused(changed(&|replay| replay.tape.hold(Input::NONE, 9)), 422, "bad_replay");
    assert_refused(changed(&|replay| replay.header.slowed = true), 422, "unranked");
    assert_refused(changed(&|replay| replay.header.piloted = true), 422, "unranked");
    assert_refused(changed(&|replay| replay.header.setup.checkpoint = 1), 422, "unranked");
    assert_refused(changed(&|replay| replay.header.setup.level = vec![1]), 422, "unranked");
    assert_refused(changed(&|replay| replay.header.revision = 999), 409, "stale");
    let unplayed = Replay::of(honest.header.clone(), &replays::start(&honest.header).unwrap());
    assert_refused(changed(&|replay| *replay = unplayed.clone()), 422, "unfinished");
    assert_refused(
        server.submit(&ada.sending(&fall("classic", 7, 5), Some(7))),
        422,
        "foreign_seed",
    );
    assert_refused(server.submit(&bob.sending(&honest, Some(1))), 422, "foreign_seed");

    let mut with_public_id = bob.sending(&honest, Some(1));
    with_public_id["seed_secret"] = json!(ada.id);
    assert_refused(server.submit(&with_public_id), 422, "foreign_seed");
    assert_eq!(names(&server), json!([]));

    let mut with_own_score = ada.sending(&honest, Some(1));
    with_own_score["score"] = json!(999_999);
    assert_eq!(server.submit(&with_own_score).json["score"], honest.claim.score);
}

#[test]
fn a_run_that_ends_on_two_devices_counts_once_at_its_best() {
    let ((server, _data), ada, bob) = (arcade(&[]), Player::new("Ada"), Player::new("Bob"));
    let [first, best, worse] = [5, 15, 10].map(|lift| server.submit(&ada.run(1, lift)));
    assert_eq!([first.status, best.status, worse.status], [201, 201, 200]);
    assert!(best.json["score"].as_u64() > first.json["score"].as_u64());
    assert_eq!((&best.json["run"], &worse.json), (&first.json["run"], &best.json));
    assert_eq!(column(&server.get(BOARD).json["entries"], "score"), json!([best.json["score"]]));
    assert_eq!(server.get("api/runs/1").json["replay"], ada.run(1, 15)["replay"]);

    // Another player of the device cannot take it, however well they end it.
    let mut taken = ada.run(1, 20);
    taken["seed_secret"] = json!(ada.secret);
    taken["secret"] = json!(bob.secret);
    assert_refused(server.submit(&taken), 409, "copy");
}

#[test]
fn only_the_days_own_twist_is_ranked_and_only_on_its_featured_course() {
    let ((server, _data), ada, day) = (arcade(&[]), Player::new("Ada"), today());
    let send = |game, seed, twist, nonce| {
        let entry = nearmiss_games::find(game).unwrap();
        let replay =
            play_set_up(entry, entry.lead_mode(), Setup { twist, ..Setup::seeded(seed) }, |_| ());
        server.submit(&ada.sending(&replay, nonce))
    };
    let (featured, other) = (daily::featured(day), daily::featured(day + 1));
    let (seed, twist) = (daily_seed(featured, day), daily::twist(featured, 2, day));
    for wrong in Twist::ALL.into_iter().filter(|&it| it != twist) {
        assert_refused(send(featured, seed, wrong, None), 422, "wrong_twist");
    }
    assert_refused(send(other, daily_seed(other, day), twist, None), 422, "wrong_twist");
    assert_refused(send(featured, ada.seed(1), twist, Some(1)), 422, "wrong_twist");
    assert_eq!(send(featured, seed, twist, None).status, 201);
}

/// One day in five, it has a twist.
fn daily_blocks(day: u32) -> Setup {
    Setup { twist: daily::twist("blocks", 2, day), ..Setup::seeded(daily_seed("blocks", day)) }
}

#[test]
fn a_daily_run_is_hidden_and_cannot_be_copied() {
    let ((server, _data), ada, bob) = (arcade(&[]), Player::new("Ada"), Player::new("Bob"));
    let (day, entry) = (today(), nearmiss_games::find("blocks").unwrap());
    let (mode, seed) = (entry.lead_mode(), daily_seed("blocks", day));
    let daily = |day, lift: u32, is_disguised| {
        play_set_up(entry, mode, daily_blocks(day), |run| {
            (0..lift * 50)
                .for_each(|_| run.step(Input::NONE.with_action(true).with_special(is_disguised)))
        })
    };
    let send =
        |player: &Player, day, lift| server.submit(&player.sending(&daily(day, lift, false), None));
    assert_eq!(send(&ada, day, 5).json["period"], "day");
    let copy = send(&bob, day, 5);
    assert!(copy.json["cause"].as_str().unwrap().contains("Play again"));
    assert_refused(copy, 409, "copy");
    let disguised = daily(day, 5, true);
    assert_refused(server.submit(&bob.sending(&disguised, None)), 409, "copy");
    assert_refused(
        server.submit(&bob.sending(&fall("classic", seed, 9), None)),
        422,
        "foreign_seed",
    );
    assert_eq!(send(&bob, day, 9).status, 201);
    assert_refused(server.get("api/runs/1"), 403, "hidden");
    let preview = server.get("r/1").text;
    assert!(preview.contains("#/daily/blocks") && !preview.contains("#/run/"), "{preview}");

    let board = |period| {
        server.get(&format!("api/boards/blocks/deluxe?period={period}&date={}", Date(day))).json
    };
    assert_eq!(column(&board("day")["entries"], "hidden"), json!([true, true]));
    assert_eq!(board("all")["players"], 0);
}

#[test]
fn a_date_takes_runs_while_it_is_current_anywhere_and_a_refusal_tells_the_time() {
    let ((server, _data), ada) = (arcade(&[]), Player::new("Ada"));
    let entry = nearmiss_games::find("blocks").unwrap();
    let send = |day| {
        let replay = play_set_up(entry, entry.lead_mode(), daily_blocks(day), |_| ());
        server.submit(&ada.sending(&replay, None))
    };
    let date_in = |zone| ((calendar::now() + zone * calendar::HOUR) / calendar::DAY) as u32;
    for zone in [-12, 14] {
        let day = date_in(zone);
        let answer = send(day);
        assert_eq!(answer.status, 201, "{zone}: {}", answer.text);
        for query in [format!("date={}", Date(day)), format!("date={}&ago=3", Date(day + 3))] {
            let board = server.get(&format!("api/boards/blocks/deluxe?period=day&{query}")).json;
            assert_eq!(column(&board["entries"], "name"), json!(["Ada"]), "{query}");
        }
        assert!(server.get(&format!("screen?period=day&today={}", Date(day))).text.contains("Ada"));
    }
    assert!(!server.get("screen?period=day&date=2020-01-01").text.contains("Ada"));
    for (away, status, error) in
        [(-3, 422, "closed"), (-3650, 422, "closed"), (3, 409, "early"), (3650, 409, "early")]
    {
        let (before, answer) = (calendar::now(), send(today().strict_add_signed(away)));
        assert!((before..=calendar::now()).contains(&answer.json["now"].as_i64().unwrap()));
        assert_refused(answer, status, error);
    }
    assert_refused(server.get("api/boards/blocks/deluxe?date=31/1/2027"), 400, "malformed");
}

#[test]
fn players_rename_and_delete_only_themselves_and_no_secret_is_stored() {
    let ((server, data), ada, bob) = (arcade(&[]), Player::new("Ada"), Player::new("Bob"));
    server.submit(&ada.run(1, 10));
    server.submit(&bob.run(1, 0));
    let rename = |secret: &str, name| {
        server.post("api/player/rename", &json!({ "secret": secret, "name": name }))
    };
    assert_refused(rename(&ada.id, "Thief"), 404, "not_found");
    assert_refused(rename("short", "Thief"), 422, "bad_secret");
    assert_refused(rename(&ada.secret, "a\u{202e}b"), 422, "bad_name");
    assert_refused(server.submit(&Player::new("\x1b[2J").run(1, 0)), 422, "bad_name");
    assert_eq!(rename(&ada.secret, " 小明 ").status, 200);
    assert_eq!(names(&server), json!(["小明", "Bob"]));
    let files = data.path().read_dir().unwrap().map(|file| std::fs::read(file.unwrap().path()));
    let stored = Vec::from_iter(files.flat_map(Result::unwrap_or_default));
    let stored = String::from_utf8_lossy(&stored);
    assert_eq!([&ada.id, &ada.secret].map(|text| stored.contains(text)), [true, false]);
    assert_eq!(
        server.post("api/player/delete", &json!({ "secret": ada.secret })).json["deleted"],
        1
    );
    assert_eq!(names(&server), json!(["Bob"]));
    assert_refused(server.get("api/runs/1"), 404, "not_found");
    assert_eq!(server.get("r/1").status, 404);
}

#[test]
fn a_preview_names_the_game_and_score_and_names_stay_text() {
    let (server, _data) = arcade(&["--public-url", "https://club.example/arcade"]);
    let receipt = server.submit(&Player::new("\"><img src=x>").run(1, 5)).json;
    let preview = server.get(receipt["link"].as_str().unwrap()).text;
    let title = format!("&quot;&gt;&lt;img src=x&gt; got {} in Dodge the Blocks", receipt["score"]);
    assert!(preview.contains(&format!("\"og:title\" content=\"{title}")), "{preview}");
    assert!(preview.contains("https://club.example/arcade/r/1"));
    let screen = server.get("screen?mode=classic").text;
    assert!(
        screen.contains("&lt;img src=x&gt;")
            && !screen.contains("<img")
            && !preview.contains("<img")
    );
    assert!(
        server
            .request("GET", "r/1", &[("accept-language", "zh-CN")], "")
            .unwrap()
            .text
            .contains("躲避方块")
    );
}

#[test]
fn the_description_lists_each_route_and_all_that_it_refers_to() {
    let (server, _data) = arcade(&[]);
    let Answer { json, text, .. } = server.get("api/openapi.json");
    let manual = include_str!("../../../../docs/http.md");
    let paths = json["paths"].as_object().unwrap();
    assert!(paths["/api/runs"]["post"]["requestBody"].is_object());
    assert_eq!(paths.len(), 11, "{:?}", paths.keys());
    assert!(paths.keys().all(|path| manual.contains(path)), "docs/http.md lacks a route");
    assert!(text.contains("#/components/schemas/Submission"));
    for reference in text.split("#/components/schemas/").skip(1) {
        assert!(json["components"]["schemas"][reference.split('"').next().unwrap()].is_object());
    }
}

#[test]
fn a_run_renames_its_player_unless_it_asks_to_keep_the_name() {
    let ((server, _data), ada) = (arcade(&[]), Player::new("Ada"));
    let sent = [("Ada", true), ("Old", true), ("New", false)].into_iter().zip(1..);
    let found: Vec<_> = (sent.map(|((name, keep_name), nonce)| {
        let mut run = ada.run(nonce, 5);
        run["name"] = json!(name);
        run["keep_name"] = json!(keep_name);
        server.submit(&run).json["name"].clone()
    }))
    .collect();
    assert_eq!(found, ["Ada", "Ada", "New"]);
}

#[test]
fn two_merged_players_stand_once_with_their_best_run_and_no_number() {
    let (server, _data) = arcade(&[]);
    let [first, second, bob] = ["Ada", "ada", "Bob"].map(Player::new);
    let scores = [(&first, 20), (&second, 2), (&bob, 11)]
        .map(|(player, lift)| server.submit(&player.run(1, lift)).json["score"].clone());
    let merging = json!({ "secret": second.secret, "other_secret": first.secret, "name": "Ada" });
    let moved = [(); 2].map(|()| server.post("api/player/merge", &merging).json["moved"].clone());
    assert_eq!(moved, [1, 0]);
    for period in ["all", "week"] {
        let rows = &server.get(&format!("{BOARD}?period={period}")).json["entries"];
        assert_eq!(column(rows, "player"), json!([second.id, bob.id]));
        assert_eq!(column(rows, "score"), json!([scores[0], scores[2]]));
        assert_eq!((&rows[0]["name"], &rows[0]["namesake"]), (&json!("Ada"), &Value::Null));
    }
    let with_itself = json!({ "secret": bob.secret, "other_secret": bob.secret, "name": "Bob" });
    assert_eq!(server.post("api/player/merge", &with_itself).json["moved"], 0);
    assert_eq!(names(&server), json!(["Ada", "Bob"]));
}

#[test]
fn a_merged_player_is_one_on_a_device_that_still_has_the_other_secret() {
    let (server, _data) = arcade(&[]);
    let [tom, tommy, thomas] = ["Tom", "Tommy", "Thomas"].map(Player::new);
    for player in [&tom, &tommy, &thomas] {
        server.submit(&player.run(1, 5));
    }
    for (staying, leaving) in [(&tommy, &thomas), (&tom, &tommy), (&thomas, &tom)] {
        let merging =
            json!({ "secret": staying.secret, "other_secret": leaving.secret, "name": "Tom" });
        assert_eq!(server.post("api/player/merge", &merging).status, 200);
    }
    let receipt = server.submit(&thomas.run(2, 20)).json;
    assert_eq!((&receipt["player"], &receipt["players"]), (&json!(tom.id), &json!(1)));
    assert_eq!(server.get(&format!("{BOARD}?player={}", tommy.id)).json["rank"], 1);
    server.post("api/player/rename", &json!({ "secret": tommy.secret, "name": "T" }));
    assert_eq!(names(&server), json!(["T"]));

    let deleted = server.post("api/player/delete", &json!({ "secret": thomas.secret }));
    assert_eq!(deleted.json["deleted"], 4);
    assert_eq!(server.submit(&tommy.run(3, 5)).json["player"], tommy.id);
}
