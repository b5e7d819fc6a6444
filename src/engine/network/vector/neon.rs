//! The network on NEON.

use std::arch::aarch64::*;

const LANES: usize = 8;
type Short = int16x8_t;
type Long = int32x4_t;

kernels!("NEON", "neon");
conversions!();

#[inline]
#[target_feature(enable = "neon")]
fn add(a: Short, b: Short) -> Short {
    vaddq_s16(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
fn sub(a: Short, b: Short) -> Short {
    vsubq_s16(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
fn add_capped(a: Short, b: Short) -> Short {
    vqaddq_s16(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
fn scale(a: Short, b: Short) -> Short {
    // The single instruction for this does not wrap around.
    let low = vrshrn_n_s32::<15>(vmull_s16(vget_low_s16(a), vget_low_s16(b)));
    vrshrn_high_n_s32::<15>(low, vmull_high_s16(a, b))
}

#[inline]
#[target_feature(enable = "neon")]
fn clip(a: Short) -> Short {
    vminq_s16(vmaxq_s16(a, vdupq_n_s16(0)), vdupq_n_s16(MOST_FEATURE))
}

#[inline]
#[target_feature(enable = "neon")]
fn pairs([a, b]: [i16; 2]) -> Short {
    vreinterpretq_s16_s32(vdupq_n_s32(i32::from(a as u16) | i32::from(b) << 16))
}

#[inline]
#[target_feature(enable = "neon")]
fn add_products(sum: Long, a: Short, b: Short) -> Long {
    let low = vmull_s16(vget_low_s16(a), vget_low_s16(b));
    vaddq_s32(sum, vpaddq_s32(low, vmull_high_s16(a, b)))
}

#[inline]
#[target_feature(enable = "neon")]
fn total(sum: Long) -> i32 {
    vaddvq_s32(sum)
}
