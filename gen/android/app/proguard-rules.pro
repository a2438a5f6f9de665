# Rust exports its native methods under this class's name.
-keep class org.molehill.app.MainActivity { *; }
