package android.app;

import android.content.Intent;
import android.os.Bundle;

/** Enough of Android's class for javac to check MainActivity. Never shipped. */
public class NativeActivity {
    public native Intent getIntent();

    protected void onCreate(Bundle state) {}

    protected void onResume() {}

    protected void onPause() {}

    protected void onDestroy() {}

    protected void onActivityResult(int request, int result, Intent intent) {}

    protected void onNewIntent(Intent intent) {}
}
