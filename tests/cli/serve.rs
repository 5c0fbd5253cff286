//! The server and its API, without a browser.

use crate::support::{Server, run};
use serde_json::json;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::start();
    let (own, port) = (server.own_host(), server.host.rsplit(':').next().unwrap());
    let status =
        |headers: &str| server.send("POST /api/task", headers, r#"{"task":"slime"}"#).status;
    assert_eq!(status(&format!("{own}Origin: http://{}\r\n", server.host)), 200);
    assert_eq!(status(&format!("Host: localhost:{port}\r\n")), 200);
    for foreign in [
        format!("Host: other.example:{port}\r\n"),
        format!("Host: localhost.other.example:{port}\r\n"),
        "Host: 127.0.0.1:1\r\n".to_owned(),
        format!("{own}Origin: http://other.example\r\n"),
        format!("{own}Origin: null\r\n"),
        String::new(),
    ] {
        assert_eq!(status(&foreign), 403, "{foreign}");
    }
}

#[test]
fn every_file_of_the_page_comes_with_the_policy() {
    let server = Server::start();
    let get = |path: &str| server.send(&format!("GET {path}"), &server.own_host(), "");
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/web");
    for entry in walkdir::WalkDir::new(root).into_iter().map(Result::unwrap) {
        let (path, name) = (entry.path(), entry.path().strip_prefix(root).unwrap());
        // The template of `slime replay`, the static site's own files, and the crate that embeds all.
        let unserved = ["replay.html", "site", "workshop", "Cargo.toml", "lib.rs"];
        if path.is_file() && !unserved.iter().any(|it| name.starts_with(it)) {
            let response = get(&format!("/{}", name.display()));
            assert_eq!(response.body, std::fs::read(path).unwrap());
            assert!(response.head.contains("content-security-policy: default-src 'none'"));
        }
    }
    assert_eq!(
        [get("/").status, get("/../Cargo.toml").status, get("/api/task").status],
        [200, 404, 405]
    );
}

#[test]
fn bad_and_oversized_requests_are_refused() {
    let server = Server::start();
    assert_eq!(server.post("sudoku/read", json!({ "text": " ".repeat(1 << 20) })).status, 413);
    assert_eq!(server.send("POST /api/task", &server.own_host(), "{").status, 400);
    server.refusal("generate", json!({ "task": "sandwich", "rows": 10000 }));
    let long = json!({ "message": "x".repeat(5000), "difficulty": "easy" });
    assert_eq!(server.refusal("sudoku/hide", long)["field"], "message");
    let error = server.refusal("sandwich/solve", json!({ "tray": "1 2\nNX" }));
    assert_eq!(
        (&error["field"], &error["line"], &error["column"]),
        (&json!("tray"), &json!(2), &json!(2))
    );
}

#[test]
fn idle_connections_and_half_sent_headers_are_closed_and_block_nobody() {
    let server = Server::start();
    let connect = |index: usize| {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(["", "GET / HT"][index % 2].as_bytes()).unwrap();
        stream
    };
    let idle: Vec<_> = (0..200).map(connect).collect();
    assert_eq!(server.send("GET /", &server.own_host(), "").status, 200);
    for mut stream in idle {
        let end = stream.read_to_end(&mut Vec::new()).map_err(|error| error.kind());
        assert!(matches!(end, Ok(_) | Err(std::io::ErrorKind::ConnectionReset)), "{end:?}");
    }
}

#[test]
fn a_busy_port_is_a_clear_error() {
    let server = Server::start();
    run(&["serve", "--port", server.host.rsplit(':').next().unwrap()], "")
        .fails(2, &["another program", "--port"]);
}

#[test]
fn a_word_its_number_and_its_grid_lead_to_each_other() {
    let server = Server::start();
    let all = server.call("sudoku/grid", json!({ "word": "sudoku" }));
    assert!(all["grid"].as_str().unwrap().starts_with("139245678628137459"));
    assert_eq!(server.call("sudoku/grid", json!({ "number": all["number"] })), all);
    assert_eq!(server.call("sudoku/grid", json!({ "grid": all["grid"] })), all);
    assert_eq!(
        server.refusal("sudoku/grid", json!({ "number": "9".repeat(50) }))["field"],
        "number"
    );
}

