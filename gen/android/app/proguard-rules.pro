# Rust exports setPaused under this class's name.
-keep class org.molehill.app.MainActivity { *; }
