#pragma once
extern "C" int abs(int);
extern "C++" {
namespace std {
using ::abs;
long abs(long) __asm__("labs");
long long abs(long long) __asm__("llabs");
float abs(float) __asm__("fabsf");
double abs(double) __asm__("fabs");
long double abs(long double) __asm__("fabsl");
}
}
