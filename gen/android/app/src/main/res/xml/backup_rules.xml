<?xml version="1.0" encoding="utf-8"?>
<!-- The cloud backup stops at 25 MB, so second copies stay out of it. A path cannot hold a wildcard.
     Android 12 and later follow this file too, as long as there are no dataExtractionRules. -->
<full-backup-content>
    <exclude domain="file" path="saves/copies" />
</full-backup-content>
