//! The network in ordinary Rust, for any processor.

use std::convert::{identity as short, identity as shorts, identity as long, identity as longs};

const LANES: usize = 2;
type Short = [i16; LANES];
type Long = [i32; 1];

kernels!("plain");

#[inline]
fn add(a: Short, b: Short) -> Short {
    [a[0].wrapping_add(b[0]), a[1].wrapping_add(b[1])]
}

#[inline]
fn sub(a: Short, b: Short) -> Short {
    [a[0].wrapping_sub(b[0]), a[1].wrapping_sub(b[1])]
}

#[inline]
fn add_capped(a: Short, b: Short) -> Short {
    [a[0].saturating_add(b[0]), a[1].saturating_add(b[1])]
}

#[inline]
fn scale(a: Short, b: Short) -> Short {
    let product = |i: usize| ((i32::from(a[i]) * i32::from(b[i]) + (1 << 14)) >> 15) as i16;
    [product(0), product(1)]
}

#[inline]
fn clip(a: Short) -> Short {
    [a[0].clamp(0, MOST_FEATURE), a[1].clamp(0, MOST_FEATURE)]
}

#[inline]
fn pairs(pair: [i16; 2]) -> Short {
    pair
}

#[inline]
fn add_products([sum]: Long, a: Short, b: Short) -> Long {
    let product = |i: usize| i32::from(a[i]) * i32::from(b[i]);
    [sum.wrapping_add(product(0)).wrapping_add(product(1))]
}

#[inline]
fn total([sum]: Long) -> i32 {
    sum
}
