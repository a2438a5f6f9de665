//! Reading a parent's own questions.

mod cards;
mod columns;
mod editor;
mod encodings;
mod json;
mod limits;
mod memory;
mod properties;
mod quizzes;
mod sums;
mod tables;
mod texts;
mod workbooks;

use molehill_import::{self as import, Cause, Cause::*, Choices, Import, ImportError, Role};

/// Each question with its right answer first and then the wrong ones, and each skipped row.
type Outline = (Vec<String>, Vec<(usize, Cause)>);

fn outline(import: Import) -> Outline {
    let written = import.questions.into_iter().map(|mut it| {
        let right = it.answers.remove(it.correct_index);
        format!("{} → {right} ({})", it.question, it.answers.join("|"))
    });
    (written.collect(), import.skipped.iter().map(|it| (it.row, it.cause)).collect())
}

#[track_caller]
fn check(file: impl AsRef<[u8]>, questions: &[&str], skipped: &[(usize, Cause)]) {
    let (found, left_out) = outline(read(file).unwrap());
    assert_eq!(
        (found, &left_out[..]),
        (questions.iter().map(|it| it.to_string()).collect(), skipped)
    );
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> ImportError {
    read(file).unwrap_err()
}

fn read(file: impl AsRef<[u8]>) -> Result<Import, ImportError> {
    import::read(file.as_ref(), &Choices::default())
}

/// Returns the questions of a file after the parent has said what its columns are.
#[track_caller]
fn answered(file: impl AsRef<[u8]>, roles: &[Role]) -> Vec<String> {
    let choices = Choices { columns: vec![roles.into()], ..Choices::default() };
    outline(import::read(file.as_ref(), &choices).unwrap()).0
}
