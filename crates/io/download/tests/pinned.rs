//! Downloads from a hub of the test's own.

use std::cell::Cell;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

use ostend_download::Pinned;

const ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
const MODEL: Pinned = Pinned::new("maker/model", "0123", &[("inner/weights.bin", 3, ABC)]);

/// Answers one request, and returns its first line.
fn hub(length: usize, body: &'static str) -> (String, JoinHandle<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let mut request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {length}\r\n\r\n{body}").unwrap();
        request.remove(0)
    });
    (address, server)
}

#[test]
fn the_pinned_revision_replaces_a_damaged_file_and_is_fetched_once() {
    let (folder, (address, server), done) = (tempfile::tempdir().unwrap(), hub(3, "abc"), Cell::new(0.0));
    let file = folder.path().join("inner/weights.bin");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, "abd").unwrap();
    MODEL.download_from(&address, folder.path(), &|share| done.set(share)).unwrap();
    assert_eq!(server.join().unwrap(), "GET /maker/model/resolve/0123/inner/weights.bin HTTP/1.1");
    assert_eq!((fs::read_to_string(file).unwrap().as_str(), done.get()), ("abc", 1.0));
    // The hub is gone by now.
    MODEL.download_from(&address, folder.path(), &|_| {}).unwrap();
}

#[test]
fn a_changed_longer_or_cut_file_leaves_nothing() {
    for (length, body, cause) in [(3, "abd", "not the pinned"), (5, "abcde", "not the pinned"), (3, "ab", "cannot")] {
        let folder = tempfile::tempdir().unwrap();
        let error = MODEL.download_from(&hub(length, body).0, folder.path(), &|_| {}).unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
        assert_eq!(fs::read_dir(folder.path().join("inner")).unwrap().count(), 0);
    }
}
