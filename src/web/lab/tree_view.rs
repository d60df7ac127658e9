//! The tree, with zoom and a step-through. One step is one use of a rule.

use std::ops::Range;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::drawing::tree_layout::Layout;
use crate::drawing::tree_svg::{self, View};
use crate::engine::tableau::Leaf;
use crate::engine::{Puzzle, Tableau};
use crate::game::text::{Language, Message, help, lab};
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::form::{button, sign_button};

const ZOOM_STEP: f64 = 1.5;
const LARGEST_FIT: f64 = 1.6;
const LARGEST_ZOOM: f64 = 2.5;
/// Below this the literals are too small to read, and are left out.
const LABELS_FROM_ZOOM: f64 = 0.25;
const READABLE_ZOOM: f64 = 0.7;

#[derive(Properties)]
pub struct TreeViewProps {
    pub language: Language,
    pub puzzle: Rc<Puzzle>,
    pub tableau: Rc<Tableau>,
}

impl PartialEq for TreeViewProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.tableau, &other.tableau)
    }
}

pub enum Action {
    /// Shows this many steps, or with None the whole tree.
    Step(Option<usize>),
    Zoom(f64),
    Fit,
    Scrolled,
}

pub struct TreeView {
    pane: NodeRef,
    layout: Layout,
    steps: Vec<Range<usize>>,
    shown: Option<usize>,
    /// None until the pane has been measured.
    zoom: Option<f64>,
    /// The zoom at which the tree is as high as the pane.
    height_zoom: f64,
    drawn: Range<i32>,
    /// The point of the tree to bring to the middle after the next drawing.
    centre_on: Option<(i32, i32)>,
}

impl Component for TreeView {
    type Message = Action;
    type Properties = TreeViewProps;

