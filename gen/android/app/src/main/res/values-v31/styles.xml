<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="AppTheme" parent="Garden">
        <item name="android:windowSplashScreenBackground">@color/grass</item>
    </style>
</resources>
