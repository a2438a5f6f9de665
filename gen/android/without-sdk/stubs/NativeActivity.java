package android.app;

/** Enough of Android's class for javac to check MainActivity. Never shipped. */
public class NativeActivity {
    protected void onResume() {}

    protected void onPause() {}

    protected void onDestroy() {}
}
