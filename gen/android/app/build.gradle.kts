plugins {
    id("com.android.application") version "8.10.1"
}

val repository: File = rootDir.resolve("../..")

fun setting(
    file: String,
    key: String,
): String {
    val line = repository.resolve(file).readLines().first { it.startsWith("$key = ") }
    return line.substringAfter(" = ").trim('"')
}

val appVersion = setting("Cargo.toml", "version")
val keystore: String? = System.getenv("MOLEHILL_KEYSTORE")

// cargo-mobile2 asks for flavours by these names: each has its ABI and its Rust target.
val processors =
    mapOf(
        "arm64" to Pair("arm64-v8a", "aarch64"),
        "arm" to Pair("armeabi-v7a", "armv7"),
        "x86_64" to Pair("x86_64", "x86_64"),
        "x86" to Pair("x86", "i686"),
    )
val chosen: List<String> = (findProperty("archList") as String?)?.split(",") ?: listOf("arm64", "arm", "x86_64")
val flavours: Map<String, List<String>> = processors.mapValues { listOf(it.key) } + mapOf("universal" to chosen)

android {
    namespace = "org.molehill.app"
    compileSdk = 36

    defaultConfig {
        applicationId = setting("mobile.toml", "identifier")
        minSdk = setting("mobile.toml", "min-sdk-version").toInt()
        targetSdk = 36
        versionName = appVersion
        versionCode = appVersion.split(".").fold(0) { code, part -> code * 100 + part.toInt() }
    }

    flavorDimensions += "abi"
    for ((flavour, members) in flavours) {
        productFlavors.create(flavour) {
            dimension = "abi"
            ndk.abiFilters += members.map { processors.getValue(it).first }
        }
    }

    if (keystore != null) {
        signingConfigs.create("release") {
            storeFile = File(keystore)
            storePassword = System.getenv("MOLEHILL_KEYSTORE_PASSWORD")
            keyAlias = System.getenv("MOLEHILL_KEY_ALIAS") ?: "molehill"
            keyPassword = storePassword
        }
    }

    buildTypes.getByName("release") {
        signingConfig = signingConfigs.findByName("release")
        isMinifyEnabled = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
    }

    // Everything is embedded in the library, so the linked assets folder would only add weight.
    sourceSets.getByName("main").assets.setSrcDirs(emptyList<File>())
    // A compressed library makes the download a third of the size.
    packaging.jniLibs.useLegacyPackaging = true
}

for (profile in listOf("Debug", "Release")) {
    val builds =
        processors.mapValues { (name, processor) ->
            tasks.register<Exec>("cargo${name.replaceFirstChar { it.uppercase() }}$profile") {
                val flags = if (profile == "Release") listOf("--release") else emptyList()
                workingDir = repository
                commandLine(listOf("cargo", "android", "build") + flags + processor.second)
            }
        }
    for ((flavour, members) in flavours) {
        val merge = "merge${flavour.replaceFirstChar { it.uppercase() }}${profile}JniLibFolders"
        tasks.matching { it.name == merge }.configureEach { dependsOn(members.map { builds.getValue(it) }) }
    }
}
