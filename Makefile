CFLAGS ?= -O2
PREFIX ?= /usr/local
PACKAGE = gsnake-engel

# Options for the judge count only on make's command line. They reach it quoted and unexpanded, so
# that a file name stays text. The judge refuses any that it does not know.
SETTINGS = CC CXX CPPFLAGS CFLAGS CXXFLAGS LDFLAGS PYTHON SHELL
FOR_OTHER_TARGETS = PREFIX DESTDIR ONLY STRICT PATIENCE DURATION
override OPTIONS := $(foreach name,$(filter-out $(SETTINGS),$(.VARIABLES)), \
	$(if $(findstring command line,$(origin $(name))),$(name)))
override QUOTED_OPTIONS := $(foreach name,$(OPTIONS),'$(subst ','\'',$(name)=$(value $(name)))')
unexport OPTIONS $(filter-out $(FOR_OTHER_TARGETS),$(OPTIONS))
# CXX is passed on only if the user sets it. make's own default is g++, which may not be installed.
export CC CFLAGS MAKE PREFIX DESTDIR QUOTED_OPTIONS

.PHONY: all demo judge stress replay bench data install uninstall clean help \
	test test-full portability fuzz lint dist
.DELETE_ON_ERROR:

## For contestants

all: gsnake engel ## build ./gsnake and ./engel

gsnake: gsnake.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ gsnake.c

engel: engel.c engel.h grader.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ grader.c engel.c

demo: all ## run each program on a small example
	cat tests/gsnake/cases/head-enters-tail-cell.in
	./gsnake < tests/gsnake/cases/head-enters-tail-cell.in
	cat tests/engel/cases/sample.in
	./engel < tests/engel/cases/sample.in
	echo '2 CJB--KADL-E-IFMH--NGO A 0 R Q 1' | ./engel --draw

TOOLS = $(addprefix build/tools/,judge drain gsnake gsnake-plain engel engel-plain \
	grader.o exact.o timer.o)

judge: ## score a solution: PROBLEM=gsnake|engel [SOL=file] [SUBTASK=] [DATA=folder] [SEED=]
stress: ## find a small input that it fails: PROBLEM= [SOL=] [SUBTASK=] [ROUNDS=] [SEED=] [SHRINK=]
bench: ## race it against ours: [PROBLEM=] [SOL=] [DATA=] [RUNS=] [SEED=] [SCALE=]
##                   those three also take [TIMEOUT=seconds] [MEMORY=MB] [SANITIZE=1]
replay: ## watch an input: IN=file [PROBLEM=] [GAME=] [FROM=] [TO=] [DELAY=]
data: ## write a test set: PROBLEM= [OUT=folder] [SEED=]
judge stress bench replay data: $(TOOLS)
	@eval "exec build/tools/judge $@ $$QUOTED_OPTIONS"

install: all ## copy both programs to $DESTDIR$PREFIX/bin
	mkdir -p "$$DESTDIR$$PREFIX/bin"
	cp -f gsnake engel "$$DESTDIR$$PREFIX/bin"
	chmod 755 "$$DESTDIR$$PREFIX/bin/gsnake" "$$DESTDIR$$PREFIX/bin/engel"

uninstall: ## remove them again
	rm -f "$$DESTDIR$$PREFIX/bin/gsnake" "$$DESTDIR$$PREFIX/bin/engel"

clean: ## delete everything that was built, with saved failures and test sets in build/
	rm -rf build gsnake engel

help: ## list the targets
	@awk -F ':[^#]*## ' '/^## / { print substr($$0, 4) } \
		/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

## For maintainers

export PROJECT_FILES = gsnake.c engel.c engel.h grader.c Makefile README.md tests \
	.ci .clang-format .clang-tidy .gitattributes .gitignore
export HELPERS = $(TOOLS) $(addprefix build/tools/,generate gsnake_describe converse)

# Suites start in this order, so the slow ones come first.
test: ## run the quick tests: [ONLY=text]
	@sh tests/suites/run.sh test gsnake limits outcomes causes folders verdicts building \
		engel input options errors replay runner source

test-full: ## run the slow tests: [ONLY=text]
	@sh tests/suites/run.sh test-full mutants scores large commands languages shapes

portability: ## try many compilers, standards and processors, and name those skipped
	@sh tests/suites/run.sh portability portability

fuzz: ## fuzz both readers with clang's libFuzzer: [DURATION=seconds]
	@sh tests/suites/fuzz.sh

lint: ## run clang-format, clang-tidy, shellcheck and the compiler's strict warnings
	@sh tests/suites/lint.sh

dist: ## write the source to build/gsnake-engel.tar.gz
	rm -rf build/$(PACKAGE)
	mkdir -p build/$(PACKAGE)
	cp -R $(PROJECT_FILES) build/$(PACKAGE)
	cd build && tar -cf $(PACKAGE).tar $(PACKAGE) && gzip -f $(PACKAGE).tar && rm -r $(PACKAGE)

# ---- The judge, and the programs that it and the suites run ----

SUPPORT = $(addprefix tests/judge/,console.c files.c random.c scratch.c text.c)
PROBLEMS = tests/judge/problems.c $(addprefix tests/gsnake/,generate.c problem.c replay.c snake.c) \
	$(addprefix tests/engel/,generate.c problem.c replay.c)

build/tools/judge: $(wildcard tests/judge/*.c) $(PROBLEMS)
build/tools/drain: tests/drain.c
build/tools/gsnake: gsnake.c
build/tools/gsnake-plain: tests/gsnake/plain.c
build/tools/engel: engel.c grader.c
build/tools/engel-plain: tests/engel/plain.c grader.c
build/tools/grader.o: grader.c
build/tools/exact.o: tests/engel/exact.c build/tools/grader.o
build/tools/timer.o: tests/engel/timer.c
build/tools/generate: tests/suites/helpers/generate.c $(SUPPORT) $(PROBLEMS)
build/tools/gsnake_describe: tests/suites/helpers/gsnake_describe.c $(SUPPORT) $(PROBLEMS)
build/tools/converse: tests/suites/helpers/converse.c

# With X/Open alone, macOS hides ru_maxrss, and glibc gives the grader a signal() that ASan misses.
FEATURES = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -D_DEFAULT_SOURCE

# Each is renamed into place when it is whole, since another make may be running it or building it.
$(HELPERS): Makefile engel.h $(wildcard tests/*/*.h)
	@mkdir -p $(@D)
	@$(CC) -O2 -I. $(FEATURES) -o $@.$$$$ $(filter %.c,$^) \
		$(if $(filter %.o,$@),-c,$(if $(filter %/judge,$@),-lm)) && mv -f $@.$$$$ $@
