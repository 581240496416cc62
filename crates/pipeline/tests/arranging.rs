//! A place is the free spot that suits all that is said of it.

mod table;

use ostend_core::*;
use table::*;

const WIDTH: f64 = 0.04;

/// The place so many widths to the right of tile 2, and beyond it.
fn spot([right, away]: [f64; 2]) -> Point {
    Point::new(0.6 + away * WIDTH, -right * WIDTH, 0.75 + WIDTH / 2.0)
}

fn tiles() -> Table {
    Table::seeing("", include_str!("../../../examples/tiles.yaml"))
}

#[test]
fn every_part_of_a_place_counts() {
    let places = [
        ("put tile 1 above tile 2", [0.0, 1.3]),
        ("move 1 left of 2", [-1.3, 0.0]),
        ("put tile 1 above and to the left of tile 2", [-1.3, 1.3]),
        ("put tile 1 to the right of and below tile 2", [1.3, -1.3]),
        ("put tile 1 next to tile 2, on the right", [1.3, 0.0]),
        ("put tile 1 below tile 2, leaving a tile's length between them", [0.0, -2.0]),
        ("put tile 1 between tile 2 and tile 3", [3.0, 0.0]),
        ("put tile 1 in the same row as tile 4 and in the same column as tile 2", [0.0, 5.0]),
        ("put tile 1 above and in line with tile 3", [6.0, 1.3]),
        ("move tile 1 so that its top left corner touches the bottom right corner of tile 2", [1.3, -1.3]),
        ("move tile 1 so that it's right side touches the left side of tile 3", [4.7, 0.0]),
        ("slide tile 4 down and to the right until it is directly above tile 2", [0.0, 1.3]),
        ("put tile 1 below tile 2, then slide it 8 cm to the left", [-2.0, -1.3]),
    ];
    for (words, place) in places {
        let reply = tiles().say(words);
        assert_eq!(reply.commands.len(), 1, "{words}: {:?}", reply.say);
        assert!((reply.place() - spot(place)).amax() < 0.35 * WIDTH, "{words}: {}", reply.place());
    }
}

#[test]
fn a_part_that_is_not_understood_blocks() {
    for words in ["put tile 1 left of tile 2, at the golden ratio", "put tile 1 diagonal to tile 2"] {
        tiles().say(words).does(&[]);
    }
}

#[test]
fn a_list_that_shares_a_noun_moves_just_those() {
    tiles().say("pick up tiles 1 and 3").does(&["pick 1", "pick 3"]);
}
