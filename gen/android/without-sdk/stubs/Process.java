package android.os;

/** Enough of Android's class for javac to check MainActivity. Never shipped. */
public class Process {
    public static native int myPid();

    public static native void killProcess(int pid);
}
