//! How much memory a running solution holds, from Linux's `/proc`. Elsewhere the answer is 0.

use super::sys::{self, Group};
use std::fs;
use std::path::Path;

/// The resident bytes of the largest process in `group`.
pub fn largest_in(group: &Group) -> u64 {
    // A process whose parent has gone is adopted by our main thread.
    let mut unseen = children(Path::new(&format!("/proc/self/task/{}", std::process::id())));
    unseen.push(group.leader());
    let mut most_pages = 0;
    while let Some(pid) = unseen.pop() {
        if group.contains(pid) {
            most_pages = most_pages.max(resident_pages(pid).unwrap_or(0));
            let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten();
            unseen.extend(threads.flatten().flat_map(|thread| children(&thread.path())));
        }
    }
    most_pages * sys::page_size()
}

fn children(thread: &Path) -> Vec<i32> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

fn resident_pages(pid: i32) -> Option<u64> {
    let sizes = fs::read_to_string(format!("/proc/{pid}/statm")).ok()?;
    sizes.split(' ').nth(1)?.parse().ok()
}
