# Use nothing newer than make 3.81, which macOS has. Start a new variable's name with SPELLETJES_:
# a call, or a makefile that includes this one, may have variables of its own.
CARGO ?= cargo
EXERCISES := $(shell cat src/exercises.txt)
SPELLETJES_TARGETS := judge test lint submit bench install help build rust $(EXERCISES)

ifneq ($(filter-out $(SPELLETJES_TARGETS),$(MAKECMDGOALS)),)
include src/tools/guard.mk
endif

# Cargo goes by modification dates, so it overlooks an older file that was moved in, and a checkout
# that was renamed. It does build again when this changes, because src/lib.rs reads it.
export SPELLETJES_SOURCES := $(shell (pwd; find -L src judge -type f -exec cksum {} +) | cksum)

# Takes out what make adds to the environment: rustc, and a solution that is itself run by make, would
# act on it. The program then takes the shell's place, so that a SIGTERM to make reaches it.
SPELLETJES_EXEC = unset ARGS MAKEFLAGS MAKELEVEL MAKEOVERRIDES MAKE_TERMERR MAKE_TERMOUT MFLAGS; exec
SPELLETJES_RUN = $(CARGO) run --release --quiet

.PHONY: $(SPELLETJES_TARGETS)

judge: build
	@export JUDGE_CALLED_BY_MAKE=1; $(SPELLETJES_EXEC) $(SPELLETJES_RUN) --bin judge -- $(ARGS)

$(EXERCISES): rust
	@$(SPELLETJES_EXEC) $(SPELLETJES_RUN) --bin $@ -- $(ARGS)

# The tests that are marked as ignored need Python.
test: rust
	@$(SPELLETJES_EXEC) $(CARGO) test $(shell python3 -c '' 2>/dev/null && echo '-- --include-ignored')

lint: rust
	$(CARGO) fmt --check
	$(CARGO) clippy --all-targets -- -D warnings

# Old files go first, so that none looks ready after a failed build. A refused ARGS takes none.
SUBMITTED = $(if $(filter-out $(EXERCISES),$(ARGS)),,$(or $(ARGS),$(EXERCISES)))
submit:
	@rm -f $(SUBMITTED:%="$${CARGO_TARGET_DIR:-target}/submit/%.rs")
	@$(MAKE) --no-print-directory build
	@$(SPELLETJES_EXEC) $(SPELLETJES_RUN) --example submit -- $(ARGS)

bench: build
	@$(CARGO) build --release --quiet --example empty
	@$(SPELLETJES_EXEC) $(SPELLETJES_RUN) --example bench

install: rust
	$(CARGO) install --path . --locked

help:
	@echo "make judge     build, and run every case (the default)"
	@echo "               ARGS='risk mine.rs' judges a Rust file of your own"
	@echo "               ARGS=--help shows how to judge another language"
	@echo "make GAME      build and start one of: $(EXERCISES)"
	@echo "               ARGS=--explain shows the working"
	@echo "make test      run all tests"
	@echo "make lint      check the formatting, and run clippy"
	@echo "make submit    check the model answers, and name the files to upload"
	@echo "               ARGS=risk checks that exercise alone"
	@echo "               GRADER_RUSTC=path checks them with another compiler"
	@echo "make bench     measure the speed against plain baselines"
	@echo "make install   install the programs and the judge with Cargo"

build: rust
	@$(CARGO) build --release --quiet

rust:
	@command -v $(CARGO) >/dev/null || { echo "Cargo was not found. Install Rust first: https://rustup.rs" >&2; exit 2; }
