"""What staff see inside the kiosk."""
