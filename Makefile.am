AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -D_GNU_SOURCE \
	$(BSD_CFLAGS) $(MD_CFLAGS) $(CURSES_CFLAGS) $(JANSSON_CFLAGS) $(EVENT_CFLAGS) $(CHECK_CFLAGS) \
	-DLOCALE_DIR='"$(localedir)"' -DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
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
src_tools_trainer_LDADD = $(game_libs)
src_tools_bid_fitter_LDADD = $(game_libs)

# Each test, benchmark and tool is one C file, linked with the support library.
LDADD = tests/libsupport.a $(game_libs) $(CHECK_LIBS) $(CHIPMUNK_LIBS)
include tests/sources.am
include tests/fuzz/fuzz.am
EXTRA_PROGRAMS = $(benchmarks) $(tools) $(fuzzers) src/tools/trainer src/tools/bid_fitter
CLEANFILES = $(EXTRA_PROGRAMS) bones.pot
EXTRA_DIST = bootstrap doc src/tools/make-deb $(test_data) .clang-format .clang-tidy

man_MANS = doc/man/bones.5 doc/man/bones.6
bashcompletiondir = $(datadir)/bash-completion/completions
bashcompletion_DATA = doc/completion/bones
zshcompletiondir = $(datadir)/zsh/site-functions
zshcompletion_DATA = doc/completion/_bones
doc_DATA = README

# The manual keeps its folders, so that its links still work.
list_manual = cd $(srcdir) && find doc -type f ! -path 'doc/man/*' ! -path 'doc/completion/*'
install-data-local:
	$(AM_V_at)for file in $$($(list_manual)); do \
		target="$(DESTDIR)$(docdir)/$$file"; \
		if test -x "$(srcdir)/$$file"; then install='$(INSTALL_SCRIPT)'; else install='$(INSTALL_DATA)'; fi; \
		$(MKDIR_P) "$${target%/*}" && $$install "$(srcdir)/$$file" "$$target" || exit 1; \
	done

uninstall-local:
	$(AM_V_at)for file in $$($(list_manual)); do rm -f "$(DESTDIR)$(docdir)/$$file"; done

clean-local:
	rm -rf deb fuzz found bones_*.deb

if HAVE_CHECK
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = $(test_programs)
check_DATA = bones.pot
TESTS = $(test_programs)
# No two headers may use one name.
check-local:
	$(AM_V_at)(cd $(srcdir)/src && find * -name '*.h') | sed 's/.*/#include "&"/' | $(COMPILE) -fsyntax-only -x c -
else
check-local:
	@echo 'The tests need Check and libvterm. On Debian: apt-get install check libvterm-dev' >&2; exit 1
endif

# Every message, for a translator.
bones.pot: $(src_libbones_a_SOURCES) $(bones_SOURCES)
	$(AM_V_GEN)cd $(srcdir) && xgettext -o '$(abs_builddir)/$@' --language=C --from-code=UTF-8 --no-wrap \
		--package-name=$(PACKAGE) --add-comments=TRANSLATORS --keyword --keyword=_ --keyword=N_ --keyword=PLURAL:1,2 \
		--keyword=FAIL:2 --keyword=FAIL_ERRNO:2 --keyword=error_set:2 --keyword=error_set_errno:2 \
		--keyword=error_prefix:2 $(src_libbones_a_SOURCES) $(bones_SOURCES)

.PHONY: bench deb extras print-flags
deb: all
	rm -rf deb
	$(MAKE) $(AM_MAKEFLAGS) install-strip DESTDIR='$(abs_builddir)/deb/root' prefix=/usr exec_prefix=/usr \
		zshcompletiondir=/usr/share/zsh/vendor-completions
	$(srcdir)/src/tools/make-deb deb $(VERSION)

extras: $(benchmarks) $(tools) src/tools/trainer$(EXEEXT) src/tools/bid_fitter$(EXEEXT)

bench: bones$(EXEEXT) $(benchmarks)
	@for benchmark in $(benchmarks); do echo "== $$benchmark"; ./$$benchmark || exit 1; done

# What clang-tidy needs to read a file as the compiler does.
print-flags:
	@printf '%s\n' $(DEFS) $(AM_CPPFLAGS) $(AM_CFLAGS)
