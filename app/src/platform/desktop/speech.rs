//! The system's speech, through its own command. Text goes in on standard input, where it cannot
//! be taken for an option.

use molehill_content::locale::Language;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Sender, channel};

const WINDOWS_SCRIPT: &str = "[Console]::InputEncoding = [Text.Encoding]::UTF8; \
    Add-Type -AssemblyName System.Speech; $s = New-Object Speech.Synthesis.SpeechSynthesizer; \
    $v = $s.GetInstalledVoices() | Where-Object { $_.VoiceInfo.Culture.Name -like 'LANGUAGE*' } | Select-Object -First 1; \
    if ($v) { $s.SelectVoice($v.VoiceInfo.Name); $s.Speak([Console]::In.ReadToEnd()) }";

/// What to say next, or `None` to fall silent. Either stops what is being said.
pub type Utterance = Option<(String, Language)>;

/// Starting a program takes longer than a frame, so a thread does it.
pub fn start() -> Sender<Utterance> {
    let (sender, utterances) = channel::<Utterance>();
    std::thread::spawn(move || {
        let mut speaking: Option<Child> = None;
        for utterance in utterances.iter().chain([None]) {
            if let Some(mut earlier) = speaking.take() {
                let _ = earlier.kill().and_then(|()| earlier.wait());
            }
            speaking = utterance.and_then(|(text, language)| speak(&text, language));
        }
    });
    sender
}

/// Returns `None` if no voice is installed.
fn speak(text: &str, language: Language) -> Option<Child> {
    let voices = &language.info().voices;
    let script = WINDOWS_SCRIPT.replace("LANGUAGE", language.tag());
    let (program, arguments) = match std::env::consts::OS {
        "macos" => ("say", vec!["-v", &voices.macos]),
        "windows" => ("powershell", vec!["-NoProfile", "-NonInteractive", "-Command", &script]),
        _ => ("espeak-ng", vec!["-v", &voices.espeak, "-s", "150", "--stdin"]),
    };
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    if let Some(mut input) = child.stdin.take() {
        // A voice that has ended already says nothing, which is all that can be done.
        let _ = input.write_all(as_plain_line(text).as_bytes());
    }
    Some(child)
}

/// espeak-ng and `say` take what follows `[[` as phonemes or commands, and espeak-ng drops the last
/// character of a line that has no end.
fn as_plain_line(text: &str) -> String {
    text.replace('[', "[ ") + "\n"
}

#[test]
fn a_packs_brackets_are_read_as_text_and_the_line_is_ended() {
    assert_eq!(as_plain_line("[[[h@'loU]] 加"), "[ [ [ h@'loU]] 加\n");
}
