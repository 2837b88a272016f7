//! The plain text of a Word report, and the code of a Jupyter notebook.

use std::io::Cursor;

use quick_xml::{Reader, escape::resolve_xml_entity, events::Event};
use serde_json::Value;

use super::{archive::part_of, submission::Refusal};

/// A line for each paragraph.
pub fn of_word(bytes: &[u8]) -> Result<String, Refusal> {
    let xml = part_of(&mut Cursor::new(bytes), "word/document.xml")?;
    let text = paragraphs(&xml).or(Err(Refusal::Damaged))?;
    // Code that is pasted from a web page keeps its spaces as ones that do not break.
    Ok(text.replace('\u{A0}', " "))
}

fn paragraphs(xml: &str) -> quick_xml::Result<String> {
    let (mut reader, mut text, mut is_text) = (Reader::from_str(xml), String::new(), false);
    loop {
        match reader.read_event()? {
            Event::Start(tag) => match tag.name().as_ref() {
                "w:t" => is_text = true,
                // A text box is saved twice, and a paragraph's settings have tabs of their own.
                "mc:Fallback" | "w:pPr" => _ = reader.read_to_end(tag.name())?,
                _ => {}
            },
            Event::End(tag) if tag.name().as_ref() == "w:p" => text.push('\n'),
            Event::End(_) => is_text = false,
            Event::Empty(tag) => match tag.name().as_ref() {
                "w:tab" => text.push('\t'),
                "w:p" | "w:br" | "w:cr" => text.push('\n'),
                _ => {}
            },
            Event::Text(part) if is_text => text.push_str(&part),
            Event::GeneralRef(entity) if is_text => match entity.resolve_char_ref()? {
                Some(character) => text.push(character),
                None => text.push_str(resolve_xml_entity(&entity).unwrap_or("")),
            },
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}

/// The code cells one after the other, without the commands to the notebook itself.
pub fn of_notebook(bytes: &[u8]) -> Result<String, Refusal> {
    let notebook: Value = serde_json::from_slice(bytes).or(Err(Refusal::Damaged))?;
    let cells = notebook["cells"].as_array().ok_or(Refusal::Damaged)?;
    let mut code = String::new();
    for cell in cells.iter().filter(|cell| cell["cell_type"] == "code") {
        let source: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or("").into(),
        };
        for line in source.lines().chain([""]) {
            code += if line.starts_with(['%', '!']) { "" } else { line };
            code += "\n";
        }
    }
    Ok(code)
}
