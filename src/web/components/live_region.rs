//! What a screen reader says without being asked.

use yew::prelude::*;

use super::markup::unseen;
use crate::game::text::voice;
use crate::web::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    // The key makes a repeated notice a new element, which is read out again.
    html! {
        <div class="unseen" role="status">
            <div key={ui.game.notice_count}>{ unseen(voice::announcement(&ui.game).unwrap_or_default()) }</div>
        </div>
    }
}
