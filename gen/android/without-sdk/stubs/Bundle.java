package android.os;

/** Enough of Android's class for javac to check MainActivity. Never shipped. */
public class Bundle {}
