# Each target installs what it needs on Debian and Ubuntu. Elsewhere, see the README.

# Outside the checkout, so that every clone shares one build of Bevy.
export CARGO_TARGET_DIR ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/molehill/target

TO_BUILD = gcc libc6-dev pkg-config libasound2-dev
TO_SHOW = libvulkan1 mesa-vulkan-drivers libx11-6 libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
TO_TEST = $(TO_BUILD) $(TO_SHOW) libegl1 libegl-mesa0 libgl1-mesa-dri xvfb xdotool dbus-daemon at-spi2-core
TO_PACK = $(TO_BUILD) aapt android-framework-res apksigner zipalign dexdump libsmali-java \
	clang-19 lld-19 llvm-19 default-jdk-headless zip unzip

TO_BROWSE = chromium firefox-esr webkit2gtk-driver xvfb xauth

APK = $(or $(OUT),molehill.apk)
SITE = $(abspath $(or $(OUT),$(CARGO_TARGET_DIR)/site))

.PHONY: run test test-arm web serve test-web bench-web lint record-format balance simulate agreement fuzz fuzz-import monkey kills bench screenshots readme-picture teachers-page unlink-assets projects apk apk-without-sdk check-phones lint-phones icons

run:
	@.ci/install $(TO_BUILD) $(TO_SHOW)
	cargo run --locked -- $(ARGS)

test:
	@.ci/install $(TO_TEST)
	cargo test --locked --no-fail-fast $(ARGS)

test-arm:
	@.ci/install $(TO_BUILD) qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-arm-linux-gnueabihf libc6-dev-armhf-cross
	.ci/compare-on-arm

%/node_modules: %/package-lock.json
	npm ci --prefix $* --ignore-scripts --no-audit --no-fund
	@touch $@

# Needs Node.js 20.11 or later. PROFILE=ci builds one that is quick to link and too large to ship.
web: gen/web/node_modules
	@.ci/install $(TO_BUILD)
	gen/web/node_modules/.bin/tsx gen/web/build/main.ts "$(SITE)"

serve: web
	gen/web/node_modules/.bin/esbuild --servedir="$(SITE)" --serve=127.0.0.1:$(or $(PORT),8000) --watch=forever

test-web: web tests/web/node_modules
	@.ci/install $(TO_TEST) $(TO_BROWSE)
	cargo test --locked --no-run --test e2e
	cd tests/web && SITE="$(SITE)" xvfb-run -a npx playwright test --grep-invert @bench $(ARGS)

bench-web: web tests/web/node_modules
	@.ci/install $(TO_BROWSE)
	cd tests/web && SITE="$(SITE)" npx playwright test --grep @bench

lint: gen/web/node_modules tests/web/node_modules
	@.ci/install $(TO_BUILD) shellcheck default-jdk-headless
	@cargo fmt --version >/dev/null && cargo clippy --version >/dev/null || rustup component add rustfmt clippy
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --all-targets -p molehill-gen-check -- -D warnings
	cargo clippy --locked --all-targets -p molehill-bindgen -- -D warnings
	.ci/cargo-for wasm32-unknown-unknown clippy --lib -- -D warnings
	.ci/lint-other-languages

# Only for a format that has not been released: see docs/saves.md.
record-format:
	@.ci/install gcc libc6-dev
	cargo test --locked --test store -- --ignored record_the_format

balance:
	@.ci/install gcc libc6-dev
	cargo run --locked --quiet -p molehill-rules --example balance

simulate:
	@.ci/install gcc libc6-dev
	cargo run --locked --quiet -p molehill-rules --example simulate

# FACTS is a CSV file of children's results: see docs/learning.md.
agreement:
	@.ci/install gcc libc6-dev
	cargo run --locked --quiet -p molehill-rules --example agreement -- "$(FACTS)"

