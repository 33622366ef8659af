AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -D_GNU_SOURCE \
	$(BSD_CFLAGS) $(MD_CFLAGS) $(CURSES_CFLAGS) $(JANSSON_CFLAGS) $(EVENT_CFLAGS) $(CHECK_CFLAGS) \
	-DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
# Fused multiply-adds would make a seeded scatter differ between processors.
AM_CFLAGS = -std=gnu11 -pthread -ffp-contract=off -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla
ARFLAGS = cr
game_libs = src/libbones.a $(CURSES_LIBS) $(JANSSON_LIBS) $(EVENT_LIBS) $(BSD_LIBS) $(MD_LIBS)

bin_PROGRAMS = bones
bones_SOURCES = src/cli/main.c
bones_LDADD = $(game_libs)
noinst_LIBRARIES = src/libbones.a
include src/sources.am

# Each test, benchmark and tool is one C file, linked with the support library.
LDADD = tests/libsupport.a $(game_libs) $(CHECK_LIBS) $(CHIPMUNK_LIBS)
include tests/sources.am
EXTRA_PROGRAMS = $(benchmarks) $(tools)
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = bootstrap doc $(test_data)

if HAVE_CHECK
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = $(test_programs)
TESTS = $(test_programs)
else
check-local:
	@echo 'The tests need Check and libvterm. On Debian: apt-get install check libvterm-dev' >&2; exit 1
endif

.PHONY: bench print-flags
bench: bones$(EXEEXT) $(benchmarks)
	@for benchmark in $(benchmarks); do echo "== $$benchmark"; ./$$benchmark || exit 1; done

# What clang-tidy needs to read a file as the compiler does.
print-flags:
	@printf '%s\n' $(DEFS) $(AM_CPPFLAGS) $(AM_CFLAGS)
