//! Keeps the desk's classes in step with the server's: edits go out in order, and news comes in.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use futures_channel::mpsc::{self, UnboundedReceiver};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::asking::{Asked, NOTHING, Refusal, ask};
use crate::classroom::class::{Edit, Stored};
use crate::classroom::classes::ClassesChange;
use crate::classroom::school::messages::{Account, Cause, Edited};
use crate::classroom::school::mirror::{Glance, Mirror};
use crate::game::letters::Id;
use crate::text::Language;
use crate::web::browser::{page, server};

const LIVE_EVERY_MS: u32 = 700;
const USUALLY_EVERY_MS: u32 = 4000;
/// An edit that the server has not taken by then is shown all the same, so that the next builds on it.
const SHOWN_AFTER_MS: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Visitor {
    #[default]
    Unknown,
    SignedOut,
    SignedIn(Account),
}

/// How closely the open view follows the pupils' answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Interest {
    /// A sheet of cards should not change while it is printed.
    #[default]
    WhenOpened,
    Following,
    Live,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AtSchool {
    pub visitor: Visitor,
    /// Of the open class.
    pub glance: Rc<Glance>,
    /// Why the desk may be behind, while it is.
    pub outage: Option<Cause>,
    pub has_unsent_edits: bool,
    /// These two are of the last edit.
    pub has_left_out: bool,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, PartialEq)]
pub struct Connection {
    pub state: AtSchool,
    pub write: Callback<Edit>,
    /// Asks for news at once.
    pub refresh: Callback<()>,
}

enum Command {
    Write(Rc<Pending>),
    Look(u64, Interest, Language),
    Refresh,
}

struct Pending {
    edit: Edit,
    is_shown: Cell<bool>,
}

struct Follower {
    language: Language,
    commands: UnboundedReceiver<Command>,
    tell: Callback<ClassesChange>,
    show: UseStateSetter<AtSchool>,
    state: AtSchool,
    mirror: Mirror,
    waiting: VecDeque<Rc<Pending>>,
    open: u64,
    interest: Interest,
    wants_work: bool,
    /// Whose classes the mirror has.
    owner: Option<Id>,
}

/// None where the desk has no server. `view` tells one view from the next.
#[hook]
pub fn use_connection(
    language: Language,
    tell: Callback<ClassesChange>,
    open: u64,
    view: (String, Interest),
) -> Option<Connection> {
    let state = use_state_eq(AtSchool::default);
    let channel = use_memo((), |()| {
        let (sender, commands) = mpsc::unbounded();
        (sender, Cell::new(Some(commands)))
    });
    let command = use_callback((), {
        let sender = channel.0.clone();
        move |command, ()| _ = sender.unbounded_send(command)
    });
    let refresh = use_callback(command.clone(), |(), command| command.emit(Command::Refresh));
    let write = use_callback((command.clone(), tell.clone()), |edit, (command, tell)| {
        let (pending, tell) = (Rc::new(Pending { edit, is_shown: Cell::new(false) }), tell.clone());
        command.emit(Command::Write(pending.clone()));
        Timeout::new(SHOWN_AFTER_MS, move || pending.show(&tell)).forget();
    });
    use_effect_with((open, view, language), move |(open, (_, interest), language)| {
        command.emit(Command::Look(*open, *interest, *language))
    });
    use_effect_with((), {
        let (show, refresh) = (state.setter(), refresh.clone());
        move |()| {
            server::spawn(async move {
                let Some(commands) = channel.1.take().filter(|_| server::is_here()) else { return };
                let _shown = page::watch_visibility(refresh.reform(drop));
                let (state, mirror, waiting, interest) = Default::default();
                let follower = Follower {
                    language,
                    commands,
                    tell,
                    show,
                    state,
                    mirror,
                    waiting,
                    open,
                    interest,
                    wants_work: true,
                    owner: None,
                };
                follower.run().await
            })
        }
    });
    use_effect_with(state.has_unsent_edits, |&has_unsent_edits| {
        let options = EventListenerOptions::enable_prevent_default();
        let warn = || {
            EventListener::new_with_options(
                &page::window(),
                "beforeunload",
                options,
                Event::prevent_default,
            )
        };
        let warning = has_unsent_edits.then(warn);
        move || drop(warning)
    });
    server::is_here().then(|| Connection { state: (*state).clone(), write, refresh })
}

impl Connection {
    pub fn account(&self) -> Option<&Account> {
        if let Visitor::SignedIn(account) = &self.state.visitor { Some(account) } else { None }
    }
}

impl Pending {
    fn show(&self, tell: &Callback<ClassesChange>) {
        if !self.is_shown.replace(true) {
            tell.emit(ClassesChange::Stored(Stored::Written(self.edit.clone())));
        }
    }
}

impl Follower {
    async fn run(mut self) {
        loop {
            self.take_commands();
            self.state.outage = self.visit().await.err().map(|refusal| refusal.cause);
            if self.state.outage == Some(Cause::NotSignedIn) {
                (self.state.visitor, self.state.outage) = (Visitor::SignedOut, None);
            }
            let has_commands = self.take_commands();
            // The server's copy would hide an edit that it has not had yet.
            if self.waiting.is_empty()
                && self.state.outage.is_none()
                && self.state.visitor != Visitor::SignedOut
            {
                self.mirror
                    .news()
                    .into_iter()
                    .for_each(|all| self.tell.emit(ClassesChange::Stored(all)));
            }
            self.state.has_unsent_edits = !self.waiting.is_empty() && !has_commands;
            self.state.glance = Rc::new(self.mirror.glance(self.open));
            self.show.set(self.state.clone());
            if !has_commands {
                self.rest().await;
            }
        }
    }

    /// A hidden tab asks for nothing, unless it has edits to send.
    async fn rest(&mut self) {
        let ms = if self.interest == Interest::Live { LIVE_EVERY_MS } else { USUALLY_EVERY_MS };
        loop {
            match server::rest(ms, &mut self.commands).await {
                Some(command) => return self.take(command),
                None if self.state.visitor == Visitor::SignedOut => {}
                None if page::is_hidden() && self.waiting.is_empty() => {}
                None => return,
            }
        }
    }

    fn take_commands(&mut self) -> bool {
        let commands: Vec<_> = std::iter::from_fn(|| self.commands.try_recv().ok()).collect();
        commands.into_iter().map(|command| self.take(command)).count() > 0
    }

    fn take(&mut self, command: Command) {
        match command {
            Command::Write(pending) => {
                (self.state.refusal, self.state.has_left_out) = (None, false);
                self.waiting.push_back(pending);
            }
            Command::Look(open, interest, language) => {
                (self.open, self.interest, self.language) = (open, interest, language);
                self.wants_work = true;
            }
            Command::Refresh => {}
        }
    }

    async fn visit(&mut self) -> Asked<()> {
        let account: Account = ask("GET", "api/session", NOTHING).await?;
        if *self.owner.get_or_insert(account.id) != account.id {
            // Nothing of one teacher's classes may stay for the next, or be stored as theirs.
            self.waiting.clear();
            let _ = page::window().location().reload();
            return Err(Cause::NotSignedIn.into());
        }
        self.state.visitor = Visitor::SignedIn(account);
        self.send_edits().await?;
        for class in self.mirror.list(ask("GET", "api/classes", NOTHING).await?) {
            let path = format!("api/classes/{}/records", String::from(class.id));
            self.mirror.take_records(&class, ask("GET", &path, NOTHING).await?);
            self.wants_work = true;
        }
        let wants_work = self.wants_work || self.interest != Interest::WhenOpened;
        if let Some(wanted) = self.mirror.wanted(self.language, self.open).filter(|_| wants_work) {
            let path = format!("api/classes/{}/work", String::from(Id(self.open)));
            self.mirror.take_work(self.open, ask("POST", &path, Some(wanted)).await?);
        }
        self.wants_work = false;
        Ok(())
    }

    /// One that is refused for good is dropped, and the teacher is told why.
    async fn send_edits(&mut self) -> Asked<()> {
        while let Some(pending) = self.waiting.front().cloned() {
            match ask::<Edited>(
                "POST",
                "api/edits",
                Some(Mirror::for_server(self.language, &pending.edit)),
            )
            .await
            {
                Ok(Edited { left_out }) => {
                    self.state.has_left_out |= left_out > 0;
                    self.mirror.note_written(&pending.edit);
                    pending.show(&self.tell);
                }
                Err(refusal) if refusal.cause.passes() => return Err(refusal),
                Err(refusal) => {
                    pending.is_shown.set(true);
                    self.mirror.tell_again();
                    self.state.refusal = Some(refusal);
                    self.tell.emit(ClassesChange::Open(Some(self.open)));
                }
            }
            self.waiting.pop_front();
        }
        Ok(())
    }
}