fuzz:
	@.ci/install gcc libc6-dev
	FUZZ_CASES=$(or $(CASES),1000000) cargo test --locked --test import --test store -- a_damaged_file_is no_wrong_value

# CORPUS is a folder of question files to start from. The fuzzer adds its own to it.
COVERAGE = -Cpasses=sancov-module $(addprefix -Cllvm-args=-sanitizer-coverage-,level=4 inline-8bit-counters pc-table trace-compares)
FUZZER = $(CARGO_TARGET_DIR)/$(shell rustc --print host-tuple)/debug/examples
fuzz-import:
	@.ci/install g++ libfuzzer-19-dev
	RUSTFLAGS='$(COVERAGE)' cargo build --locked -p molehill-import --example fuzz --target host-tuple
	g++ /usr/lib/llvm-19/lib/libFuzzer.a $(FUZZER)/libfuzz.a -o $(FUZZER)/fuzz
	$(FUZZER)/fuzz -max_total_time=$(or $(SECONDS),600) -max_len=16384 -timeout=5 -artifact_prefix=$(FUZZER)/ $(CORPUS)

monkey:
	@.ci/install $(TO_BUILD)
	MONKEY_STEPS=$(or $(STEPS),1000000) cargo test --locked --test e2e monkey -- --nocapture

kills:
	@.ci/install $(TO_BUILD)
	KILLS=1000 cargo test --locked --test e2e kills -- --nocapture

bench:
	@.ci/install $(TO_TEST)
	cargo bench --locked --bench speed

teachers-page:
	@.ci/install $(TO_TEST) imagemagick
	mkdir -p docs/skills
	cargo test --locked --test e2e -- --ignored write_the_teachers_page
	mogrify -format jpg -crop 360x420+0+52 +repage -resize 220 -quality 72 -strip docs/skills/*.png
	rm docs/skills/*.png

readme-picture:
	@.ci/install $(TO_TEST) imagemagick
	cargo test --locked --test e2e -- --ignored film_the_readme_picture

screenshots:
	@.ci/install $(TO_TEST) imagemagick
	cargo test --locked --test e2e -- --ignored --nocapture screenshots

# Where cargo-mobile2 finds one of these links, it deletes the whole folder that holds it.
unlink-assets:
	rm -f gen/android/app/src/main/assets gen/apple/assets

# Completes the Gradle and Xcode projects, and is safe to run again.
projects: unlink-assets
	@.ci/install $(TO_BUILD) libssl-dev
	@test "$$(uname)" != Darwin || command -v pod >/dev/null || \
		{ echo "cargo-mobile2 needs CocoaPods: brew install xcodegen cocoapods libimobiledevice" >&2; exit 1; }
	@command -v cargo-mobile >/dev/null || cargo install --locked cargo-mobile2 --version 0.22.5
	cargo mobile init --non-interactive --skip-dev-tools

# Needs the Android SDK and NDK: see docs/phones.md.
apk:
	@.ci/install default-jdk-headless
	@gen/android/check-jdk
	@$(MAKE) --no-print-directory projects
	cargo android apk build --release --split-per-abi aarch64 armv7

apk-without-sdk:
	@.ci/install $(TO_PACK)
	gen/android/without-sdk/build-apk "$(APK)"
	gen/android/without-sdk/check-apk "$(APK)"

check-phones: lint-phones
	.ci/cargo-for armv7-linux-androideabi clippy --lib -- -D warnings
	.ci/cargo-for x86_64-linux-android clippy --lib -- -D warnings
	cargo test --locked -p molehill-gen-check

lint-phones:
	@.ci/install $(TO_BUILD)
	.ci/cargo-for aarch64-linux-android clippy --lib -- -D warnings
	@# Without DOCS_RS, a logging crate looks for Xcode.
	DOCS_RS=1 .ci/cargo-for aarch64-apple-ios clippy --lib -- -D warnings

icons:
	@.ci/install librsvg2-bin imagemagick
	gen/draw-icons
