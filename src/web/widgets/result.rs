//! How an answer turned out.

use yew::prelude::*;

use super::art::{Drawing, Flowers};
use super::text::Text;
use crate::game::answer::{Answer, Outcome};
use crate::game::wording;
use crate::text::Language;

#[derive(PartialEq, Properties)]
pub struct HeadlineProps {
    pub text: AttrValue,
    /// Won, or below 0 lost.
    #[prop_or_default]
    pub coins: i32,
}

#[component]
pub fn Headline(&HeadlineProps { ref text, coins }: &HeadlineProps) -> Html {
    let sign = if coins > 0 { '+' } else { '−' };
    html! {
        <div class="headline">
            <Drawing class="bee" name="bee" />
            <Text class="verdict" {text} />
            if coins != 0 {
                <div class="change">
                    <Text class="count" text={format!("{sign}{}", coins.abs())} />
                    <Drawing class="coin" name="coin" />
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub language: Language,
    pub answer: Answer,
}

#[component]
pub fn Verdict(&VerdictProps { language, ref answer }: &VerdictProps) -> Html {
    html! {
        <>
            <Headline text={language.say(wording::verdict(answer.outcome))} coins={answer.coins} />
            if answer.outcome != Outcome::Right {
                <div class="solution" role="img" aria-label={wording::solution(language, answer)}>
                    <Drawing class="dot" name="dot-green" />
                    <Flowers class="flowers" kinds={answer.puzzle.answer().to_vec()} />
                </div>
            }
            if let Some(text) = wording::contradiction(language, answer) {
                <Text tag="p" class="note" {text} />
            }
        </>
    }
}
