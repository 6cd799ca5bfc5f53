CARGO ?= cargo
RUN = $(CARGO) run --release --quiet
EXERCISES := $(shell cat src/exercises.txt)

.PHONY: judge test lint submit bench install help build rust

judge: build
	@$(RUN) --bin judge -- $(ARGS)

test: rust
	$(CARGO) test

lint: rust
	$(CARGO) fmt --check
	$(CARGO) clippy --all-targets -- -D warnings

# Old files go first, so that none looks ready after a failed build.
submit:
	@rm -f $(EXERCISES:%="$${CARGO_TARGET_DIR:-target}/submit/%.rs")
	@$(MAKE) --no-print-directory build
	@$(RUN) --example submit

bench: build
	@$(CARGO) build --release --quiet --example empty
	@$(RUN) --example bench

install: rust
	$(CARGO) install --path . --locked

help:
	@echo "make judge     build, and run every case (the default)"
	@echo "               ARGS='risk -- python3 risk.py' judges your own solution"
	@echo "make test      run all tests"
	@echo "make lint      check the formatting, and run clippy"
	@echo "make submit    check the file to upload for each exercise, and name it"
	@echo "               GRADER_RUSTC=path checks them with another compiler"
	@echo "make bench     measure the speed against plain baselines"
	@echo "make install   install the programs and the judge with Cargo"

build: rust
	@$(CARGO) build --release --quiet

rust:
	@command -v $(CARGO) >/dev/null || { echo "Cargo was not found. Install Rust first: https://rustup.rs" >&2; exit 2; }
