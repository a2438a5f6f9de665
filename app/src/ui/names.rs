//! What each element is called aloud, for someone who cannot see it.

use super::{Canvas, Element};

/// The ids of the names of what shows only a picture or a number, by the start of its own id.
const NAMES: [(&str, &str); 28] = [
    ("challenge", "parents"),
    ("back", "name-back"),
    ("home", "home"),
    ("pause", "name-pause"),
    ("settings", "settings"),
    ("profile", "profiles"),
    ("parents", "parents"),
    ("speak", "name-speak"),
    ("previous", "name-previous"),
    ("next", "name-next"),
    ("cancel", "name-close"),
    ("shop", "maths-shop"),
    ("undo", "field-undo"),
    ("speed", "name-speed"),
    ("sell", "quiz-sell"),
    ("upgrade", "field-upgrade"),
    ("confirm", "field-build"),
    ("wave.start", "field-start-wave"),
    ("wave", "name-wave"),
    ("map", "name-map"),
    ("endless", "field-endless"),
    ("lives", "field-lives"),
    ("gold", "name-gold"),
    ("purse", "name-gold"),
    ("score", "name-score"),
    ("time", "name-time"),
    ("streak", "name-streak"),
    ("hole", "name-hole"),
];

pub fn of(canvas: &Canvas, element: &Element) -> String {
    let id = element.id.as_deref().unwrap_or_default();
    let is_its = |start: &str| {
        id.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    let known = NAMES.iter().find(|(start, _)| is_its(start)).map(|&(_, name)| name);
    let shown = element.text.clone().or(element.dots.map(|dots| dots.to_string()));
    // Read aloud, the gate would be open to a child who cannot read.
    let shown = shown.filter(|_| id != "challenge");
    let name = element.name.or(known).map(|name| canvas.words(name));
    let name = name.filter(|name| shown.as_ref().is_none_or(|shown| !shown.contains(name)));
    // A cell has no text, so its column and row stand for it.
    let place = id.strip_prefix("cell.").map(|place| place.replace('.', ", "));
    let state = element.is_selected.filter(|&is_on| is_on).map(|_| canvas.words("name-chosen"));
    [name, shown, place, state].into_iter().flatten().collect::<Vec<_>>().join(", ")
}
