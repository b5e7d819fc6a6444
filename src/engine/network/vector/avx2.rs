//! The network on AVX2.

use std::arch::x86_64::*;

const LANES: usize = 16;
type Short = __m256i;
type Long = __m256i;

kernels!("AVX2", "avx2");
conversions!();

#[inline]
#[target_feature(enable = "avx2")]
fn add(a: Short, b: Short) -> Short {
    _mm256_add_epi16(a, b)
}

#[inline]
#[target_feature(enable = "avx2")]
fn sub(a: Short, b: Short) -> Short {
    _mm256_sub_epi16(a, b)
}

#[inline]
#[target_feature(enable = "avx2")]
fn add_capped(a: Short, b: Short) -> Short {
    _mm256_adds_epi16(a, b)
}

#[inline]
#[target_feature(enable = "avx2")]
fn scale(a: Short, b: Short) -> Short {
    _mm256_mulhrs_epi16(a, b)
}

#[inline]
#[target_feature(enable = "avx2")]
fn clip(a: Short) -> Short {
    _mm256_min_epi16(_mm256_max_epi16(a, _mm256_setzero_si256()), _mm256_set1_epi16(MOST_FEATURE))
}

#[inline]
#[target_feature(enable = "avx2")]
fn pairs([a, b]: [i16; 2]) -> Short {
    _mm256_set1_epi32(i32::from(a as u16) | i32::from(b) << 16)
}

#[inline]
#[target_feature(enable = "avx2")]
fn add_products(sum: Long, a: Short, b: Short) -> Long {
    _mm256_add_epi32(sum, _mm256_madd_epi16(a, b))
}

#[inline]
#[target_feature(enable = "avx2")]
fn total(sum: Long) -> i32 {
    let four = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
}
