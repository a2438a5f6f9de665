//! Answers "open with". winit gives the application no delegate, and UIKit may abort when it has a
//! file and nobody to hand it to.

use super::documents;
use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSNotification, NSNotificationCenter, NSURL};
use objc2_ui_kit::{
    UIApplication, UIApplicationDelegate, UIApplicationDidFinishLaunchingNotification,
};
use std::ptr::NonNull;

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Opener;

    unsafe impl NSObjectProtocol for Opener {}

    unsafe impl UIApplicationDelegate for Opener {
        #[unsafe(method(application:openURL:options:))]
        fn open(&self, _: &UIApplication, _: &NSURL, _: &AnyObject) -> bool {
            documents::collect_opened();
            true
        }
    }
);

/// Call it before UIKit starts. The delegate is set at launch, before any file is handed over.
pub fn install() {
    let set_delegate = RcBlock::new(|_: NonNull<NSNotification>| {
        let Some(main) = MainThreadMarker::new() else { return };
        // SAFETY: it is NSObject's own `init`, and the delegate is never released.
        unsafe {
            let opener: Retained<Opener> = msg_send![Opener::alloc(main), init];
            UIApplication::sharedApplication(main)
                .setDelegate(Some(ProtocolObject::from_ref(&*opener)));
            std::mem::forget(opener);
        }
    });
    // SAFETY: the block captures nothing. With no queue it runs at once, where the notice is posted.
    let observer = unsafe {
        NSNotificationCenter::defaultCenter().addObserverForName_object_queue_usingBlock(
            Some(UIApplicationDidFinishLaunchingNotification),
            None,
            None,
            &set_delegate,
        )
    };
    std::mem::forget(observer);
}
