# `make help` lists the targets. Every path is relative, so the folder's name may hold spaces.

PYTHON ?= python3
PREFIX ?= /usr/local
export CXX CXXFLAGS
export XDG_CACHE_HOME = $(CURDIR)/build/.cache

# As judge.py builds: C++20, or the newest standard that the compiler has.
STANDARD := $(shell for year in 20 2a 17 14 11; do \
	$(CXX) -std=gnu++$$year -E -x c++ /dev/null >/dev/null 2>&1 && break; done; echo gnu++$$year)
AS_JUDGES_DO = $(CXX) -O2 -std=$(STANDARD) -DONLINE_JUDGE
COMPILE = $(AS_JUDGES_DO) $(CXXFLAGS)

PROGRAMS := $(patsubst solutions/%.cpp,build/%,$(wildcard solutions/*.cpp))
HARNESS := $(wildcard tests/harness/*.py tests/harness/*/*.py tests/harness/*/*/*.py)
SISTER_TOOLS := stress portable listen bundle
TEST_CPP := $(wildcard tests/*/*.cpp tests/*/*/*.cpp)
PACKAGE := judge-kit
CONTENTS := solutions tests judge.py Makefile README.md \
	.ci .clang-format .clang-tidy .editorconfig .gitattributes .gitignore .ruff.toml

# The shell reads these values from the environment, so no character in them is special.
export P SEED RUNS PREFIX DESTDIR COMPILE
PROBLEM = $(if $(P),"$$P")
SEEDED = $(if $(SEED),--seed "$$SEED")

.PHONY: all test test-slow stress bench portable lint install dist clean help always
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(if $(HARNESS),build/judge.py) ## build/NAME for each solution, and build/judge.py

# The second line gives the kit's own judge.py its bytecode, even where Python would not write it.
build/judge.py: tests/pack.py $(HARNESS) | build/.command
	$(PYTHON) tests/pack.py $@
	@$(PYTHON) -m compileall -q tests/harness

build/%: solutions/%.cpp build/.command
	$(AS_JUDGES_DO) $< $(CXXFLAGS) -MD -MP -MF build/.$*.d -o $@

# Rewritten only when the compiler or its flags change, so that the programs are then rebuilt.
build/.command: always
	@mkdir -p build
	@[ "$$(cat $@ 2>/dev/null)" = "$$COMPILE" ] || printf '%s\n' "$$COMPILE" >$@

-include $(wildcard build/.*.d)

test: ## judge every case, then run the property tests and the kit's own quick tests
	@$(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j4) all
	$(PYTHON) judge.py --built build
	$(PYTHON) tests/stress.py --built build --seed 1 --runs 30
	$(PYTHON) tests/unit/run_tests.py quick

test-slow: all ## the rest: wrong solutions, the stated limits, every language, and installing
	$(PYTHON) tests/stress.py --built build --seed 31 --runs 300
	$(PYTHON) tests/unit/run_tests.py slow

stress: ## [P=NAME] [SEED=N] [RUNS=N]  random inputs against the oracle; shrinks a failure
	@$(PYTHON) tests/stress.py $(PROBLEM) $(SEEDED) $(if $(RUNS),--runs "$$RUNS")

bench: build/judge.py ## [P=NAME] [SEED=N]  time and memory beside the baselines; P=judge times the tools
	@$(PYTHON) tests/bench/bench.py $(PROBLEM) $(SEEDED)

portable: ## [P=NAME]  would each real judge take each file?
	@$(PYTHON) tests/portable.py $(PROBLEM)

lint: ## clang-format, clang-tidy, ruff and mypy
	clang-format --dry-run --Werror solutions/*.cpp $(TEST_CPP)
	for file in solutions/*.cpp $(TEST_CPP); do clang-tidy --quiet $$file -- -std=c++17 || exit; done
	ruff format --check --no-cache .
	ruff check --no-cache .
	mypy --strict --cache-dir build/.mypy judge.py tests/*.py tests/harness tests/bench/*.py tests/unit/run_tests.py
	for folder in $(dir $(wildcard tests/*/oracle.py)) tests/bench/contest/; do \
		mypy --strict --cache-dir build/.mypy $$(find $$folder -name '*.py') || exit; done

install: all ## [PREFIX=DIR] [DESTDIR=DIR]  put the programs and the tools in DIR/bin
	case "$$PREFIX" in "~"*) PREFIX="$$HOME$${PREFIX#?}";; esac; \
		bin="$$DESTDIR$$PREFIX/bin"; \
		mkdir -p "$$bin" && install -m 755 $(PROGRAMS) build/judge.py "$$bin" && \
		for tool in $(SISTER_TOOLS); do ln -sf judge.py "$$bin/judge-$$tool" || exit; done

dist: ## write the source archive, build/judge-kit.tar.gz
	rm -rf build/.dist && mkdir -p build/.dist/$(PACKAGE)
	cp -R $(CONTENTS) build/.dist/$(PACKAGE)
	tar -czf build/$(PACKAGE).tar.gz --exclude __pycache__ -C build/.dist $(PACKAGE)
	rm -rf build/.dist

clean: ## remove build/ and the bytecode
	rm -rf build
	find tests -name __pycache__ -prune -exec rm -rf {} +

help: ## this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile
