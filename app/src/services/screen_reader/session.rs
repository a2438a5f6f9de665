//! What a reader has been told so far, and so what is news to it.

use super::tree::{self, Host, Target, Tree};
use crate::platform::accessibility::Update;
use crate::services::feedback::voice::{Line, as_spoken};
use accesskit::{Node, NodeId};
use molehill_ui::Canvas;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

/// A node that has only moved is sent this often, since a phone's reader rereads the whole screen
/// at each change.
const MOVES_EVERY: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Session {
    sent: HashMap<NodeId, Node>,
    targets: HashMap<NodeId, Target>,
    screen: &'static str,
    title: String,
    /// The reader or the keyboard has put the focus here, or else it began here.
    focus: Option<NodeId>,
    sent_focus: Option<NodeId>,
    moves_sent_at: Duration,
    /// This live region holds what the app's own voice would last have said.
    announcer: Option<(NodeId, Node)>,
    lines_announced: u64,
}

impl Session {
    pub fn target(&self, node: NodeId) -> Option<&Target> {
        self.targets.get(&node)
    }

    pub fn focus_on(&mut self, node: NodeId) {
        self.focus = Some(node);
    }

    /// `line` is what the app's own voice would say in this frame.
    pub fn update(&mut self, canvas: &Canvas, host: Host, line: Option<&Line>) -> Update {
        let mut tree = tree::build(canvas, host);
        let kept = self.focus.filter(|node| tree.targets.contains_key(node));
        let focus = tree.keyboard_focus.or(kept).unwrap_or(tree.start);
        self.focus = Some(focus);

        if std::mem::replace(&mut self.screen, host.screen) != host.screen {
            self.announcer = None;
        }
        self.announce(canvas, &tree, line);
        if let Some(announcer) = &self.announcer {
            tree.nodes[0].1.push_child(announcer.0);
            tree.nodes.push(announcer.clone());
        }
        let announcements = self.new_statuses(&tree).map(String::from).collect();

        let mut changed = self.find_changes(&mut tree.nodes, canvas.surroundings().now);
        if self.sent_focus.replace(focus) != Some(focus) {
            changed.insert(focus);
        }
        self.sent = tree.nodes.iter().cloned().collect();
        self.targets = tree.targets;
        self.title = tree.title;
        Update { root: host.root, nodes: tree.nodes, focus, changed, announcements }
    }

    /// Passes on a new title and the voice's line, less what the reader will say of its own accord.
    fn announce(&mut self, canvas: &Canvas, tree: &Tree, line: Option<&Line>) {
        let mut text = line.map_or("", |line| &line.text);
        for status in self.new_statuses(tree) {
            let status = as_spoken(canvas.words(), status);
            // The voice has only the words that are shown, which follow the element's name.
            let shown = status.split_once(", ").map_or(status.as_str(), |(_, shown)| shown);
            for said in [status.as_str(), shown] {
                text = text.strip_prefix(said).or(text.strip_suffix(said)).unwrap_or(text).trim();
            }
        }
        let is_title_missed =
            tree.title != self.title && tree.heading.is_some_and(|it| Some(it) != self.focus);
        let text = if is_title_missed { format!("{}\n{text}", tree.title) } else { text.into() };
        if text.is_empty() {
            return;
        }
        let mut node = tree::live_region(text.trim_end().into());
        if let Some(line) = line {
            node.set_language(line.language.tag());
        }
        // Only a new node is announced if its words are the same as before.
        self.lines_announced += 1;
        let mut taken = tree.nodes.iter().map(|(id, _)| *id).collect();
        self.announcer = Some((tree::unique_id(self.lines_announced, &mut taken), node));
    }

    /// The texts of the live regions that the reader has not had yet.
    fn new_statuses<'a>(&'a self, tree: &'a Tree) -> impl Iterator<Item = &'a str> {
        tree.nodes.iter().filter(|(_, node)| node.live().is_some()).filter_map(|(id, node)| {
            let before = self.sent.get(id).and_then(Node::value);
            node.value().filter(|&text| before != Some(text))
        })
    }

    /// Until its move is due, a node is put back where the reader has it.
    fn find_changes(&mut self, nodes: &mut [(NodeId, Node)], now: Duration) -> HashSet<NodeId> {
        let are_moves_due = now >= self.moves_sent_at + MOVES_EVERY;
        let mut changed = HashSet::new();
        for (id, node) in nodes {
            let before = self.sent.get(id);
            if before == Some(node) {
                continue;
            }
            match before.filter(|before| has_only_moved(before, node)) {
                Some(before) if !are_moves_due => {
                    node.clone_from(before);
                    continue;
                }
                Some(_) => self.moves_sent_at = now,
                None => {}
            }
            changed.insert(*id);
        }
        changed
    }
}

fn has_only_moved(before: &Node, after: &Node) -> bool {
    let mut moved = before.clone();
    if let Some(bounds) = after.bounds() {
        moved.set_bounds(bounds);
    }
    moved == *after
}
