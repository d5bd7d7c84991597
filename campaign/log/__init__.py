"""Looking back through the feed: filters, downloads and luck charts."""
