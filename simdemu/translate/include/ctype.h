#pragma once
#include <simdemu/base.h>
__SIMDEMU_BEGIN
int isalnum(int);
int isalpha(int);
int isdigit(int);
int isspace(int);
int islower(int);
int isupper(int);
int tolower(int);
int toupper(int);
__SIMDEMU_END
