# XcodeGen makes molehill.xcodeproj from this when `make projects` runs.
name: molehill
options:
  deploymentTarget:
    iOS: "15.0"
  developmentLanguage: en
fileGroups: [../../app]
# cargo-mobile2 names its profiles in lower case.
configs:
  debug: debug
  release: release
configFiles:
  debug: Base.xcconfig
  release: Base.xcconfig
targets:
  molehill_iOS:
    type: application
    platform: iOS
    sources:
      - path: Sources/main.c
      - path: Resources
    scheme:
      environmentVariables:
        RUST_BACKTRACE: "1"
    info:
      path: molehill_iOS/Info.plist
      properties:
        CFBundleDisplayName: Molehill
        # "Open with", for question packs and backups. iOS copies the file to Documents/Inbox.
        CFBundleDocumentTypes:
          - CFBundleTypeName: Questions
            LSHandlerRank: Alternate
            LSItemContentTypes: [public.text, public.json, org.openxmlformats.spreadsheetml.sheet]
        LSSupportsOpeningDocumentsInPlace: false
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        CFBundleLocalizations: [en, da, zh-Hans]
        ITSAppUsesNonExemptEncryption: false
        LSApplicationCategoryType: public.app-category.educational-games
        LSRequiresIPhoneOS: true
        UILaunchScreen:
          UIColorName: LaunchBackground
          UIImageName: LaunchMole
        UIRequiredDeviceCapabilities: [arm64, metal]
        UIStatusBarHidden: true
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
        UISupportedInterfaceOrientations~ipad:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
    settings:
      base:
        PRODUCT_NAME: Molehill
        PRODUCT_BUNDLE_IDENTIFIER: org.molehill.app
        TARGETED_DEVICE_FAMILY: "1,2"
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        CODE_SIGN_STYLE: Automatic
        # `cargo apple archive` sets the build number with agvtool, which needs these two.
        VERSIONING_SYSTEM: apple-generic
        CURRENT_PROJECT_VERSION: "1"
        # cargo writes outside the build folder.
        ENABLE_USER_SCRIPT_SANDBOXING: NO
        # cargo-mobile2 builds one architecture: the device's, or the Mac's own for the simulator.
        ARCHS: arm64
        ARCHS[sdk=iphonesimulator*]: $(NATIVE_ARCH_64_BIT)
        RUST_TARGET: aarch64-apple-ios
        RUST_TARGET[sdk=iphonesimulator*]: $(RUST_SIMULATOR_$(NATIVE_ARCH_64_BIT))
        RUST_SIMULATOR_arm64: aarch64-apple-ios-sim
        RUST_SIMULATOR_x86_64: x86_64-apple-ios
        RUST_LIBRARY: $(SRCROOT)/../../target/$(RUST_TARGET)/$(CONFIGURATION)/libmolehill.a
        OTHER_LDFLAGS: $(inherited) "$(RUST_LIBRARY)" -lobjc -liconv
        DEAD_CODE_STRIPPING: YES
    dependencies:
      - sdk: AudioToolbox.framework
      - sdk: AVFAudio.framework
      - sdk: CoreAudio.framework
      - sdk: CoreFoundation.framework
      - sdk: CoreGraphics.framework
      - sdk: Foundation.framework
      - sdk: Metal.framework
      - sdk: MetalKit.framework
      - sdk: QuartzCore.framework
      - sdk: Security.framework
      - sdk: UIKit.framework
    preBuildScripts:
      - name: Build the Rust library
        basedOnDependencyAnalysis: false
        outputFiles:
          - $(RUST_LIBRARY)
        # The three search settings are empty in this project, and must still be passed.
        # Xcode has a bare PATH, and the build needs cargo and Homebrew's npm, which fetches a font.
        script: |
          PATH="$PATH:$HOME/.cargo/bin:/opt/homebrew/bin:/usr/local/bin"
          cargo-apple xcode-script -v \
            --platform "$PLATFORM_DISPLAY_NAME" --sdk-root "$SDKROOT" \
            --framework-search-paths "${FRAMEWORK_SEARCH_PATHS:-}" \
            --header-search-paths "${HEADER_SEARCH_PATHS:-}" \
            --gcc-preprocessor-definitions "${GCC_PREPROCESSOR_DEFINITIONS:-}" \
            --configuration "$CONFIGURATION" "$ARCHS"
    postBuildScripts:
      - name: Take the version from Cargo.toml
        basedOnDependencyAnalysis: false
        # Naming it as an input makes Xcode write the file before this runs.
        inputFiles:
          - $(TARGET_BUILD_DIR)/$(INFOPLIST_PATH)
        script: |
          version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$SRCROOT/../../Cargo.toml")
          /usr/libexec/PlistBuddy -c "Set :CFBundleShortVersionString $version" "$TARGET_BUILD_DIR/$INFOPLIST_PATH"
