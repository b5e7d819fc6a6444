//! The network on AVX-512.

use std::arch::x86_64::*;

const LANES: usize = 32;
type Short = __m512i;
type Long = __m512i;

kernels!("AVX-512", "avx512bw");
conversions!();

#[inline]
#[target_feature(enable = "avx512bw")]
fn add(a: Short, b: Short) -> Short {
    _mm512_add_epi16(a, b)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn sub(a: Short, b: Short) -> Short {
    _mm512_sub_epi16(a, b)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn add_capped(a: Short, b: Short) -> Short {
    _mm512_adds_epi16(a, b)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn scale(a: Short, b: Short) -> Short {
    _mm512_mulhrs_epi16(a, b)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn clip(a: Short) -> Short {
    _mm512_min_epi16(_mm512_max_epi16(a, _mm512_setzero_si512()), _mm512_set1_epi16(MOST_FEATURE))
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn pairs([a, b]: [i16; 2]) -> Short {
    _mm512_set1_epi32(i32::from(a as u16) | i32::from(b) << 16)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn add_products(sum: Long, a: Short, b: Short) -> Long {
    _mm512_add_epi32(sum, _mm512_madd_epi16(a, b))
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn total(sum: Long) -> i32 {
    _mm512_reduce_add_epi32(sum)
}
