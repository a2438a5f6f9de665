# Each target installs what it needs on Debian and Ubuntu. Elsewhere, see the README.

# Outside the checkout, so that every clone shares one build of Bevy.
export CARGO_TARGET_DIR ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/molehill/target

TO_BUILD = gcc libc6-dev pkg-config libasound2-dev fonts-noto-cjk
TO_SHOW = libvulkan1 mesa-vulkan-drivers libx11-6 libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
TO_TEST = $(TO_BUILD) $(TO_SHOW) xvfb xdotool
TO_PACK = $(TO_BUILD) aapt android-framework-res apksigner zipalign dexdump libsmali-java \
	clang-19 lld-19 llvm-19 default-jdk-headless zip unzip

OUT ?= molehill.apk

.PHONY: run test lint balance simulate fuzz monkey kills bench screenshots apk apk-without-sdk check-phones icons

run:
	@.ci/install $(TO_BUILD) $(TO_SHOW)
	cargo run --locked -- $(ARGS)

test:
	@.ci/install $(TO_TEST)
	cargo test --locked --no-fail-fast $(ARGS)

lint:
	@.ci/install $(TO_BUILD) shellcheck default-jdk-headless
	@cargo fmt --version >/dev/null && cargo clippy --version >/dev/null || rustup component add rustfmt clippy
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --all-targets -p molehill-gen-check -- -D warnings
	.ci/lint-other-languages

balance:
	@.ci/install gcc libc6-dev
	cargo run --locked --quiet -p molehill-rules --example balance

simulate:
	@.ci/install gcc libc6-dev
	cargo run --locked --quiet -p molehill-rules --example simulate

fuzz:
	@.ci/install gcc libc6-dev
	FUZZ_CASES=$(or $(CASES),1000000) cargo test --locked --test files a_damaged_file_is

monkey:
	@.ci/install $(TO_BUILD)
	MONKEY_STEPS=$(or $(STEPS),1000000) cargo test --locked --test e2e monkey -- --nocapture

kills:
	@.ci/install $(TO_BUILD)
	KILLS=1000 cargo test --locked --test e2e kills -- --nocapture

bench:
	@.ci/install $(TO_TEST)
	cargo bench --locked --bench speed

screenshots:
	@.ci/install $(TO_TEST) imagemagick
	cargo test --locked --test e2e -- --ignored --nocapture screenshots

# Needs the Android SDK and NDK: see docs/phones.md.
apk:
	@.ci/install $(TO_BUILD) libssl-dev default-jdk-headless
	@command -v cargo-android >/dev/null || cargo install cargo-mobile2 --version 0.22.5
	@test -f gen/android/gradlew || cargo mobile init --non-interactive --skip-dev-tools
	cargo android apk build --release --split-per-abi aarch64 armv7

apk-without-sdk:
	@.ci/install $(TO_PACK)
	gen/android/without-sdk/build-apk "$(OUT)"
	gen/android/without-sdk/check-apk "$(OUT)"

check-phones:
	@.ci/install $(TO_BUILD)
	cargo test --locked -p molehill-gen-check
	.ci/cargo-for aarch64-linux-android clippy --lib -- -D warnings
	@# Without DOCS_RS, a logging crate looks for Xcode.
	DOCS_RS=1 .ci/cargo-for aarch64-apple-ios clippy --lib -- -D warnings

icons:
	@.ci/install librsvg2-bin imagemagick
	gen/draw-icons
