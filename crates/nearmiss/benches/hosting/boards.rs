//! Reading a large board. It is the hardest case: every run is another player's, all are on one
//! board, and many scores are equal.

use crate::{
    Times, UNLIMITED, peak_memory,
    support::{BOARD, Player, Server, fall},
};
use nearmiss_server::{calendar, store};
use nearmiss_sim::Random;
use tempfile::TempDir;

const SIZES: [u32; 2] = [100_000, 1_000_000];
const REQUESTS: usize = 5000;
const PAGE: u32 = 20;

fn player(number: u32) -> Player {
    Player::new(&format!("Player {number}"))
}

/// The runs go straight into the store, since nobody has played a million.
fn filled(size: u32) -> TempDir {
    let (data, mut random, replay) =
        (tempfile::tempdir().unwrap(), Random::new(1, 0), fall("classic", 0, 0));
    let mut db = store::create(data.path()).unwrap();
    db.execute_batch("PRAGMA cache_size = -1000000; PRAGMA synchronous = OFF").unwrap();
    let all = db.transaction().unwrap();
    for number in 0..size {
        let run = store::CheckedRun {
            rules: (&replay.header).into(),
            seed: number.into(),
            day: None,
            score: random.below(200) * random.below(200),
            ticks: 7200,
            digest: 0,
            replay: vec![0; 400],
        };
        let Player { id, name, .. } = player(number);
        store::enter(&all, &id, &name, &run, calendar::now()).unwrap();
    }
    all.commit().unwrap();
    data
}

pub fn latency() {
    let data = SIZES.map(filled);
    let servers = data.each_ref().map(|data| Server::start(data.path(), UNLIMITED));
    let (mut times, mut random) = (<[[Times; 2]; 2]>::default(), Random::new(2, 0));
    // The two sizes take turns, so that whatever else the machine does falls on both.
    for _ in 0..REQUESTS {
        for ((server, size), [pages, ranks]) in servers.iter().zip(SIZES).zip(&mut times) {
            let page = format!("{BOARD}?page={}", 1 + random.below(size / PAGE));
            assert!(pages.of(|| server.get(&page)).json["entries"][PAGE as usize - 1].is_object());
            let rank = format!("{BOARD}?player={}", player(random.below(size)).id);
            assert!(ranks.of(|| server.get(&rank)).json["rank"].is_u64());
        }
    }
    for (index, [pages, ranks]) in times.iter().enumerate() {
        let megabytes = data[index].path().join(store::FILE).metadata().unwrap().len() / 1_000_000;
        let memory = peak_memory(&servers[index]);
        println!(
            "{:>7} runs: any page {pages}; any rank {ranks}; {megabytes} MB on disk; peak memory {memory}",
            SIZES[index]
        );
    }
    for (index, name) in ["a page", "a rank"].into_iter().enumerate() {
        let ratio = |percentile| {
            times[1][index].milliseconds(percentile) / times[0][index].milliseconds(percentile)
        };
        println!("{name} takes {:.2} times as long at p50, and {:.2} at p99", ratio(50), ratio(99));
    }
}
