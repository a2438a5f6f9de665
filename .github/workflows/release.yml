# Linted with actionlint, but never run. docs/phones.md lists the secrets that it needs.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # The About screen shows this address. The default is where the Pages workflow publishes it.
  MOLEHILL_PRIVACY_URL: ${{ vars.MOLEHILL_PRIVACY_URL || format('https://{0}.github.io/{1}/privacy.html', github.repository_owner, github.event.repository.name) }}

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      NDK_VERSION: 28.2.13676358
    steps:
      - uses: actions/checkout@v4
      # The build fetches a font with npm.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Gradle 8.14 fails on JDK 25.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - name: Install the tools
        run: |
          rustup default 1.95.0
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION" "platforms;android-36"
          echo "NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION" >>"$GITHUB_ENV"
      - name: Build the signed APK and bundle
        env:
          KEYSTORE: ${{ secrets.MOLEHILL_KEYSTORE_BASE64 }}
          MOLEHILL_KEYSTORE: ${{ runner.temp }}/molehill.jks
          MOLEHILL_KEYSTORE_PASSWORD: ${{ secrets.MOLEHILL_KEYSTORE_PASSWORD }}
        run: |
          base64 --decode <<<"$KEYSTORE" >"$MOLEHILL_KEYSTORE"
          make projects
          cargo android apk build --release --split-per-abi aarch64 armv7 x86_64
          cargo android aab build --release aarch64 armv7 x86_64
      - uses: actions/upload-artifact@v4
        with:
          name: android
          if-no-files-found: error
          path: |
            gen/android/app/build/outputs/**/*.apk
            gen/android/app/build/outputs/**/*.aab

  # The emulator needs a fresh machine, since the builds leave too little of the disk for it.
  emulator:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: android
          path: built
      - name: Let the emulator use KVM
        run: sudo chmod 666 /dev/kvm
      - name: Start it on an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          arch: x86_64
          target: google_apis
          script: gen/android/try-on-device built/apk/x86_64/release/app-x86_64-release.apk
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: emulator
          path: |
            screenshot.png
            logcat.txt

  testflight:
    # Xcode 26: winit cannot yet start an app that is built with the iOS 27 SDK.
    runs-on: macos-15
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      # The build fetches a font with npm.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: maxim-lobanov/setup-xcode@v1
        with:
          xcode-version: "^26"
      - uses: apple-actions/import-codesign-certs@v3
        with:
          p12-file-base64: ${{ secrets.APPLE_CERTIFICATE_BASE64 }}
          p12-password: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
      - name: Install the tools
        run: |
          brew install xcodegen cocoapods libimobiledevice
          rustup default 1.95.0
      # `cargo apple archive` cannot be given an API key, so this calls Xcode as it would.
      - name: Archive and upload
        env:
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          KEY: ${{ secrets.APPLE_API_KEY }}
          KEY_ID: ${{ secrets.APPLE_API_KEY_ID }}
          ISSUER: ${{ secrets.APPLE_API_ISSUER_ID }}
        run: |
          echo "DEVELOPMENT_TEAM = $TEAM" >gen/apple/Team.xcconfig
          echo "$KEY" >"$RUNNER_TEMP/key.p8"
          make projects
          account=(-allowProvisioningUpdates -authenticationKeyPath "$RUNNER_TEMP/key.p8"
            -authenticationKeyID "$KEY_ID" -authenticationKeyIssuerID "$ISSUER")
          cd gen/apple
          xcodebuild archive -project molehill.xcodeproj -scheme molehill_iOS -configuration release \
            -destination generic/platform=iOS -archivePath build/molehill_iOS.xcarchive \
            "${account[@]}" CURRENT_PROJECT_VERSION="1.0.$GITHUB_RUN_NUMBER"
          xcodebuild -exportArchive -archivePath build/molehill_iOS.xcarchive \
            -exportOptionsPlist TestFlight.plist -exportPath build "${account[@]}"
