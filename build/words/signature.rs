//! What the code knows of a message: its name and its blanks. English declares both.

use fluent_syntax::ast::Message;

use super::locale::{Fault, Locale};

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Number,
    String,
    Flower,
}

pub struct Blank {
    pub name: String,
    pub sort: Sort,
}

pub struct Signature {
    pub id: String,
    pub file: String,
    /// The id without the file's name, with which it starts.
    pub name: String,
    /// In the order of their declaration, which is that of a call's arguments.
    pub blanks: Vec<Blank>,
    /// Another message refers to it, so the code need not call it.
    pub is_part: bool,
}

pub fn of_all(english: &Locale) -> Result<Vec<Signature>, Fault> {
    let signature = |(file, message): &(String, Message<String>)| {
        let id = &message.id.name;
        let name = id.strip_prefix(&format!("{file}-"));
        let name = name.ok_or_else(|| english.fault(id, &format!("it must start with {file}-")))?;
        let blanks = declared(message);
        let (id, file, name) = (id.clone(), file.clone(), name.to_owned());
        Ok(Signature { id, file, name, blanks, is_part: false })
    };
    english.messages.iter().map(signature).collect()
}

/// From a comment such as `# $row (Number), $flower (Flower)`.
fn declared(message: &Message<String>) -> Vec<Blank> {
    let lines = message.comment.iter().flat_map(|comment| &comment.content);
    let blank = |declaration: &str| {
        let (name, rest) = declaration.split_once(" (")?;
        let sort = match rest.split_once(')')?.0 {
            "Number" => Sort::Number,
            "String" => Sort::String,
            "Flower" => Sort::Flower,
            _ => return None,
        };
        Some(Blank { name: name.to_owned(), sort })
    };
    lines.flat_map(|line| line.split('$').skip(1)).filter_map(blank).collect()
}
