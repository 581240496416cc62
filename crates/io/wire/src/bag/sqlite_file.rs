//! Reads rosbag2's sqlite3 storage.

use std::collections::BTreeMap;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use crate::bag::selection::{MAX_MESSAGE_BYTES, Selection};
use crate::bag::{Progress, StorageResult};

pub fn read(database: &Connection, selection: &mut Selection, progress: Progress) -> StorageResult {
    // Without this SQLite refuses the whole of a file that is shorter than its header says.
    database.pragma_update(None, "writable_schema", true)?;

    let mut inputs = BTreeMap::new();
    let mut topics = database.prepare("SELECT id, name, type FROM topics")?;
    for topic in topics.query_map([], |row| <(i64, String, String)>::try_from(row))? {
        let (id, name, type_name) = topic?;
        inputs.extend(selection.channel(&name, &type_name).map(|input| (id, input)));
    }

    let ids = inputs.keys().map(i64::to_string).collect::<Vec<_>>().join(",");
    // A file that was cut off has lost the end of its table or of its index. Its rows come as they were written.
    let ends = "SELECT (SELECT max(id) FROM messages), (SELECT max(timestamp) FROM messages)";
    let last = database.query_row(ends, [], |row| row.get::<_, Option<f64>>(0));
    let (access, order) = if last.is_ok() { ("", "timestamp, id") } else { ("NOT INDEXED", "id") };
    // SQLite tells a value's length without loading it.
    let data = format!("CASE WHEN octet_length(data) <= {MAX_MESSAGE_BYTES} THEN data WHEN data IS NULL THEN x'' END");
    let mut messages = database.prepare(&format!(
        "SELECT topic_id, timestamp, {data}, id FROM messages {access} WHERE topic_id IN ({ids}) ORDER BY {order}"
    ))?;
    let count = last.ok().flatten().unwrap_or(f64::INFINITY);
    let mut rows = messages.query([])?;
    while let Some(row) = rows.next()?.filter(|_| !selection.is_stopped()) {
        progress(row.get::<_, f64>(3)? / count);
        if let Some(&input) = inputs.get(&row.get(0)?) {
            selection.message(input, row.get::<_, i64>(1)?.try_into()?, row.get_ref(2)?.as_bytes_or_null()?);
        }
    }
    Ok(())
}

/// Unless told that a database cannot change, SQLite may write beside it even to read it, and fails where it cannot.
/// A write-ahead log, which a killed recorder leaves, holds messages and must be read the usual way.
pub fn open(path: &Path) -> StorageResult<Connection> {
    if path.with_extension("db3-wal").metadata().is_ok_and(|log| log.len() > 0) {
        return Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?);
    }
    let path = path.canonicalize()?;
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}
