//! Stepping a list of things, some of which may go.

/// Calls `step` on each item in order, and removes those for which it returns false.
///
/// `Vec::retain_mut` has the same result, but calls `step` from two places, so the compiler leaves
/// a long one as a function call. Where few items go in a tick, those calls are most of the cost.
/// Each removal shifts the rest of the list, so use `retain_mut` where many may go at once.
#[inline]
pub fn step_and_retain<T>(items: &mut Vec<T>, mut step: impl FnMut(&mut T) -> bool) {
    let mut index = 0;
    while let Some(kept) = items[index..].iter_mut().position(|item| !step(item)) {
        index += kept;
        items.remove(index);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_is_stepped_once_and_the_rest_keep_their_order() {
        let mut fuses = vec![1, 1, 5, 1, 3, 1];
        step_and_retain(&mut fuses, |fuse| {
            *fuse -= 1;
            *fuse > 0
        });
        assert_eq!(fuses, [4, 2]);
    }
}
