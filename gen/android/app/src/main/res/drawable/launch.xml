<?xml version="1.0" encoding="utf-8"?>
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:drawable="@color/grass" />
    <item android:width="216dp" android:height="216dp" android:drawable="@mipmap/mole" android:gravity="center" />
</layer-list>
