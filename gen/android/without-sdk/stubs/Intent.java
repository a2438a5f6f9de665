package android.content;

import android.net.Uri;

/** Enough of Android's class for javac to check MainActivity. Never shipped. */
public class Intent {
    public native Intent setData(Uri data);
}
