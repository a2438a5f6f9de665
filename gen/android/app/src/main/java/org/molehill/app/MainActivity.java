package org.molehill.app;

import android.app.NativeActivity;
import android.content.Intent;
import android.os.Bundle;
import android.os.Process;

/**
 * Only the callbacks that Rust cannot receive in time. without-sdk/MainActivity.smali is its twin,
 * and a check keeps the two alike.
 */
public final class MainActivity extends NativeActivity {
    static {
        // NativeActivity loads it too, but not in a way that lets setPaused be found.
        System.loadLibrary("molehill");
    }

    /** On pausing, returns once the app has saved and fallen silent. */
    private static native void setPaused(boolean paused);

    /** A file picker's result, or with a request of 0 a file that is opened with the app. */
    private static native void receive(int request, Intent intent);

    /** A restored activity gets its first intent again, whose file has been opened already. */
    @Override
    protected void onCreate(Bundle state) {
        if (state != null) {
            getIntent().setData(null);
        }
        super.onCreate(state);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent intent) {
        receive(request, intent);
    }

    @Override
    protected void onNewIntent(Intent intent) {
        receive(0, intent);
    }

    @Override
    protected void onResume() {
        super.onResume();
        setPaused(false);
    }

    @Override
    protected void onPause() {
        setPaused(true);
        super.onPause();
    }

    /** The event loop never returns, so super would wait for ever. All was saved in onPause. */
    @Override
    protected void onDestroy() {
        Process.killProcess(Process.myPid());
        super.onDestroy();
    }
}
