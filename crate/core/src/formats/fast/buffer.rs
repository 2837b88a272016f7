//! An output buffer that can print numbers without `fmt`.

use std::{
    io::{self, Write},
    sync::LazyLock,
};

/// Large enough to make system calls rare, small enough to stay in the cache.
const CAPACITY: usize = 64 * 1024;

/// The four digits of each number below 10,000, the first in the lowest byte.
static DIGITS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let digits = |n: u32| [n / 1000, n / 100, n / 10, n].map(|digit| (digit % 10) as u8);
    (0..10_000).map(|n| u32::from_le_bytes(digits(n))).collect()
});

pub(super) struct Buffer<'a> {
    out: &'a mut dyn Write,
    bytes: Vec<u8>,
    used: usize,
}

impl<'a> Buffer<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, bytes: vec![0; CAPACITY], used: 0 }
    }

    /// Appends a short text, and returns the copy so that it can be corrected.
    #[inline]
    pub fn push(&mut self, text: &[u8]) -> io::Result<&mut [u8]> {
        self.make_room(text.len())?;
        let copy = &mut self.bytes[self.used..][..text.len()];
        copy.copy_from_slice(text);
        self.used += text.len();
        Ok(copy)
    }

    /// Appends a few numbers of up to eight digits, with a space after each.
    #[inline]
    pub fn push_numbers(&mut self, numbers: &[u32]) -> io::Result<()> {
        self.make_room(9 * numbers.len())?;
        let (table, bytes, mut used) = (&DIGITS[..10_000], &mut self.bytes[..], self.used);
        for &number in numbers {
            let (high, low) = (table[number as usize / 10_000], table[number as usize % 10_000]);
            let digits = u64::from(high) | u64::from(low) << 32;
            // The last digit stays, even if it is a zero.
            let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
            let ascii = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros);
            let slot = &mut bytes[used..used + 9];
            slot[..8].copy_from_slice(&ascii.to_le_bytes());
            slot[8 - zeros] = b' ';
            used += 9 - zeros;
        }
        self.used = used;
        Ok(())
    }

    #[inline]
    fn make_room(&mut self, bytes: usize) -> io::Result<()> {
        if self.used + bytes > CAPACITY { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let used = std::mem::take(&mut self.used);
        self.out.write_all(&self.bytes[..used])
    }
}
