//! A function that prints its pieces, as for Luogu P1228, and fills no array.

use tromino_core::Quadrant;

use crate::event::Write;

#[derive(Default)]
pub struct PrintedPieces {
    /// What has been printed since the last line ended.
    line: Vec<u8>,
    count: i64,
}

impl PrintedPieces {
    /// Takes more output. Each line of an elbow's row and column and a gap from 1 to 4 is three writes.
    pub fn take(&mut self, bytes: &[u8]) -> Vec<Write> {
        let mut writes = Vec::new();
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(part);
            if !part.ends_with(b"\n") {
                continue;
            }
            let line = String::from_utf8_lossy(&std::mem::take(&mut self.line)).into_owned();
            let numbers: Option<Vec<i32>> =
                line.split_whitespace().map(|it| it.parse().ok()).collect();
            let Some(&[row, col, gap @ 1..=4]) = numbers.as_deref() else { continue };
            let (gap, [row, col]) = (Quadrant::ALL[gap as usize - 1], [row, col].map(i64::from));
            let [down, right] = [gap.down(), gap.right()].map(|side| 2 * i64::from(side) - 1);
            self.count += 1;
            let places = [[row, col], [row + down, col], [row, col + right]];
            writes.extend(places.map(|place| Write { place, label: self.count, stored: None }));
        }
        writes
    }
}
