"""What runs by itself: delivering boards, timers, and computers' moves."""
