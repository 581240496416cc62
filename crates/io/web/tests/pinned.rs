//! Downloads from a hub of the test's own.

use std::cell::Cell;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use ostend_web::download::Pinned;

const ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
const MODEL: Pinned = Pinned::new("maker/model", "0123", &[("inner/weights.bin", 3, ABC)]);

/// A response's status, the length that it states, and the body that is sent.
type Answer = (u16, usize, &'static str);

/// Answers one request with each answer, and hands on the requests. It is silent after a body that is too short.
fn hub(answers: &[Answer]) -> (String, Receiver<String>) {
    let (listener, answers) = (TcpListener::bind("127.0.0.1:0").unwrap(), answers.to_vec());
    let (address, (sender, requests)) = (format!("http://{}", listener.local_addr().unwrap()), mpsc::channel());
    thread::spawn(move || {
        for (status, length, body) in answers {
            let (mut stream, _) = listener.accept().unwrap();
            let mut lines = BufReader::new(stream.try_clone().unwrap()).lines().map_while(Result::ok);
            let request: Vec<_> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
            let _unheard = sender.send(request.join("\n").to_lowercase());
            write!(stream, "HTTP/1.1 {status} OK\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}")
                .unwrap();
            lines.for_each(drop);
        }
    });
    (address, requests)
}

/// The names and contents of the model's files.
fn files(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder.join("inner")).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| format!("{} {}", path.file_name().unwrap().display(), fs::read_to_string(&path).unwrap()))
        .collect()
}

fn holding(name: &str, content: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("inner")).unwrap();
    fs::write(folder.path().join("inner").join(name), content).unwrap();
    folder
}

#[test]
fn the_pinned_revision_replaces_a_damaged_file_and_is_fetched_once() {
    let (folder, (address, requests), done) = (holding("weights.bin", "abd"), hub(&[(200, 3, "abc")]), Cell::new(0.0));
    assert!(format!("{:#}", MODEL.verify(folder.path()).unwrap_err()).contains("weights.bin: its SHA-256 is"));
    MODEL.download_from(&address, folder.path(), &|share| done.set(share)).unwrap();
    assert!(requests.recv().unwrap().starts_with("get /maker/model/resolve/0123/inner/weights.bin http/1.1"));
    assert_eq!((files(folder.path()), done.get()), (vec!["weights.bin abc".into()], 1.0));
    MODEL.verify(folder.path()).unwrap();
    // The hub answers no more.
    MODEL.download_from(&address, folder.path(), &|_| {}).unwrap();
}

#[test]
fn a_changed_longer_shorter_or_absent_file_leaves_nothing() {
    let wrong = "not the pinned";
    for (answer, cause) in
        [((200, 3, "abd"), wrong), ((200, 5, "abcde"), wrong), ((200, 2, "ab"), wrong), ((404, 0, ""), "404")]
    {
        let folder = tempfile::tempdir().unwrap();
        let error = MODEL.download_from(&hub(&[answer; 2]).0, folder.path(), &|_| {}).unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
        assert_eq!(files(folder.path()), [""; 0]);
    }
}

#[test]
fn a_stalled_download_ends_and_the_next_one_goes_on_from_there() {
    let (folder, (address, _)) =
        (tempfile::tempdir().unwrap(), hub(&[(200, 3, "a"), (206, 2, "b"), (206, 1, ""), (206, 1, "")]));
    let error = MODEL.with_patience(Duration::from_secs(1)).download_from(&address, folder.path(), &|_| {});
    assert!(format!("{error:#?}").contains("stopped at 2 of 3 bytes"), "{error:#?}");
    assert_eq!(files(folder.path()), ["weights.bin.partial ab"]);

    let (address, requests) = hub(&[(206, 1, "c")]);
    MODEL.download_from(&address, folder.path(), &|_| {}).unwrap();
    assert!(requests.recv().unwrap().contains("range: bytes=2-"));
    assert_eq!(files(folder.path()), ["weights.bin abc"]);
}

#[test]
fn a_wrong_beginning_or_a_mirror_with_no_ranges_means_starting_again() {
    for (begun, answers) in [("x", &[(206, 2, "bc"), (200, 3, "abc")][..]), ("a", &[(200, 3, "abc")])] {
        let folder = holding("weights.bin.partial", begun);
        MODEL.download_from(&hub(answers).0, folder.path(), &|_| {}).unwrap();
        assert_eq!(files(folder.path()), ["weights.bin abc"]);
    }
}

#[test]
fn a_download_leaves_the_file_of_one_that_is_under_way_alone() {
    let (folder, (address, requests)) = (tempfile::tempdir().unwrap(), hub(&[(200, 3, "abc"), (200, 3, "xyz")]));
    let second = |share| {
        if share == 1.0 && files(folder.path()) != ["weights.bin abc"] {
            let impatient = MODEL.with_patience(Duration::from_millis(1));
            let error = impatient.download_from(&address, folder.path(), &|_| {}).unwrap_err();
            assert!(format!("{error:#}").contains("another download"), "{error:#}");
        }
    };
    MODEL.download_from(&address, folder.path(), &second).unwrap();
    assert_eq!((files(folder.path()), requests.try_iter().count()), (vec!["weights.bin abc".into()], 1));
}

#[test]
fn downloads_at_once_all_succeed_with_one_transfer() {
    let (folder, (address, _)) = (tempfile::tempdir().unwrap(), hub(&[(200, 3, "abc")]));
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| MODEL.download_from(&address, folder.path(), &|_| {}).unwrap());
        }
    });
    assert_eq!(files(folder.path()), ["weights.bin abc"]);
}
