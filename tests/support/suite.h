// A test file lists its tests with TEST_SUITE, which makes it a program.
#pragma once

#include <check.h>
#include <string.h>

#define TEST_SUITE(...) \
    int main(void) \
    { \
        const TTest *const tests[] = {__VA_ARGS__, NULL}; \
        return suite_run(__FILE__, tests); \
    }

// Runs each test in a process of its own, inside a new empty folder that is also its HOME and BONES_HOME.
int suite_run(const char *name, const TTest *const *tests);

// Python cannot load a library that was built so, and a program that was cannot be kept short of memory.
#ifdef __has_feature
#define IS_SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_SANITIZED 1
#else
#define IS_SANITIZED 0
#endif

#define assert_contains(text, part) ck_assert_msg(strstr((text), (part)), "no \"%s\" in:\n%.3000s", (part), (text))
#define assert_lacks(text, part) ck_assert_msg(!strstr((text), (part)), "\"%s\" is in:\n%.3000s", (part), (text))

// An unseeded match may end either way.
#define assert_tells_winner(text) \
    assert_contains((text), strstr((text), "shared the win") ? "shared the win" : "won the match")
