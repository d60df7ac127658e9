//! The records of one request, read and written as progress.

use super::request::Reply;
use crate::store::formats::progress::Progress;
use crate::store::{Format, Records, writable};

pub struct Transaction<'a> {
    pub records: &'a mut Records,
    pub replies: Vec<Reply>,
}

impl Transaction<'_> {
    /// Each with its key. What cannot be read is reported.
    pub fn read(&mut self, prefix: &str) -> Vec<(String, Progress)> {
        let mut readable = Vec::new();
        for (key, text) in self.records.under(prefix) {
            match Progress::decode(text) {
                Ok(saved) => readable.push((key.to_owned(), saved)),
                // Once it has a successor, the user has been told.
                Err(_) if self.records.under(key).nth(1).is_some() => {}
                Err(cause) => self.replies.push(Reply::SetAside(cause)),
            }
        }
        readable
    }

    /// The record with this key, or its successor.
    pub fn get(&mut self, key: &str) -> Option<Progress> {
        self.read(key).into_iter().next().map(|(_, saved)| saved)
    }

    pub fn has(&self, key: &str) -> bool {
        self.records.under(key).any(|(_, text)| Progress::decode(text).is_ok())
    }

    pub fn put(&mut self, key: String, saved: &Progress) {
        self.records.put(self.writable(key), saved.encode());
    }

    pub fn remove(&mut self, key: String) {
        self.records.remove(self.writable(key));
    }

    fn writable(&self, key: String) -> String {
        writable(key, |key| self.records.get(key), |text| Progress::decode(text).is_ok()).0
    }
}
