#pragma once
#include <malloc.h>
#include <stdlib.h>

#define _mm_malloc(size, alignment) memalign(alignment, size)
#define _mm_free free