    fn create(context: &Context<Self>) -> Self {
        let tableau = &context.props().tableau;
        let layout = Layout::new(tableau, tableau.node_count());
        let steps = tableau.steps();
        Self {
            pane: NodeRef::default(),
            layout,
            steps,
            shown: None,
            zoom: None,
            height_zoom: 1.0,
            drawn: 0..0,
            centre_on: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &TreeViewProps) -> bool {
        *self = Self { pane: self.pane.clone(), ..Component::create(context) };
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let Some(pane) = self.pane.cast::<Element>() else { return false };
        if let Action::Step(shown) = action {
            let tableau = &context.props().tableau;
            self.shown = shown;
            self.layout = Layout::new(tableau, self.newest(tableau).end);
        }
        let width = f64::from(pane.client_width() - 2);
        let height = f64::from(pane.client_height() - 2);
        self.height_zoom = height / f64::from(self.layout.height);
        let fit = (width / f64::from(self.layout.width)).min(self.height_zoom).min(LARGEST_FIT);
        let old = self.zoom.unwrap_or(fit);
        let middle = |scrolled: i32, size: f64| ((f64::from(scrolled) + size / 2.0) / old) as i32;
        let middle = (middle(pane.scroll_left(), width), middle(pane.scroll_top(), height));
        let (zoom, centre) = match action {
            Action::Step(shown) => {
                let zoom = if shown.is_some() { fit.max(READABLE_ZOOM) } else { fit };
                (zoom, self.layout.tops[self.layout.tops.len() - 1])
            }
            Action::Zoom(factor) => {
                ((old * factor).max(fit.min(READABLE_ZOOM)).min(LARGEST_ZOOM), middle)
            }
            Action::Fit => (fit, (self.layout.width / 2, 0)),
            Action::Scrolled => (old, middle),
        };
        let across = (width / zoom) as i32;
        if matches!(action, Action::Scrolled) {
            if self.drawn.contains(&(centre.0 - across / 2))
                && self.drawn.contains(&(centre.0 + across / 2))
            {
                return false;
            }
        } else {
            self.centre_on = Some(centre);
        }
        self.zoom = Some(zoom);
        self.drawn = centre.0 - 2 * across..centre.0 + 2 * across;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let language = context.props().language;
        let link = context.link();
        let step_to = |shown: Option<usize>| link.callback(move |_| Action::Step(shown));
        let signed =
            |sign, label: &Message, on_press| sign_button(sign, label.fill(language, []), on_press);
        let at = self.shown.unwrap_or(self.steps.len());
        let controls = vec![
            button(language.say(&lab::FIRST_STEP), step_to(Some(0))),
            signed("←", &help::STEP_BACK, at.checked_sub(1).map(|back| step_to(Some(back)))),
            signed("→", &help::STEP_ON, (at < self.steps.len()).then(|| step_to(Some(at + 1)))),
            button(language.say(&lab::WHOLE_TREE), step_to(None)),
            group("gap", Vec::new()),
            signed("−", &lab::SMALLER, Some(link.callback(|_| Action::Zoom(1.0 / ZOOM_STEP)))),
            signed("+", &lab::LARGER, Some(link.callback(|_| Action::Zoom(ZOOM_STEP)))),
            button(language.say(&lab::FIT), link.callback(|_| Action::Fit)),
        ];
        html! {
            <div class="stage">
                { group("controls", controls) }
                <div role="status">{ paragraph("caption", self.caption(context.props())) }</div>
                <div class="tree" ref={self.pane.clone()} tabindex="0" role="img" data-testid="tableau"
                    aria-label={language.say(&lab::TREE)} onscroll={link.callback(|_| Action::Scrolled)}>
                    { self.zoom.map(|zoom| self.picture(context.props(), zoom)) }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(zoom) = self.zoom else { return context.link().send_message(Action::Fit) };
        if let (Some(pane), Some((x, y))) = (self.pane.cast::<Element>(), self.centre_on.take()) {
            pane.set_scroll_left((f64::from(x) * zoom) as i32 - pane.client_width() / 2);
            pane.set_scroll_top((f64::from(y) * zoom) as i32 - pane.client_height() / 2);
        }
    }
}

impl TreeView {
    /// The nodes of the last step shown.
    fn newest(&self, tableau: &Tableau) -> Range<usize> {
        match self.shown {
            Some(0) => 0..1,
            Some(shown) => self.steps[shown - 1].clone(),
            None => tableau.node_count()..tableau.node_count(),
        }
    }

    fn picture(&self, TreeViewProps { puzzle, tableau, .. }: &TreeViewProps, zoom: f64) -> Html {
        let view = View {
            newest: self.newest(tableau),
            across: self.drawn.clone(),
            labels: zoom >= LABELS_FROM_ZOOM,
        };
        let Layout { width, height, .. } = self.layout;
        // Seen from afar, a wide tree keeps its height, so that its shape can still be made out.
        let [shown_width, shown_height] =
            [(width, zoom), (height, zoom.max(self.height_zoom.min(LABELS_FROM_ZOOM)))]
                .map(|(size, zoom)| (f64::from(size) * zoom) as i32);
        let shapes = tree_svg::shapes(puzzle, tableau, &self.layout, &view);
        let svg = format!(
            "<svg width=\"{shown_width}\" height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\" \
             preserveAspectRatio=\"none\">{shapes}</svg>"
        );
        Html::from_html_unchecked(svg.into())
    }

    fn caption(&self, &TreeViewProps { language, ref tableau, .. }: &TreeViewProps) -> String {
        let Some(shown) = self.shown else { return String::new() };
        if shown == 0 {
            return lab::AT_ROOT.fill(language, []);
        }
        let nodes = &tableau.nodes[self.newest(tableau)];
        let source = nodes[0].clue.map_or_else(
            || lab::FILLED.fill(language, []),
            |clue| lab::CLUE.fill(language, [&(clue + 1)]),
        );
        let rule = match nodes {
            [only] => {
                let literals: Vec<_> =
                    only.literals.iter().map(|literal| lab::literal(language, *literal)).collect();
                lab::EXTENDS.fill(language, [&source, &literals.join(", ")])
            }
            _ => lab::SPLITS.fill(language, [&source, &nodes.len()]),
        };
        let closed = nodes.iter().filter(|node| matches!(node.leaf, Some(Leaf::Closed(_)))).count();
        let closed = if closed > 0 { lab::CLOSED.fill(language, [&closed]) } else { String::new() };
        format!("{}. {rule} {closed}", help::STEP_OF.fill(language, [&shown, &self.steps.len()]))
    }
}
