//! A file that the browser holds. Only the parts that are needed are read, so a zip may have any size.

use std::io::{self, Read, Seek, SeekFrom};

use wasm_bindgen::prelude::*;

/// Each read from the browser takes about as long whatever its length.
const WINDOW_BYTES: u64 = 1 << 20;

#[wasm_bindgen(typescript_custom_section)]
const DISK: &str = "export interface Disk {
    read(file: number, start: number, end: number): Uint8Array;
    decode(bytes: Uint8Array): string;
}";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "Disk")]
    pub type Disk;

    #[wasm_bindgen(method, catch)]
    fn read(this: &Disk, file: u32, start: f64, end: f64) -> Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(method)]
    pub fn decode(this: &Disk, bytes: &[u8]) -> String;
}

pub struct BrowserFile {
    disk: Disk,
    index: u32,
    size: u64,
    position: u64,
    /// The bytes that were read last, and where they start.
    window: (Vec<u8>, u64),
}

impl BrowserFile {
    pub fn new(disk: Disk, index: u32, size: u64) -> Self {
        Self { disk, index, size, position: 0, window: Default::default() }
    }
}

impl Read for BrowserFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (bytes, start) = &mut self.window;
        if self.position >= self.size {
            return Ok(0);
        } else if !(*start..*start + bytes.len() as u64).contains(&self.position) {
            let read = self.disk.read(
                self.index,
                self.position as f64,
                (self.position + WINDOW_BYTES) as f64,
            );
            (*bytes, *start) = (read.or(Err(io::ErrorKind::Other))?, self.position);
        }
        let length = (&bytes[(self.position - *start) as usize..]).read(buffer)?;
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for BrowserFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::End(offset) => self.size.saturating_add_signed(offset),
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
        };
        Ok(self.position)
    }
}
