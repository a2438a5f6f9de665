# The twin of MainActivity.java, for machines with no Java-to-dex compiler.
.class public final Lorg/molehill/app/MainActivity;
.super Landroid/app/NativeActivity;

.method static constructor <clinit>()V
    .locals 1
    const-string v0, "molehill"
    invoke-static {v0}, Ljava/lang/System;->loadLibrary(Ljava/lang/String;)V
    return-void
.end method

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/NativeActivity;-><init>()V
    return-void
.end method

.method private static native setPaused(Z)V
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 2
    if-eqz p1, :fresh
    invoke-virtual {p0}, Landroid/app/Activity;->getIntent()Landroid/content/Intent;
    move-result-object v0
    const/4 v1, 0
    invoke-virtual {v0, v1}, Landroid/content/Intent;->setData(Landroid/net/Uri;)Landroid/content/Intent;
    :fresh
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onCreate(Landroid/os/Bundle;)V
    return-void
.end method

.method protected onResume()V
    .locals 1
    invoke-super {p0}, Landroid/app/NativeActivity;->onResume()V
    const/4 v0, 0x0
    invoke-static {v0}, Lorg/molehill/app/MainActivity;->setPaused(Z)V
    return-void
.end method

.method protected onPause()V
    .locals 1
    const/4 v0, 0x1
    invoke-static {v0}, Lorg/molehill/app/MainActivity;->setPaused(Z)V
    invoke-super {p0}, Landroid/app/NativeActivity;->onPause()V
    return-void
.end method

.method protected onDestroy()V
    .locals 1
    invoke-static {}, Landroid/os/Process;->myPid()I
    move-result v0
    invoke-static {v0}, Landroid/os/Process;->killProcess(I)V
    invoke-super {p0}, Landroid/app/NativeActivity;->onDestroy()V
    return-void
.end method

.method private static native receive(ILandroid/content/Intent;)V
.end method

.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 0
    invoke-static {p1, p3}, Lorg/molehill/app/MainActivity;->receive(ILandroid/content/Intent;)V
    return-void
.end method

.method protected onNewIntent(Landroid/content/Intent;)V
    .locals 1
    const/4 v0, 0x0
    invoke-static {v0, p1}, Lorg/molehill/app/MainActivity;->receive(ILandroid/content/Intent;)V
    return-void
.end method
