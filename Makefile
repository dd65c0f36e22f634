# `make help` lists the targets. Every path is relative, so the folder's name may hold spaces.

CXXFLAGS ?= -O2
PYTHON ?= python3
PREFIX ?= /usr/local
export CXX CXXFLAGS
export PYTHONDONTWRITEBYTECODE = 1

PROGRAMS := $(patsubst solutions/%.cpp,build/%,$(wildcard solutions/*.cpp))
TEST_CPP := $(wildcard tests/*.cpp tests/*/*.cpp)
PACKAGE := judge-kit
CONTENTS := solutions tests judge.py Makefile README.md \
	.ci .clang-format .clang-tidy .editorconfig .gitattributes .gitignore .ruff.toml

# The shell reads these values from the environment, so no character in them is special.
export P SEED RUNS PREFIX DESTDIR
PROBLEM = $(if $(P),"$$P")
SEEDED = $(if $(SEED),--seed "$$SEED")

.PHONY: all test test-slow stress bench portable lint install dist clean help
.DELETE_ON_ERROR:

all: $(PROGRAMS) ## build every solutions/NAME.cpp into build/NAME

build/%: solutions/%.cpp Makefile
	@mkdir -p build
	$(CXX) $(CXXFLAGS) $< -o $@

test: all ## judge every case, then run the property tests and the kit's own tests
	$(PYTHON) judge.py
	$(PYTHON) tests/stress.py --seed 1 --runs 40
	$(PYTHON) tests/run_tests.py 'test_*.py'

test-slow: ## planted mistakes, the stated limits, and installing
	$(PYTHON) tests/run_tests.py 'slow_*.py'

stress: ## [P=NAME] [SEED=N] [RUNS=N]  random inputs against the oracle; shrinks a failure
	@$(PYTHON) tests/stress.py $(PROBLEM) $(SEEDED) $(if $(RUNS),--runs "$$RUNS")

bench: ## [P=NAME] [SEED=N]  time and memory beside the baselines; P=judge times judge.py
	@$(PYTHON) tests/bench.py $(PROBLEM) $(SEEDED)

portable: ## [P=NAME]  would each file compile and pass on the judges' toolchains?
	@$(PYTHON) tests/portable.py $(PROBLEM)

lint: ## clang-format, clang-tidy, ruff and mypy
	clang-format --dry-run --Werror solutions/*.cpp $(TEST_CPP)
	for file in solutions/*.cpp $(TEST_CPP); do clang-tidy --quiet $$file -- -std=c++17 || exit; done
	ruff format --check --no-cache .
	ruff check --no-cache .
	mypy --strict --cache-dir build/.mypy judge.py \
		$(filter-out tests/test_% tests/slow_% tests/support.py,$(wildcard tests/*.py))
	for folder in $(sort $(dir $(wildcard tests/*/*.py))); do \
		mypy --strict --cache-dir build/.mypy $$folder*.py || exit; done

install: all ## [PREFIX=DIR] [DESTDIR=DIR]  put the programs and judge.py in DIR/bin
	case "$$PREFIX" in "~"*) PREFIX="$$HOME$${PREFIX#?}";; esac; bin="$$DESTDIR$$PREFIX/bin"; \
		mkdir -p "$$bin" && install -m 755 $(PROGRAMS) judge.py "$$bin"

dist: ## write the source archive, build/judge-kit.tar.gz
	rm -rf build/.dist && mkdir -p build/.dist/$(PACKAGE)
	cp -R $(CONTENTS) build/.dist/$(PACKAGE)
	tar -czf build/$(PACKAGE).tar.gz --exclude __pycache__ -C build/.dist $(PACKAGE)
	rm -rf build/.dist

clean: ## remove build/
	rm -rf build

help: ## this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile
