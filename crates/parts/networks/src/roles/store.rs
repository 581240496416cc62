//! The model's file: a mark with the version, then the inventory and the weights in eight bits each.

use ostend_core::{Invalid, invalid};
use serde::{Deserialize, Serialize};

use crate::roles::inventory::Inventory;
use crate::roles::model::RoleModel;
use crate::roles::packed::{Packed, Row};
use crate::roles::table::Table;

const MARK: &[u8] = b"ostend roles ";
const VERSION: u8 = b'1';

#[derive(Serialize, Deserialize)]
struct Stored {
    inventory: Inventory,
    /// What one step of a stored weight is worth.
    unit: f32,
    rows: Vec<Row>,
}

impl RoleModel {
    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Invalid> {
        let (&version, body) = bytes.strip_prefix(MARK).and_then(<[u8]>::split_first).ok_or("not a role model")?;
        if version != VERSION {
            let (found, known) = (version.escape_ascii(), VERSION.escape_ascii());
            return Err(invalid!("a role model of version {found}, but this build reads version {known}"));
        }
        let Stored { inventory, unit, rows } =
            postcard::from_bytes(body).map_err(|error| invalid!("a damaged role model: {error}"))?;
        let labels = inventory.label_count();
        let is_sound = |(_, row): &Row| {
            row.is_sorted_by(|a, b| a.0 < b.0) && row.last().is_none_or(|(label, _)| usize::from(*label) < labels)
        };
        let is_in_order = rows.is_sorted_by_key(|(feature, _)| feature);
        if !(inventory.is_sound() && unit.is_finite() && is_in_order && rows.iter().all(is_sound)) {
            return Err("a damaged role model: its weights do not match its frames".into());
        }
        Ok(Self { inventory, table: Table::default(), stored: Some(Packed::new(&rows, unit, labels)) })
    }

    /// The model as a file. Weights that round to zero are left out.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Invalid> {
        let entries = self.stored.as_ref().map_or_else(|| self.table.entries().collect(), Packed::entries);
        let largest = entries.iter().fold(f32::MIN_POSITIVE, |largest, (.., weight)| weight.abs().max(largest));
        let unit = largest / f32::from(i8::MAX);
        let rounded =
            entries.into_iter().map(|(feature, label, weight)| (feature, (label, (weight / unit).round() as i8)));
        let kept: Vec<_> = rounded.filter(|(_, (_, steps))| *steps != 0).collect();
        let rows =
            kept.chunk_by(|a, b| a.0 == b.0).map(|row| (row[0].0, row.iter().map(|entry| entry.1).collect())).collect();
        let stored = Stored { inventory: self.inventory.clone(), unit, rows };
        postcard::to_extend(&stored, [MARK, &[VERSION]].concat()).map_err(Invalid::new)
    }
}
