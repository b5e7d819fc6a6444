//! Floating-point numbers in the network's layout, taken a group at a time.

use wide::f32x16;

use crate::engine::network::layout::GROUP;

/// A group of numbers, on the widest instructions that the build may use.
pub type Group = f32x16;

#[inline(always)]
pub fn numbers(groups: &[Group]) -> &[f32] {
    bytemuck::cast_slice(groups)
}

#[inline(always)]
pub fn numbers_mut(groups: &mut [Group]) -> &mut [f32] {
    bytemuck::cast_slice_mut(groups)
}

/// The `N` groups from the number at `place` on.
#[inline(always)]
pub fn at<const N: usize>(groups: &[Group], place: usize) -> &[Group; N] {
    &groups[place / GROUP..].as_chunks().0[0]
}

#[inline(always)]
pub fn at_mut<const N: usize>(groups: &mut [Group], place: usize) -> &mut [Group; N] {
    &mut groups[place / GROUP..].as_chunks_mut().0[0]
}

/// Adds `times` each of `from` to `to`.
#[inline(always)]
pub fn add<const N: usize>(to: &mut [Group; N], from: &[Group; N], times: f32) {
    for i in 0..N {
        to[i] = from[i].mul_add(Group::splat(times), to[i]);
    }
}

/// The products of `a` and `b`, summed down to one group.
#[inline(always)]
pub fn products<const N: usize>(a: &[Group; N], b: &[Group; N]) -> Group {
    (0..N).fold(Group::ZERO, |sum, i| a[i].mul_add(b[i], sum))
}

#[inline(always)]
pub fn clip(group: Group, most: f32) -> Group {
    group.fast_max(Group::ZERO).fast_min(Group::splat(most))
}

/// `slopes` where `values` were not clipped to 0 or `most`.
#[inline(always)]
pub fn unclipped<const N: usize>(slopes: [Group; N], values: &[Group; N], most: f32) -> [Group; N] {
    let is_inside = |value: Group| value.simd_gt(Group::ZERO) & value.simd_lt(Group::splat(most));
    std::array::from_fn(|i| slopes[i] & is_inside(values[i]))
}
