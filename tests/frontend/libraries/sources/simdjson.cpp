#include <simdjson.h>

namespace json = simdjson::builtin;

// The first stage of parsing: which bytes are inside strings, and the numbers among the rest.
void scan(uint64_t *out, const uint8_t *text, int n) {
  for (int at = 0; at + 64 <= n; at += 64) {
    const json::simd::simd8x64<uint8_t> block(text + at);
    const uint64_t quoted = json::prefix_xor(block.eq('"'));
    *out++ = quoted ^ block.lteq(' ');
    for (uint64_t starts = block.eq(':') & ~quoted; starts; starts = json::clear_lowest_bit(starts)) {
      int64_t value = -1;
      *out = json::numberparsing::parse_integer(text + at + json::trailing_zeroes(starts) + 1).get(value);
      *out++ += value;
    }
    *out++ = json::parse_eight_digits_unrolled(text + 19);
  }
}
