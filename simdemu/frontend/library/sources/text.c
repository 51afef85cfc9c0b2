/* What simdemu.c lacks of <string.h>, <strings.h> and <ctype.h>, in the "C" locale. */
#include <stddef.h>

void *malloc(size_t), *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
int memcmp(const void *, const void *, size_t), strncmp(const char *, const char *, size_t);
int strcmp(const char *, const char *);
size_t strlen(const char *), strnlen(const char *, size_t);
char *strchr(const char *, int), *strcpy(char *, const char *);

static int within(int letter, int first, int last) { return letter >= first && letter <= last; }
int isdigit(int letter) { return within(letter, '0', '9'); }
int islower(int letter) { return within(letter, 'a', 'z'); }
int isupper(int letter) { return within(letter, 'A', 'Z'); }
int isalpha(int letter) { return islower(letter) || isupper(letter); }
int isalnum(int letter) { return isalpha(letter) || isdigit(letter); }
int isxdigit(int letter) { return isdigit(letter) || within(letter | 32, 'a', 'f'); }
int isblank(int letter) { return letter == ' ' || letter == '\t'; }
int isspace(int letter) { return letter == ' ' || within(letter, '\t', '\r'); }
int iscntrl(int letter) { return within(letter, 0, 31) || letter == 127; }
int isprint(int letter) { return within(letter, ' ', '~'); }
int isgraph(int letter) { return within(letter, '!', '~'); }
int ispunct(int letter) { return isgraph(letter) && !isalnum(letter); }
int isascii(int letter) { return within(letter, 0, 127); }
int tolower(int letter) { return isupper(letter) ? letter + 32 : letter; }
int toupper(int letter) { return islower(letter) ? letter - 32 : letter; }

void *mempcpy(void *to, const void *from, size_t size) { return (char *)memcpy(to, from, size) + size; }
char *stpcpy(char *to, const char *from) { return strcpy(to, from) + strlen(from); }
void bzero(void *memory, size_t size) { memset(memory, 0, size); }
void bcopy(const void *from, void *to, size_t size) { memmove(to, from, size); }
int bcmp(const void *a, const void *b, size_t size) { return memcmp(a, b, size); }
int strcoll(const char *a, const char *b) { return strcmp(a, b); }
int ffs(int bits) { return __builtin_ffs(bits); }
int ffsl(long bits) { return __builtin_ffsl(bits); }
int ffsll(long long bits) { return __builtin_ffsll(bits); }

char *strncat(char *to, const char *from, size_t limit) {
  *(char *)mempcpy(to + strlen(to), from, strnlen(from, limit)) = 0;
  return to;
}

char *strndup(const char *text, size_t limit) {
  size_t size = strnlen(text, limit);
  char *copy = malloc(size + 1);
  *(char *)mempcpy(copy, text, size) = 0;
  return copy;
}

char *strdup(const char *text) { return strndup(text, strlen(text)); }

size_t strspn(const char *text, const char *letters) {
  size_t count = 0;
  while (text[count] && strchr(letters, text[count])) count++;
  return count;
}

size_t strcspn(const char *text, const char *letters) {
  size_t count = 0;
  while (!strchr(letters, text[count])) count++;
  return count;
}

char *strpbrk(const char *text, const char *letters) {
  text += strcspn(text, letters);
  return *text ? (char *)text : NULL;
}

char *strstr(const char *text, const char *wanted) {
  for (size_t size = strlen(wanted); strncmp(text, wanted, size); text++)
    if (!*text) return NULL;
  return (char *)text;
}

void *memmem(const void *memory, size_t size, const void *wanted, size_t length) {
  for (size_t at = 0; at + length <= size; at++)
    if (!memcmp((const char *)memory + at, wanted, length)) return (char *)memory + at;
  return NULL;
}

void *memrchr(const void *memory, int byte, size_t size) {
  while (size--)
    if (((const unsigned char *)memory)[size] == (unsigned char)byte) return (char *)memory + size;
  return NULL;
}

char *strtok_r(char *text, const char *separators, char **rest) {
  if (!text) text = *rest;
  text += strspn(text, separators);
  *rest = text + strcspn(text, separators);
  if (!*text) return NULL;
  if (**rest) *(*rest)++ = 0;
  return text;
}

char *strtok(char *text, const char *separators) {
  static char *rest;
  return strtok_r(text, separators, &rest);
}

int strncasecmp(const char *a, const char *b, size_t limit) {
  for (; limit; limit--, a++, b++) {
    int difference = tolower((unsigned char)*a) - tolower((unsigned char)*b);
    if (difference || !*a) return difference;
  }
  return 0;
}

int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, (size_t)-1); }

size_t wcslen(const wchar_t *text) {
  size_t count = 0;
  while (text[count]) count++;
  return count;
}
