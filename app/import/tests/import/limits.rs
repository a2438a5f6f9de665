use super::*;

/// Returns why a file is refused, having checked that a small tablet could find that out.
#[track_caller]
fn frugal_refusal(file: impl AsRef<[u8]>) -> ImportError {
    let (error, megabytes) = memory::with_peak(|| refusal(file.as_ref()));
    assert!(megabytes <= 200, "it took {megabytes} MB");
    error
}

#[test]
fn text_is_limited_in_characters_and_not_bytes() {
    let row = |question, answer| format!("\n{},{},x", "长".repeat(question), "å".repeat(answer));
    let file =
        ["Question,Correct,Wrong 1".into(), row(500, 200), row(501, 1), row(1, 201)].concat();
    let (questions, skipped) = outline(read(file).unwrap());
    assert_eq!((questions.len(), skipped), (1, vec![(3, TooLong), (4, TooLong)]));
}

#[test]
fn ten_thousand_questions_are_read_and_one_more_is_refused() {
    let cards =
        |count| (0..count).map(|number| format!("q{number}\t{number}\n")).collect::<String>();
    assert_eq!(read(cards(10_000)).unwrap().questions.len(), 10_000);
    assert!(refusal(cards(10_001)).to_string().contains("10,000 questions"));
}

#[test]
fn a_file_past_a_size_limit_is_refused_by_its_name() {
    let endless =
        import::read_up_to(std::io::repeat(b'a'), import::megabytes(import::MOST_MEGABYTES))
            .unwrap();
    assert!(refusal(endless).to_string().contains("10 MB"));

    let mut bomb = workbooks::archive(&[("xl/workbook.xml".into(), " ".repeat(51 << 20))]);
    assert!(refusal(&bomb).to_string().contains("50 MB"));
    // The same archive, claiming to hold one byte.
    let size = (51u32 << 20).to_le_bytes();
    while let Some(place) = bomb.windows(4).position(|bytes| bytes == size) {
        bomb[place..place + 4].copy_from_slice(&[1, 0, 0, 0]);
    }
    assert!(matches!(
        refusal(&bomb),
        ImportError::TooLargeUnpacked | ImportError::BrokenWorkbook(_)
    ));
}

#[test]
fn millions_of_cells_that_share_one_long_string_are_refused() {
    let mut parts = workbooks::parts(&["Question|Answer"]);
    let row = format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(256));
    parts[4].1 = parts[4].1.replace("</sheetData>", &(row.repeat(9000) + "</sheetData>"));
    let strings = format!("<sst><si><t>{}</t></si></sst>", "x".repeat(1000));
    parts.push(("xl/sharedStrings.xml".into(), strings));
    assert_eq!(frugal_refusal(workbooks::archive(&parts)), ImportError::TooLargeUnpacked);
}

#[test]
fn a_million_tiny_objects_are_refused() {
    let file = format!("[{}{{}}]", r#"{"":0},"#.repeat(1_400_000));
    assert_eq!(frugal_refusal(file), ImportError::TooManyQuestions);
}

#[test]
fn a_workbook_that_lists_one_sheet_thousands_of_times_is_refused() {
    let mut parts = workbooks::parts(&["Question|Answer\na|b\nc|d"]);
    let again: String =
        (1..3000).map(|n| format!(r#"<sheet name="{n}" sheetId="{n}" r:id="s0"/>"#)).collect();
    parts[1].1 = parts[1].1.replace("</sheets>", &(again + "</sheets>"));
    parts[4].1 =
        parts[4].1.replace("</sheetData>", &("<row><c/></row>".repeat(1_400_000) + "</sheetData>"));
    let fault = ImportError::BrokenWorkbook("it lists a sheet twice".into());
    assert_eq!(frugal_refusal(workbooks::archive(&parts)), fault);
}
