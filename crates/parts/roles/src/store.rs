//! The model's file: a mark with the version, then the inventory and the weights in eight bits each.

use serde::{Deserialize, Serialize};

use crate::features::Feature;
use crate::inventory::Inventory;
use crate::model::RoleModel;
use crate::table::Table;

const MARK: &[u8] = b"ostend roles ";
const VERSION: u8 = b'1';

#[derive(Serialize, Deserialize)]
struct Stored {
    inventory: Inventory,
    /// What one step of a stored weight is worth.
    unit: f32,
    /// Each feature with its labels and their weights.
    rows: Vec<(Feature, Vec<(u16, i8)>)>,
}

impl RoleModel {
    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let (&version, body) = bytes.strip_prefix(MARK).and_then(<[u8]>::split_first).ok_or("not a role model")?;
        if version != VERSION {
            let (found, known) = (version.escape_ascii(), VERSION.escape_ascii());
            return Err(format!("a role model of version {found}, but this build reads version {known}"));
        }
        let Stored { inventory, unit, rows } =
            postcard::from_bytes(body).map_err(|error| format!("a damaged role model: {error}"))?;
        let entries = rows.iter().flat_map(|(feature, row)| {
            row.iter().map(move |&(label, steps)| (*feature, label, unit * f32::from(steps)))
        });
        let is_known = |(_, label, _)| usize::from(label) < inventory.label_count();
        let is_in_order = rows.is_sorted_by_key(|(feature, _)| feature);
        if !(inventory.is_sound() && unit.is_finite() && is_in_order && entries.clone().all(is_known)) {
            return Err("a damaged role model: its weights do not match its frames".into());
        }
        Ok(Self { table: Table::new(entries), inventory })
    }

    /// The model as a file. Weights that round to zero are left out.
    pub fn to_bytes(&self) -> Result<Vec<u8>, String> {
        let largest = self.table.weights.iter().fold(f32::MIN_POSITIVE, |largest, weight| weight.abs().max(largest));
        let unit = largest / f32::from(i8::MAX);
        let rounded =
            self.table.entries().map(|(feature, label, weight)| (feature, (label, (weight / unit).round() as i8)));
        let kept: Vec<_> = rounded.filter(|(_, (_, steps))| *steps != 0).collect();
        let rows =
            kept.chunk_by(|a, b| a.0 == b.0).map(|row| (row[0].0, row.iter().map(|entry| entry.1).collect())).collect();
        let stored = Stored { inventory: self.inventory.clone(), unit, rows };
        postcard::to_extend(&stored, [MARK, &[VERSION]].concat()).map_err(|error| error.to_string())
    }
}
