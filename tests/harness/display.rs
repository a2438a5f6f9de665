//! A virtual X display, and pictures taken on it.

use super::app::App;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub struct Display {
    server: Child,
    name: String,
    /// This is the number of pixels to a dp.
    pub scale: u32,
}

impl Display {
    pub fn start(scale: u32) -> Self {
        let screen = format!("{0}x{0}x24", 1400 * scale);
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed; `make test` sees to that");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { server, name: format!(":{}", number.trim()), scale }
    }

    pub fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        // A screen reader on the developer's own desktop must not find the app.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command.env("DISPLAY", &self.name).env("WINIT_X11_SCALE_FACTOR", self.scale.to_string())
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = self.attach(&mut Command::new("xdotool")).args(arguments.split(' ')).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap().trim().into()
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked to end, not killed, so that it frees its display number.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        let _ = self.server.wait();
    }
}

#[derive(PartialEq)]
pub struct Picture {
    pub size: [u32; 2],
    rgb: Vec<u8>,
}

impl Picture {
    pub fn read(path: &Path) -> Self {
        let file = BufReader::new(std::fs::File::open(path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut rgb).unwrap();
        Self { size: [frame.width, frame.height], rgb }
    }

    pub fn of(app: &mut App) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        app.shot(file.path());
        Self::read(file.path())
    }

    /// Returns the share of colour values that differ by more than rounding would explain.
    pub fn share_unlike(&self, other: &Self) -> f64 {
        assert_eq!(self.size, other.size);
        let unlike = self.rgb.iter().zip(&other.rgb).filter(|(a, b)| a.abs_diff(**b) > 4);
        unlike.count() as f64 / self.rgb.len() as f64
    }

    pub fn pixel(&self, [x, y]: [i32; 2]) -> [u8; 3] {
        self.rgb.as_chunks().0[y as usize * self.size[0] as usize + x as usize]
    }

    pub fn count_in(&self, [x, y, width, height]: [i32; 4], colour: [u8; 3]) -> usize {
        let points = (y..y + height).flat_map(|y| (x..x + width).map(move |x| [x, y]));
        points.filter(|&point| self.pixel(point) == colour).count()
    }
}
