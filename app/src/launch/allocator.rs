//! Has glibc hand large blocks back to the system when they are freed, as a phone's allocator does.
//! Left alone, it keeps tens of megabytes that pictures and tunes once took.

pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: these calls only set two limits, and any value is valid.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 1 << 20);
    }
}
