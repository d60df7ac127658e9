//! What a screen reader says without being asked.

use yew::prelude::*;

use super::markup::unseen;
use super::tag::Tag;

pub fn view(count: u32, words: String) -> Html {
    // The key makes a repeated notice a new element, which is read out again.
    let notice = Tag::div("").key(&count.to_string()).holding(vec![unseen(words)]);
    Tag::div("unseen").set("role", "status").holding(vec![notice])
}
