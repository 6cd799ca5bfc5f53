CARGO ?= cargo
RUN = $(CARGO) run --release --quiet
SUBMITTED = $(patsubst src/bin/%,target/submit/%,$(wildcard src/bin/*.rs))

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
	@rm -f $(SUBMITTED)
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
	@echo "make submit    write one checked source file per exercise to target/submit"
	@echo "               GRADER_RUSTC=path checks them with another compiler"
	@echo "make bench     measure the speed against plain baselines"
	@echo "make install   install combat, eenentwintigen, risk and judge with Cargo"

build: rust
	@$(CARGO) build --release --quiet

rust:
	@command -v $(CARGO) >/dev/null || { echo "Cargo was not found. Install Rust first: https://rustup.rs" >&2; exit 2; }
