//! Files in and out through the system's picker and "open with", and the clipboard.

use super::present;
use crate::platform::inbox::{Arrival, deliver};
use objc2::rc::Retained;
use objc2::runtime::ProtocolObject;
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSObject, NSObjectProtocol, NSString, NSURL};
use objc2_ui_kit::{
    UIDocumentPickerDelegate, UIDocumentPickerViewController, UIModalPresentationStyle,
    UIPasteboard,
};
use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};

thread_local! {
    /// A picker does not keep its delegate alive.
    static DELEGATE: RefCell<Option<Retained<Delegate>>> = const { RefCell::new(None) };
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no Drop.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "MolehillPickerDelegate"]
    #[ivars = Option<PathBuf>]
    /// It holds the file that is being handed out, if one is.
    struct Delegate;

    unsafe impl NSObjectProtocol for Delegate {}

    unsafe impl UIDocumentPickerDelegate for Delegate {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, urls: &NSArray<NSURL>) {
            match urls.firstObject().and_then(|url| url.path()) {
                _ if self.ivars().is_some() => self.finish(Arrival::Saved(Ok(()))),
                Some(path) => take_copy(Path::new(&path.to_string())),
                None => self.finish(Arrival::Cancelled),
            }
        }

        #[unsafe(method(documentPickerWasCancelled:))]
        fn cancelled(&self, _: &UIDocumentPickerViewController) {
            self.finish(Arrival::Cancelled);
        }
    }
);

impl Delegate {
    fn finish(&self, arrival: Arrival) {
        if let Some(handed_out) = self.ivars() {
            // The system clears the temporary folder if this fails.
            let _ = fs::remove_file(handed_out);
        }
        deliver(arrival);
    }
}

/// iOS has copied the file for the app. An open file can be read after its name is gone.
fn take_copy(path: &Path) {
    deliver(Arrival::file_at(path));
    let _ = fs::remove_file(path);
}

fn show(
    main: MainThreadMarker,
    picker: &UIDocumentPickerViewController,
    handed_out: Option<PathBuf>,
) {
    // SAFETY: that is NSObject's `init`.
    let delegate: Retained<Delegate> =
        unsafe { msg_send![super(Delegate::alloc(main).set_ivars(handed_out)), init] };
    picker.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
    // A full-screen picker would take winit's view out of its window, which winit unwraps.
    picker.setModalPresentationStyle(UIModalPresentationStyle::FormSheet);
    DELEGATE.set(Some(delegate));
    present(main, picker);
}

#[expect(deprecated, reason = "its successor needs one more framework, for the same picker")]
pub fn pick(main: MainThreadMarker) {
    // Any kind of file will do, since a pack is known by its content.
    let kinds = NSArray::from_retained_slice(&[NSString::from_str("public.data")]);
    let mode = objc2_ui_kit::UIDocumentPickerMode::Import;
    show(
        main,
        &UIDocumentPickerViewController::initWithDocumentTypes_inMode(main.alloc(), &kinds, mode),
        None,
    );
}

pub fn save(main: MainThreadMarker, name: &str, bytes: &[u8]) {
    let path = std::env::temp_dir().join(name);
    if let Err(fault) = fs::write(&path, bytes) {
        return deliver(Arrival::Saved(Err(fault.to_string())));
    }
    let urls = NSArray::from_retained_slice(&[NSURL::fileURLWithPath(&NSString::from_str(
        &path.to_string_lossy(),
    ))]);
    show(
        main,
        &UIDocumentPickerViewController::initForExportingURLs_asCopy(main.alloc(), &urls, true),
        Some(path),
    );
}

/// It runs on a thread, since reading waits for the parent's consent, or for another device.
pub fn paste() {
    std::thread::spawn(|| {
        objc2::rc::autoreleasepool(|_| {
            // SAFETY: it is only read, and the app never writes it.
            let text = unsafe { UIPasteboard::generalPasteboard().string() };
            deliver(Arrival::pasted(text.map(|text| text.to_string()).unwrap_or_default()));
        })
    });
}

/// Collects the copies that "Open with" has left for the app.
pub fn collect_opened() {
    let inbox = std::env::home_dir().unwrap_or_default().join("Documents/Inbox");
    for entry in fs::read_dir(inbox).into_iter().flatten().flatten() {
        take_copy(&entry.path());
    }
}
