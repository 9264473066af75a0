CFLAGS ?= -O2
PREFIX ?= /usr/local
PACKAGE = gsnake-engel

# File names reach the scripts through the environment, so that they stay text.
override SOL := $(value SOL)
override DATA := $(value DATA)
override IN := $(value IN)
export CC CXX CFLAGS CXXFLAGS MAKE PREFIX DESTDIR SOL DATA IN

.PHONY: all demo judge stress replay bench test test-full portability fuzz lint install uninstall \
	dist clean help
.DELETE_ON_ERROR:

all: gsnake engel ## build ./gsnake and ./engel

gsnake: gsnake.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ gsnake.c

engel: engel.c engel.h grader.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ grader.c engel.c

# ---- Programs that the scripts use ----

TOOLS = $(addprefix build/, tools/measure tools/drain tools/converse \
	gsnake/generate gsnake/plain gsnake/replay gsnake/describe \
	engel/generate engel/reference engel/plain engel/timer.o engel/grader.o)
HEADERS = engel.h $(wildcard tests/*/*.h)
BUILD_TOOL = @mkdir -p $(@D) && $(CC) -O2 -I. -D_XOPEN_SOURCE=700 -o $@ $(filter %.c %.o, $^)

build/tools/%: tests/tools/%.c $(HEADERS)
	$(BUILD_TOOL)
build/gsnake/plain: tests/gsnake/plain.c
	$(BUILD_TOOL)
build/gsnake/%: tests/gsnake/%.c tests/gsnake/snake.c $(HEADERS)
	$(BUILD_TOOL)
build/engel/%.o: tests/engel/%.c $(HEADERS)
	$(BUILD_TOOL) -c
build/engel/grader.o: grader.c engel.h
	$(BUILD_TOOL) -c
build/engel/generate: tests/engel/generate.c $(HEADERS)
	$(BUILD_TOOL)
build/engel/reference build/engel/plain: build/%: tests/%.c build/engel/grader.o $(HEADERS)
	$(BUILD_TOOL)

# ---- Commands ----

demo: all ## run each program on a small example
	cat tests/gsnake/cases/head-enters-tail-cell.in
	./gsnake < tests/gsnake/cases/head-enters-tail-cell.in
	./engel < tests/engel/cases/sample.in
	echo '2 CJB--KADL-E-IFMH--NGO A 0 R Q 1' | ./engel --draw

judge: $(TOOLS) ## run a solution on stored cases: PROBLEM=gsnake|engel [SOL=file] [DATA=folder]
	@sh tests/commands/judge.sh

stress: $(TOOLS) ## hunt for a small failing input: PROBLEM= [SOL=] [ROUNDS=] [SEED=] [TIMEOUT=]
	@sh tests/commands/stress.sh

replay: all $(TOOLS) ## watch a game second by second: IN=file [GAME=] [FROM=] [TO=] [DELAY=]
	@sh tests/commands/replay.sh

bench: $(TOOLS) ## time and memory on each shape: [PROBLEM=] [SOL=] [DATA=] [SEED=] [SCALE=]
	@sh tests/commands/bench.sh

test: $(TOOLS) ## run the quick tests: [ONLY=text]
	@sh tests/run.sh test gsnake engel input errors source runner

test-full: $(TOOLS) ## run the slow tests: [ONLY=text]
	@sh tests/run.sh test-full large shapes mutants commands

portability: $(TOOLS) ## try many compilers, standards and processors, and name those skipped
	@sh tests/run.sh portability portability

fuzz: $(TOOLS) ## fuzz both readers with clang's libFuzzer: [DURATION=seconds]
	@sh tests/commands/fuzz.sh

lint: ## run clang-format, clang-tidy, shellcheck and the compiler's strict warnings
	@sh tests/commands/lint.sh

install: all ## copy both programs to $DESTDIR$PREFIX/bin
	mkdir -p "$$DESTDIR$$PREFIX/bin"
	cp -f gsnake engel "$$DESTDIR$$PREFIX/bin"
	chmod 755 "$$DESTDIR$$PREFIX/bin/gsnake" "$$DESTDIR$$PREFIX/bin/engel"

uninstall: ## remove them again
	rm -f "$$DESTDIR$$PREFIX/bin/gsnake" "$$DESTDIR$$PREFIX/bin/engel"

dist: ## write the source to build/gsnake-engel.tar.gz
	rm -rf build/$(PACKAGE)
	mkdir -p build/$(PACKAGE)
	cp -R gsnake.c engel.c engel.h grader.c Makefile README.md tests \
		.ci .clang-format .clang-tidy .gitattributes .gitignore build/$(PACKAGE)
	cd build && tar -cf $(PACKAGE).tar $(PACKAGE) && gzip -f $(PACKAGE).tar && rm -r $(PACKAGE)

clean: ## delete everything that was built
	rm -rf build gsnake engel

help: ## list the targets
	@awk -F ':[^#]*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile
