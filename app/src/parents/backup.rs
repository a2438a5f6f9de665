//! Backup, restore and the spreadsheet.

use super::page;
use super::transfer::Wish;
use crate::screens::Screen;
use crate::ui::theme::GAP;
use crate::ui::{Art, Button, Canvas, Label};
use bevy::prelude::*;

pub fn draw(mut canvas: ResMut<Canvas>) {
    let canvas = &mut *canvas;
    let room = page(canvas, canvas.words("backup"), Screen::Parents).at_most(520.0, 380.0);
    let all = [
        ("export", Wish::Backup, Art::IconBackup, "backup-save", "backup-save-about"),
        ("restore", Wish::Restore, Art::IconRestore, "backup-restore", "backup-restore-about"),
        ("csv", Wish::Spreadsheet, Art::IconSheet, "backup-sheet", "backup-sheet-about"),
    ];
    for ((id, wish, icon, name, about), row) in all.into_iter().zip(room.grid(1, 3, GAP)) {
        Button::new(id, wish).draw(canvas, row, |canvas, face, tone| {
            let mut room = face.inset(8.0, 2.0);
            canvas.picture(icon, room.cut_left(56.0));
            let [upper, lower] = room.inset(6.0, 0.0).at_most(room.w, 90.0).rows([1.0, 1.4], 0.0);
            Label::new(canvas.words(name), 22.0, tone).left().draw(canvas, upper);
            Label::new(canvas.words(about), 15.0, tone)
                .at_least(12.0)
                .lines(3)
                .left()
                .draw(canvas, lower);
        });
    }
}
