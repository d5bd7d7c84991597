"""What was changed, and earlier versions of long texts."""
