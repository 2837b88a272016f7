//! From bytes to text.

use std::borrow::Cow;

#[derive(Clone, Copy, clap::Args)]
pub struct Encoding {
    /// The encoding of text that has no byte-order mark, such as gbk, big5 or shift_jis
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = labelled)]
    encoding: &'static encoding_rs::Encoding,
}

fn labelled(label: &str) -> Result<&'static encoding_rs::Encoding, &'static str> {
    encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("no encoding has this label; try utf-8, gbk, big5, shift_jis or euc-kr")
}

impl Encoding {
    /// What cannot be decoded becomes U+FFFD. NUL is dropped, which leaves the ASCII of UTF-16.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let (text, ..) = self.encoding.decode(bytes);
        if text.contains('\0') { text.replace('\0', "").into() } else { text }
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self { encoding: encoding_rs::UTF_8 }
    }
}
