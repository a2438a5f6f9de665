# Each target installs what it needs on Debian and Ubuntu. Elsewhere, see the README.

# Outside the checkout, so that every clone shares one build of Bevy.
export CARGO_TARGET_DIR ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/molehill/target

TO_BUILD = gcc libc6-dev pkg-config libasound2-dev fonts-noto-cjk
TO_SHOW = libvulkan1 mesa-vulkan-drivers libx11-6 libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
TO_TEST = $(TO_BUILD) $(TO_SHOW) xvfb xdotool

.PHONY: run test lint balance bench screenshots

run:
	@.ci/install $(TO_BUILD) $(TO_SHOW)
	cargo run --locked -- $(ARGS)

test:
	@.ci/install $(TO_TEST)
	cargo test --locked --no-fail-fast $(ARGS)

lint:
	@.ci/install $(TO_BUILD) shellcheck
	@cargo fmt --version >/dev/null && cargo clippy --version >/dev/null || rustup component add rustfmt clippy
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	shellcheck .ci/run .ci/install

balance:
	@.ci/install gcc libc6-dev
	cargo run --locked --quiet -p molehill-rules --example balance

bench:
	@.ci/install $(TO_TEST)
	cargo bench --locked --bench speed

screenshots:
	@.ci/install $(TO_TEST)
	cargo test --locked --test e2e -- --ignored --nocapture screenshots
