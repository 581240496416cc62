//! Follows docs/tutorial.md: saves each of its YAML blocks, and runs each of its console blocks in a shell.

mod common;

use std::path::Path;
use std::process::Command;

use common::Folder;

/// Whether `shown` is `printed`, where each `...` at the end of a line stands for any text.
fn is_excerpt(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...\n") else { return shown.trim_end() == printed.trim_end() };
    let Some(after) = printed.strip_prefix(start) else { return false };
    rest.is_empty() || after.match_indices('\n').any(|(end, _)| is_excerpt(rest, &after[end + 1..]))
}

#[test]
fn every_command_prints_what_the_page_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let page = std::fs::read_to_string(root.join("docs/tutorial.md")).unwrap();
    let folder = Folder::new();
    std::os::unix::fs::symlink(root.join("examples"), folder.path("examples")).unwrap();

    let mut commands = 0;
    for block in page.split("```").skip(1).step_by(2) {
        if let Some(file) = block.strip_prefix("yaml\n# ") {
            let (name, content) = file.split_once('\n').unwrap();
            folder.write(name, content);
        }
        for step in block.strip_prefix("console\n").unwrap_or_default().split("$ ").skip(1) {
            let (line, shown) = step.split_once('\n').unwrap();
            let output = Command::new("sh")
                .args(["-c", &format!(r#"ostend() {{ "$OSTEND" "$@" 2>&1; }}; {line}"#)])
                .env("OSTEND", env!("CARGO_BIN_EXE_ostend"))
                // A newcomer has downloaded no model.
                .env("XDG_CACHE_HOME", folder.path("cache"))
                .current_dir(folder.path(""))
                .output()
                .unwrap();
            let printed = String::from_utf8_lossy(&output.stdout);
            assert!(output.status.success() && is_excerpt(shown, &printed), "{line} printed:\n{printed}");
            commands += 1;
        }
    }
    assert_eq!(commands, page.matches("\n$ ").count());
    assert!(commands > 0);
}