#[test]
fn a_message_goes_to_puzzles_and_back_and_is_never_logged() {
    let mut server = Server::start();
    let hidden = server.call(
        "sudoku/hide",
        json!({ "message": "<b>psst", "difficulty": "easy", "passphrase": "sesame" }),
    );
    let text = hidden["puzzles"].to_string().replace(['[', ']', '"'], "").replace(',', "\n");
    let revealed = server.call("sudoku/reveal", json!({ "text": text, "passphrase": "sesame" }));
    assert_eq!(revealed, json!({ "message": "<b>psst", "is_text": true }));
    server.refusal("sudoku/reveal", json!({ "text": text, "passphrase": "barley" }));
    assert!(server.post("sudoku/print", json!({ "text": text })).body.starts_with(b"%PDF"));
    let read = server.call("sudoku/read", json!({ "text": format!("7.7{}", ".".repeat(78)) }));
    assert_eq!(read["puzzles"][0]["clashes"], json!([0, 2]));

    server.process.kill().unwrap();
    let log = std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    assert!(!["psst", "sesame", "barley"].iter().any(|secret| log.contains(secret)), "{log}");
}

#[test]
fn the_page_and_the_command_choose_clues_alike() {
    let server = Server::start();
    let hide = |passphrase: Option<&str>| {
        let request = json!({ "message": "psst", "difficulty": "hard", "passphrase": passphrase });
        let puzzles = server.call("sudoku/hide", request)["puzzles"].take();
        serde_json::from_value::<Vec<String>>(puzzles).unwrap().join("\n") + "\n"
    };
    assert_eq!(hide(None), run(&["sudoku", "hide", "--difficulty", "hard"], "psst").ok());

    // With a passphrase, the clues must not be those that anyone can draw from seed 0.
    let remade = |puzzles: &str| {
        let grids = run(&["sudoku", "solve"], puzzles).ok();
        run(&["sudoku", "puzzle", "--difficulty", "hard", "--seed", "0"], grids).ok()
    };
    let (plain, sealed) = (hide(None), hide(Some("sesame")));
    assert_eq!(remade(&plain), plain);
    assert_ne!(remade(&sealed), sealed);
}

#[test]
fn slime_positions_list_their_moves_and_plans_win() {
    let server = Server::start();
    let board = server.call("task", json!({ "task": "slime" }))["example"].take();
    let moves = server.call("slime/position", json!({ "board": board }))["moves"].take();
    assert!(
        moves.as_array().unwrap().contains(&json!({ "action": [1, 4, 1, 5], "spawned": [[1, 4]] }))
    );
    let won = server.call("slime/position", json!({ "board": board, "action": [2, 7, 1, 5] }));
    assert_eq!(won["frame"]["slimes"], 0);
    for action in [[2, 7, 3, 7], [0, 0, 11, 1]] {
        assert_eq!(
            server.refusal("slime/position", json!({ "board": board, "action": action }))["field"],
            "action"
        );
    }
    let plan = server.call("slime/plan", json!({ "board": board, "seconds": 1e300 }));
    assert_eq!((&plan["actions"], &plan["optimal"]), (&json!([[2, 7, 1, 5]]), &json!(true)));
}

#[test]
fn quick_requests_pass_a_queue_of_searches() {
    let server = Server::start();
    let search =
        json!({ "board": format!("MMMSSSSSS\n{}", "SSSSSSSSS\n".repeat(9)), "seconds": 5 })
            .to_string();
    let searches: Vec<_> =
        (0..20).map(|_| server.open("POST /api/slime/plan", &server.own_host(), &search)).collect();
    let tray = json!({ "tray": "2 3\nNZN\nZZN", "cell": [2, 2] });
    assert_eq!(server.call("sandwich/solve", tray.clone())["answers"], json!([10, 8, 2, 8, 6, 4]));
    assert_eq!(server.call("sandwich/explain", tray)["count"], 6);
    let last = searches.last().unwrap();
    last.set_nonblocking(true).unwrap();
    assert_eq!(last.peek(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}
